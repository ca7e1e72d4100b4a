// The board that a log of actions leads to, on a device that holds the whole deal. Pure.

import { isOnBoard } from "../device/kept-game.js";
import { isDeadEnd } from "../engine/dead-ends.js";
import { isOver, positionOf, startPosition, unseenPlaces } from "../engine/position.js";
import { cardsOf } from "../engine/shuffle.js";
import { afterCommand } from "./prediction.js";

/** @import { BoardAction, BoardView, LogAction, Round } from "../server/protocol.js" */
/** @typedef {BoardView & {unseen: number[]}} WholeBoard It has every card. Undo makes none unseen again. */

/**
 * As a table's view has it, but with every card.
 * @param {import("../engine/house.js").GameSetup} setup @param {Pick<Round, "daily"> & {deal: number | string}} game
 * @returns {Round}
 */
export function roundOf(setup, { deal, daily }) {
  return {
    ...{ ...setup, deal, daily, cards: cardsOf(deal) },
    ...{ number: 1, mode: "solo", ranked: false, phase: "playing", starts_at: 0, ends_at: null },
    ...{ players: [], progress: [], board: null, recap: null },
  };
}

/** @param {Round} round @param {LogAction[]} log @returns {WholeBoard} */
export function boardAfter(round, log) {
  const start = startPosition(round);
  const { cards, gone, stock, wastes, pass } = start;
  /** @type {WholeBoard} */
  const dealt = {
    ...{ cards, gone, stock, wastes, pass, waste: [], history: [], future: [], unseen: unseenPlaces(start) },
    ...{ last: null, score: 0, points: 0, moves: 0, ms: 0, stuck: false },
    state: isOver(start) ? "lost" : "playing",
  };
  return log.reduce((board, action) => afterAction(round, board, action) ?? board, dealt);
}

/** Null if the action is not allowed. @param {Round} round @param {WholeBoard} board @param {LogAction} action @returns {WholeBoard | null} */
export function afterAction(round, board, action) {
  const ms = Math.max(board.ms, action.ms);
  if (!isOnBoard(action))
    return action.type === "pause" && board.state === "playing" ? { ...board, ms } : board;
  const stuck = action.type === "give_up" && isDeadEnd(positionOf(round, board));
  const next = afterCommand(round, { ...board, stuck }, /** @type {BoardAction} */ (action));
  if (!next) return null;
  const unseen = unseenPlaces(positionOf(round, next)).filter((place) => board.unseen.includes(place));
  return { ...next, unseen, ms, last: action.id };
}

/** What the player may see of it. @param {Round} round @param {WholeBoard} whole @returns {BoardView} */
export function shown(round, whole) {
  const { unseen, ...board } = whole;
  const cards = board.cards.map((card, place) => (unseen.includes(place) ? null : card));
  return { ...board, cards, stuck: isDeadEnd(positionOf(round, whole)) };
}
