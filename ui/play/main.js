// The page for playing alone: the board, and whatever takes room beside it. controls.js follows, so
// that on a slow link the cards do not wait for the menus.

import { find } from "../components/dom.js";
import { bindCounter } from "../components/game/counter-panel.js";
import { GameBoard } from "../components/game/game-board.js";
import { describeDeal } from "../components/game/words.js";
import { bindEnding } from "./ending.js";
import { SoloGame } from "./game.js";
import { bindLesson } from "./lesson.js";
import { nameGame } from "./naming.js";
import { bindFigures } from "./panel.js";

export const game = new SoloGame();
export const board = new GameBoard(find("#board", HTMLElement), { onMove: (move) => game.client.move(move) });
export const counter = bindCounter(board);
export const lesson = bindLesson(game, board);

game.on("deal", () => {
  nameGame(game.round);
  const redealt = board.position !== null;
  board.show(game.position, { animate: false });
  if (!game.begun) board.deal();
  if (redealt) board.announce(describeDeal(game.position));
});
game.on("change", () => board.show(game.position));
game.on("change", counter.refresh);
bindFigures(game);
bindEnding(game, board);
