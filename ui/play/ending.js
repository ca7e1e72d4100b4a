// The end of a game, and the offer to end one that can go nowhere. Neither hides the board.

import { celebrate } from "../board/celebration.js";
import { formatTime } from "../components/clock.js";
import { find, write } from "../components/dom.js";
import { showsPoints } from "../components/game/points.js";
import { playSound } from "../components/sound.js";
import { inTurn, t, tn } from "../i18n/messages.js";

/** @import { Board } from "../board/board.js" */
/** @import { SoloGame } from "./game.js" */

const TITLES = {
  playing: "",
  stuck: t("Nothing more can score"),
  won: t("You won!"),
  lost: t("Out of moves"),
  gave_up: t("Game ended"),
  timed_out: t("Time is up"),
};
/** A tap meant for the stock must not land on a button that has just appeared under the finger. */
const ARRIVAL_MS = 500;

/** @param {SoloGame} game @param {Board} board */
export function bindEnding(game, board) {
  const panel = find("#ending", HTMLElement);
  const again = find("#play-again", HTMLButtonElement);
  const leaderboard = find("#to-daily", HTMLAnchorElement);
  /** Null until this deal is first shown. @type {keyof typeof TITLES | null} */
  let shown = null;
  let stopCelebrating = () => {};

  game.on("deal", () => {
    shown = null;
  });
  game.on("change", () => {
    const { state, stuck } = game.board;
    const ending = state === "playing" && stuck ? "stuck" : state;
    if (ending === "playing" && shown === "playing") return;
    const over = state !== "playing";
    const earned =
      over &&
      showsPoints(game.round.rules) &&
      tn("You earned {count} point.", "You earned {count} points.", game.board.points);
    const summary = inTurn(summarize(game), earned);
    const hadFocus = panel.contains(document.activeElement);
    write("#ending-summary", ending === "playing" ? "" : summary);
    const { daily, ranked } = game.round;
    // The leaderboard must not be opened before it has the result.
    leaderboard.hidden = !(daily && game.round.phase === "ended");
    leaderboard.href = `/daily?day=${daily}`;
    again.hidden = !over || ranked;
    if (ending === shown) return;

    const live = shown !== null;
    shown = ending;
    board.lock(over ? t("This game is over.") : null);
    write("#ending-title", TITLES[ending]);
    panel.dataset.ending = ending;
    panel.parentElement?.setAttribute("data-ending", ending);
    panel.hidden = ending === "playing";
    find("#to-review", HTMLElement).hidden = !over;
    find("#ending-retry", HTMLElement).hidden = !over || ending === "won" || !game.board.moves;
    find("#ending-challenge", HTMLElement).hidden = !over || !game.board.score;
    find("#ending-winnable", HTMLElement).hidden = !(game.winnable || daily);
    find("#end-game", HTMLElement).hidden = over;
    stopCelebrating();
    if (ending === "won") stopCelebrating = celebrate(find("#celebration", HTMLElement), live);
    if (panel.hidden && hadFocus) board.focus();
    if (panel.hidden || !live) return;

    panel.classList.add("is-arriving");
    setTimeout(() => panel.classList.remove("is-arriving"), ARRIVAL_MS);
    const title = TITLES[ending];
    // Translators: a heading and the sentences under it, read out by a screen reader.
    board.announce(
      ending === "won" ? inTurn(title, summary) : t("{title}. {text}", { title, text: summary }),
    );
    if (!over) return;
    playSound(ending === "won" ? "win" : "lose");
    // Not the button itself, which one more press of Enter on the stock would trigger.
    panel.focus({ preventScroll: true });
  });
}

/** @param {SoloGame} game */
function summarize({ board, round, clock }) {
  if (board.state === "playing")
    return t("You have seen the whole stock, and no move can add to your score.");
  const values = { score: board.score, goal: round.goal, time: formatTime(clock.ms) };
  if (board.state !== "won") return t("You cleared {score} of {goal} in {time}.", values);
  return tn(
    "All {goal} cards in {time} and {count} move.",
    "All {goal} cards in {time} and {count} moves.",
    board.moves,
    values,
  );
}
