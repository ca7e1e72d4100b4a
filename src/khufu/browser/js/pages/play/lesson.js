// A first game teaches itself: a line beside the board that follows whatever the player does.

import { boot } from "../../boot.js";
import { goalOf, moveOf, STOCK, stockMove, takesOf } from "../../engine/position.js";
import { inlineCard, rankOf } from "../../ui/cards/names.js";
import { element, find } from "../../ui/dom.js";
import { remember } from "../../ui/storage.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Position } from "../../engine/position.js" */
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
    const { said, places } = nextStep(game.position, game.board.history?.slice(start) ?? []);
    const line = element("span", {}, ...said);
    board.mark("lesson", standingBy ? [] : places);
    if (line.innerHTML === shown) return;
    shown = line.innerHTML;
    words.replaceChildren(line);
    leave.textContent = places.length ? "Skip" : "Got it";
    if (!places.length) remember(LEARNT_KEY, "learnt");
  };

  leave.addEventListener("click", end);
  box.hidden = Boolean(remember(LEARNT_KEY) || boot.username || game.round.ranked);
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
  const lead = (/** @type {string} */ text) => element("b", {}, text);

  if (pair && !paired) {
    const [first, second] = moveOf(position, pair).split("+");
    const sum = `(${rankOf(first)} + ${rankOf(second)}).`;
    const said = [
      lead("Pair free cards that make 13."),
      " Tap ",
      inlineCard(first),
      " and ",
      inlineCard(second),
    ];
    return { said: [...said, ` ${sum}`], places: pair };
  }
  if (king && !made.some((move) => move[0] === "K") && !(paired && drew)) {
    const card = inlineCard(moveOf(position, king));
    return { said: [lead("A king is 13 by itself."), " Tap ", card, " to take it."], places: king };
  }
  if (pair && !drew) return { said: [lead("Good."), " Here is another pair that makes 13."], places: pair };
  if (stockMove(position) === "draw" && !(paired && drew)) {
    return { said: [lead("Nothing free makes 13,"), " so tap the stock to draw a card."], places: [STOCK] };
  }
  const goal = position.rules.clear_all ? `all ${goalOf(position)} cards` : "the pyramid";
  return { said: [lead(`Clear ${goal} to win.`), " Hint and Undo help if you get stuck."], places: [] };
}
