// The review of a game: what could have been scored, what each move cost, and the one that lost the win, on a board.

import "../../components/game/replay.css";
import "../../components/bars.css";
import "./review.css";
import { withSuits } from "../../components/cards/names.js";
import { openDialog } from "../../components/dialog.js";
import { element, find, icon } from "../../components/dom.js";
import { Replay } from "../../components/game/replay.js";
import { placesOf } from "../../engine/position.js";
import { t, tn, tParts } from "../../i18n/messages.js";
import { askSolver, reasonOf, WARMING_UP } from "./ask.js";
import { moveGraph } from "./move-graph.js";

/** @import { Setup } from "../../engine/position.js" */
/**
 * @typedef {object} Subject
 * @property {string} code
 * @property {number} round
 * @property {string | null} [member] Whose board, in a race.
 * @property {string} [name] Whose it is, if it is not the viewer's own.
 * @property {HTMLOptionElement[]} [boards] The racers to choose among, by member.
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
  const { code, round, name, boards = [] } = subject;
  const choice = boards.length ? element("select", { "aria-label": t("Whose board") }, ...boards) : null;
  const status = element("p", { class: "review-status muted", role: "status" });
  const body = element("div", { class: "review-body" }, status);
  const close = {
    type: "button",
    class: "button icon-only quiet",
    "data-closes": true,
    autofocus: true,
    "aria-label": t("Close"),
  };
  const title = element("h2", { id: "review-title" }, t("Review"), name && element("bdi", {}, name));
  const head = element(
    "div",
    { class: "dialog-head" },
    title,
    boards.length > 1 && choice,
    element("button", close, icon("close")),
  );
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
  let shown = new AbortController();
  const show = async () => {
    shown.abort();
    shown = new AbortController();
    const { signal } = shown;
    status.textContent = t("Looking back over the game…");
    body.replaceChildren(status);
    try {
      const how = { wanted: () => !signal.aborted, onWait: () => status.replaceChildren(WARMING_UP) };
      const member = choice?.value ?? subject.member;
      const findings = await askSolver(`/api/tables/${code}/rounds/${round}/review`, { member }, how);
      if (!findings) return;
      const showCosts = fill(body, findings, subject, signal);
      const asked = askSolver(
        `/api/tables/${code}/rounds/${round}/accuracy`,
        { member },
        { wanted: how.wanted },
      );
      showCosts(await asked.catch(reasonOf));
    } catch (error) {
      if (!signal.aborted) status.textContent = reasonOf(error);
    }
  };
  dialog.addEventListener("close", () => shown.abort());
  choice?.addEventListener("change", show);
  await show();
}

/**
 * Gives the function that adds the graph, whose figures come later.
 * @param {HTMLElement} body @param {Findings & Setup} findings @param {Subject} subject
 * @param {AbortSignal} gone Tells when this review is no longer on show.
 */
function fill(body, findings, { playOn }, gone) {
  const { moves, best_moves, turning_point: point } = findings;
  const fork = point?.index ?? (findings.still_winnable ? moves.length : null);
  const stage = element("div", { class: "review-stage" });
  /** @type {Replay | null} */
  let replay = null;
  const graph = element("div", { class: "review-graph" });
  /** The moves of the game that lead to the board on show, as far as the two agree. */
  let shared = 0;

  /** @param {string[]} line */
  const showLine = (line) => {
    /** @param {number} count */
    const onStep = (count) => {
      const apart = line.findIndex((move, at) => move !== moves[at]);
      shared = Math.min(count, apart < 0 ? count : apart);
      for (const [at, bar] of graph.querySelectorAll(".bars > *").entries())
        bar.classList.toggle("is-current", at === shared);
      const marks = (/** @type {string[]} */ of) =>
        count === fork && of[count] ? placesOf(findings, of[count]) : [];
      // A card of both moves shows as part of the line being followed.
      const played = marks(moves).filter((place) => line === moves || !marks(best_moves).includes(place));
      replay?.board.mark("better", marks(best_moves), "var(--good)");
      replay?.board.mark("played", played, "var(--review-played)");
    };
    replay?.destroy();
    replay = new Replay(stage, { ...findings, moves: line }, { onStep });
    replay.go(fork ?? 0);
  };
  gone.addEventListener("abort", () => replay?.destroy());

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
    { class: "segmented", role: "radiogroup", "aria-label": t("Moves to show") },
    option("played", t("As played"), moves),
    option("better", fork === null ? t("Best play") : t("How to win"), best_moves),
  );
  const onclick = () => playOn?.(shared);
  const goBack = element(
    "button",
    { type: "button", class: "button", "data-closes": true, onclick },
    icon("undo"),
    t("Try again from here"),
  );
  const notes = element(
    "div",
    { class: "review-notes" },
    figures(findings),
    element("p", { class: "review-story", role: "status" }, ...story(findings)),
    graph,
    element("div", { class: "review-choices" }, differs && lines, playOn && goBack),
  );
  body.replaceChildren(notes, stage);
  showLine(first);

  /** @param {number} count */
  const showAsPlayed = (count) => {
    find("input", HTMLInputElement, lines).checked = true;
    showLine(moves);
    replay?.go(count);
  };
  return (/** @type {any} */ found) =>
    found?.costs?.length ? graph.replaceChildren(...moveGraph(found, showAsPlayed)) : graph.remove();
}

/** @param {Findings} findings */
function figures({ score, best_score, goal, verdict, turning_point: point }) {
  const lines = [
    tParts("<b>{score}</b> of {goal} cards cleared", { score, goal }),
    verdict === "unknown"
      ? tParts("<b>{score}</b> best found", { score: best_score })
      : tParts("<b>{score}</b> best possible", { score: best_score }),
  ];
  if (point) lines.push(tParts("<b>Move {number}</b> lost the win", { number: point.index + 1 }));
  const shown = lines.map((line) => element("p", { class: "figure" }, ...line));
  return element("div", { class: "review-figures" }, ...shown);
}

/** @param {Findings} findings */
function story({ score, best_score, goal, verdict, reason, still_winnable, turning_point: point }) {
  if (point) return withSuits(point.explanation);
  if (score === goal) return tParts("<b>A win.</b> No move lost the game.");
  if (still_winnable)
    return tParts("<b>It could still be won</b> when the game ended. Step through the moves to see how.");
  if (verdict === "winnable")
    return tParts("<b>This deal could be won,</b> but Khufu could not work out which move lost it.");
  if (verdict === "unknown")
    return tParts("<b>Not known:</b> Khufu could not work out whether this deal can be won.");
  const best =
    best_score === score
      ? t("Nobody could have cleared more cards.")
      : tn("The best play clears {count} card.", "The best play clears {count} cards.", best_score);
  return [
    ...tParts("<b>This deal never could be won.</b>"),
    ...withSuits(reason ? ` ${reason}` : ""),
    " ",
    best,
  ];
}
