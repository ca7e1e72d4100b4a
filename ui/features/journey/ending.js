// The end of a board, a level or a run: what happened in a line, and one obvious next step.

import { celebrate } from "../../board/celebration.js";
import { element, find, hide, write } from "../../components/dom.js";
import { starRow, starsInWords } from "../../components/game/goals.js";
import { playSound } from "../../components/sound.js";
import { isWon } from "../../engine/position.js";
import { inTurn, t, tn } from "../../i18n/messages.js";
import { levelAfter } from "./levels.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Attempt } from "./attempt.js" */
/**
 * `kind` is as play.css knows it. `steps` are actions with their labels, and the first is the obvious one.
 * @typedef {{kind: "won" | "stuck" | "lost", title: string, summary: string, steps: Record<string, string | false>}} Ending
 */

/** A tap meant for a card must not land on a button that has just appeared under the finger. */
const ARRIVAL_MS = 500;
const panel = find("#ending", HTMLElement);
let shown = "";
let stopCelebrating = () => {};

/** @param {Attempt} attempt @param {Board} board @param {boolean} live False for a board that has just been opened. */
export function showEnding(attempt, board, live) {
  const ending = endingOf(attempt);
  if (live && JSON.stringify(ending) === shown) return;
  shown = JSON.stringify(ending);
  const hadFocus = panel.contains(document.activeElement);
  stopCelebrating();
  board.lock(attempt.ended || !attempt.run.canMove ? t("This game is over.") : null);
  panel.hidden = !ending;
  for (const part of [panel, panel.parentElement])
    part?.setAttribute("data-ending", ending?.kind ?? "playing");
  if (!ending) return hadFocus ? board.focus() : undefined;

  const { kind, title, summary, steps } = ending;
  const { stars } = attempt;
  const row = stars ? [starRow(stars)] : [];
  row[0]?.classList.add("is-new");
  const buttons = Object.entries(steps)
    .filter(([, label]) => label)
    .map(([action, label], at) =>
      element(
        "button",
        { type: "button", class: at ? "button" : "button primary", "data-action": action },
        label,
      ),
    );
  write("#ending-title", title);
  write("#ending-summary", summary);
  hide(find("#ending-record", HTMLElement), !isRecord(attempt));
  find("#ending-stars", HTMLElement).replaceChildren(...row);
  find("#ending-actions", HTMLElement).replaceChildren(...buttons);
  if (kind === "won") stopCelebrating = celebrate(find("#celebration", HTMLElement), live);
  if (!live) return;
  panel.classList.add("is-arriving");
  setTimeout(() => panel.classList.remove("is-arriving"), ARRIVAL_MS);
  board.announce([title, stars && starsInWords(stars), summary].filter(Boolean).join(" · "));
  playSound(kind === "won" || isWon(attempt.run.position) ? "win" : "lose");
  panel.focus({ preventScroll: true });
}

/** @param {Attempt} attempt */
const isRecord = ({ level, ended, run, best }) => !level && ended && run.points > best;

/** @param {Attempt} attempt @returns {Ending | null} */
function endingOf(attempt) {
  const { run, level, ended, isSpent } = attempt;
  if (ended) return level ? goalMet(attempt, level) : runOver(attempt);
  if (!isSpent) return null;
  const steps = { "next-board": t("Next board") };
  if (isWon(run.position))
    return { kind: "stuck", title: t("Board cleared"), summary: t("The next one is free."), steps };
  const title = t("Out of moves");
  if (run.canDeal) return { kind: "stuck", title, summary: t("The next board uses a spare deal."), steps };
  return {
    kind: "lost",
    title,
    summary: t("The goal is not met, but there is a way."),
    steps: {
      retry: t("Try again"),
      proof: t("Show me"),
      "next-level": Boolean(levelAfter(level)) && t("Skip"),
    },
  };
}

/** @param {Attempt} attempt @param {import("./levels.js").Level} level @returns {Ending} */
function goalMet({ run, played, stars }, level) {
  const missed = [
    run.moves > level.par &&
      tn(
        "A star is waiting at {count} move or fewer.",
        "A star is waiting at {count} moves or fewer.",
        level.par,
      ),
    played.assisted && t("A star is waiting for a try with no undo and no help."),
  ];
  const perfect = tn("{count} move, with no help.", "{count} moves, with no help.", run.moves);
  const onward = levelAfter(level) ? { "next-level": t("Next level") } : { "way-out": t("Done") };
  return {
    kind: "won",
    title: t("Goal met!"),
    summary: inTurn(...missed) || perfect,
    steps: { .../** @type {object} */ (onward), retry: stars < 3 && t("Try again") },
  };
}

/** @param {Attempt} attempt @returns {Ending} */
function runOver(attempt) {
  const { run, best } = attempt;
  const sentences = [
    tn("You earned {count} point.", "You earned {count} points.", run.points),
    run.cleared && tn("You cleared {count} board.", "You cleared {count} boards.", run.cleared),
    best >= run.points && best && t("Your best is {best}.", { best }),
  ];
  return {
    kind: isRecord(attempt) ? "won" : "lost",
    title: t("The run is over"),
    summary: inTurn(...sentences),
    steps: { retry: t("New run") },
  };
}
