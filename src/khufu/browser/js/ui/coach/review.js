// The review of a game: what could have been scored, and the move that lost the win, on a board.

import { Replay } from "../../board/replay.js";
import { placesOf } from "../../engine/position.js";
import { withSuits } from "../cards/names.js";
import { openDialog } from "../dialog.js";
import { element, icon } from "../dom.js";
import { askSolver, reasonOf, WARMING_UP } from "./ask.js";

/** @import { Setup } from "../../engine/position.js" */
/**
 * @typedef {object} Subject
 * @property {string} code
 * @property {number} round
 * @property {string | null} [member] Whose board, in a race.
 * @property {string} [name] Whose it is, if it is not the viewer's own.
 * @property {(moves: number) => unknown} [playOn] Takes the game back to after that many moves.
 *
 * @typedef {object} Findings
 * @property {number} goal
 * @property {string[]} moves
 * @property {number} score
 * @property {"winnable" | "unwinnable" | "unknown"} verdict
 * @property {string | null} reason
 * @property {number} best_score
 * @property {string[]} best_moves
 * @property {boolean} still_winnable
 * @property {{index: number, mistake: boolean, explanation: string} | null} turning_point
 */

/** @param {Subject} subject */
export async function showReview(subject) {
  if (document.getElementById("review")) return;
  const { code, round, member, name } = subject;
  const status = element(
    "p",
    { class: "review-status muted", role: "status" },
    "Looking back over the game…",
  );
  const body = element("div", { class: "review-body" }, status);
  const close = {
    type: "button",
    class: "button icon-only quiet",
    "data-closes": true,
    "aria-label": "Close",
  };
  const title = element("h2", { id: "review-title" }, "Review", name && element("bdi", {}, name));
  const head = element("div", { class: "dialog-head" }, title, element("button", close, icon("close")));
  const dialog = element(
    "dialog",
    { id: "review", class: "review", "aria-labelledby": "review-title" },
    head,
    body,
  );
  // The toasts move out of a dialog as it closes, and must not leave the page with it.
  dialog.addEventListener("close", () => setTimeout(() => dialog.remove()));
  document.body.append(dialog);
  openDialog("review");
  try {
    const how = { wanted: () => dialog.open, onWait: () => status.replaceChildren(WARMING_UP) };
    const findings = await askSolver(`/api/tables/${code}/rounds/${round}/review`, { member }, how);
    if (findings) fill(dialog, body, findings, subject);
  } catch (error) {
    status.textContent = reasonOf(error);
  }
}

/** @param {HTMLDialogElement} dialog @param {HTMLElement} body @param {Findings & Setup} findings @param {Subject} subject */
function fill(dialog, body, findings, { playOn }) {
  const { rules, layout, cards, moves, best_moves, turning_point: point } = findings;
  const fork = point?.index ?? (findings.still_winnable ? moves.length : null);
  const stage = element("div", { class: "review-stage" });
  /** @type {Replay | null} */
  let replay = null;

  /** @param {string[]} line */
  const showLine = (line) => {
    /** @param {number} count */
    const onStep = (count) => {
      const marks = (/** @type {string[]} */ of) =>
        count === fork && of[count] ? placesOf(findings, of[count]) : [];
      // A card of both moves shows as part of the line being followed.
      const played = marks(moves).filter((place) => line === moves || !marks(best_moves).includes(place));
      replay?.board.mark("better", marks(best_moves), "var(--good)");
      replay?.board.mark("played", played, "var(--review-played)");
    };
    replay?.destroy();
    replay = new Replay(stage, { rules, layout, cards, moves: line }, { onStep });
    replay.go(fork ?? 0);
  };
  dialog.addEventListener("close", () => replay?.destroy());

  const differs = findings.best_score > findings.score;
  const first = point || !differs ? moves : best_moves;
  /** @param {string} kind @param {string} label @param {string[]} line */
  const option = (kind, label, line) => {
    const onchange = () => showLine(line);
    const input = element("input", { type: "radio", name: "review-line", checked: line === first, onchange });
    return element("label", {}, input, point && element("i", { class: `review-${kind}` }), label);
  };
  const lines = element(
    "div",
    { class: "segmented", role: "radiogroup", "aria-label": "Moves to show" },
    option("played", "As played", moves),
    option("better", fork === null ? "Best play" : "The win", best_moves),
  );
  const onclick = () => playOn?.(fork ?? 0);
  const goBack = element(
    "button",
    { type: "button", class: "button", "data-closes": true, onclick },
    icon("undo"),
    "Play on from there",
  );
  const notes = element(
    "div",
    { class: "review-notes" },
    figures(findings),
    element("p", { class: "review-story", role: "status" }, ...story(findings)),
    element("div", { class: "review-choices" }, differs && lines, playOn && fork !== null && goBack),
  );
  body.replaceChildren(notes, stage);
  showLine(first);
}

/** @param {Findings} findings */
function figures({ score, best_score, goal, verdict, turning_point: point }) {
  const figure = (/** @type {string | number} */ value, /** @type {string} */ label) =>
    element("p", { class: "figure" }, element("b", {}, value), " ", label);
  return element(
    "div",
    { class: "review-figures" },
    figure(score, `of ${goal} scored`),
    figure(best_score, verdict === "unknown" ? "best found" : "best possible"),
    point && figure(`Move ${point.index + 1}`, "lost the win"),
  );
}

/** @param {Findings} findings */
function story({ score, best_score, goal, verdict, reason, still_winnable, turning_point: point }) {
  const told = (/** @type {string} */ lead, /** @type {string} */ rest) => [
    element("b", {}, lead),
    ...withSuits(rest),
  ];
  if (point) {
    const colon = point.explanation.indexOf(":") + 1;
    return told(point.explanation.slice(0, colon), point.explanation.slice(colon));
  }
  if (score === goal) return told("A win.", " No score is higher, so there is nothing to put right.");
  if (still_winnable) return told("It could still be won", " when the game ended. Step on to see how.");
  if (verdict === "winnable")
    return told("This deal could be won,", " but the solver could not settle which move lost it.");
  if (verdict === "unknown")
    return told("Not known:", " the solver could not settle whether this deal can be won.");
  const best = best_score === score ? "Nobody could have scored more." : `Best play clears ${best_score}.`;
  return told("This deal never could be won.", `${reason ? ` ${reason}` : ""} ${best}`);
}
