// A first game teaches itself: a line beside the board that follows whatever the player does.

import { inlineCard } from "../components/cards/names.js";
import { element, find } from "../components/dom.js";
import { GUEST, owner } from "../device/owner.js";
import { remember } from "../device/storage.js";
import { rankOf, STOCK } from "../engine/cards.js";
import { awaitsCard, moveOf, stockMove, takesOf } from "../engine/position.js";
import { t, tParts } from "../i18n/messages.js";
import { boot } from "../server/boot.js";

/** @import { Board } from "../board/board.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { SoloGame } from "./game.js" */

const LEARNT_KEY = "khufu.lesson";

/** @param {SoloGame} game @param {Board} board */
export function bindLesson(game, board) {
  const box = find("#lesson", HTMLElement);
  const words = find("p", HTMLElement, box);
  const leave = find("button", HTMLButtonElement, box);
  /** How many moves had been made when it began. */
  let start = 0;
  let shown = "";
  let standingBy = false;

  const end = () => {
    if (box.contains(document.activeElement)) board.focus();
    box.hidden = true;
    board.mark("lesson", []);
    remember(LEARNT_KEY, "learnt");
  };
  const follow = () => {
    if (box.hidden) return;
    if (game.board.state !== "playing" || game.board.stuck || game.round.ranked) return end();
    // Nothing true can be said of a card that is still on its way.
    if (awaitsCard(game.position)) return board.mark("lesson", []);
    const { said, places } = nextStep(game.position, game.board.history?.slice(start) ?? []);
    const line = element("span", {}, ...said);
    board.mark("lesson", standingBy ? [] : places);
    if (line.innerHTML === shown) return;
    shown = line.innerHTML;
    words.replaceChildren(line);
    leave.textContent = places.length ? t("Skip") : t("Got it");
    if (!places.length) remember(LEARNT_KEY, "learnt");
  };

  leave.addEventListener("click", end);
  box.hidden = Boolean(remember(LEARNT_KEY) || owner !== GUEST || boot.view);
  game.on("deal", () => {
    start = 0;
    if (remember(LEARNT_KEY)) box.hidden = true;
  });
  game.on("change", follow);
  const begin = () => {
    start = game.board.moves;
    box.hidden = false;
    follow();
  };
  /** While the coach speaks, its marks must be the only ones. @param {boolean} on */
  const standBy = (on) => {
    standingBy = on;
    follow();
  };
  return { begin, standBy };
}

/** @param {Position} position @param {string[]} made The moves since the lesson began. */
function nextStep(position, made) {
  const takes = takesOf(position);
  const pair = takes.find((take) => take.length === 2);
  const king = takes.find((take) => take.length === 1);
  const paired = made.some((move) => move.includes("+"));
  const drew = made.includes("draw") || !position.stock.length;

  if (pair && !paired) {
    const [first, second] = moveOf(position, pair).split("+");
    const said = tParts("<b>Pair cards that add up to 13.</b> Tap {first} and {second} ({one} + {other}).", {
      first: inlineCard(first),
      second: inlineCard(second),
      one: rankOf(first),
      other: rankOf(second),
    });
    return { said, places: pair };
  }
  const taught = paired && drew;
  if (king && !taught && !(pair && made.some((move) => move[0] === "K"))) {
    const card = inlineCard(moveOf(position, king));
    return { said: tParts("<b>A king is 13 by itself.</b> Tap {card} to take it.", { card }), places: king };
  }
  if (pair && !taught)
    return { said: tParts("<b>Good.</b> Here is another pair that makes 13."), places: pair };
  if (stockMove(position) === "draw" && !taught) {
    const said = position.rules.open_stock
      ? tParts("<b>No pair shows yet.</b> Tap Draw, between the piles.")
      : tParts("<b>No pair shows yet.</b> Tap the face-down pile to draw.");
    return { said, places: [STOCK] };
  }
  const said = position.rules.clear_all
    ? tParts("<b>Clear all 52 cards to win.</b> Stuck? Try Hint or Undo.")
    : tParts("<b>Clear the pyramid to win.</b> Stuck? Try Hint or Undo.");
  return { said, places: [] };
}
