// Where a log of actions leads, on a device that holds the whole deal. Pure.

import { isOnBoard } from "../device/kept-game.js";
import { isDeadEnd } from "../engine/dead-ends.js";
import { isOver, positionOf, startPosition, unseenPlaces } from "../engine/position.js";
import { NO_BOARDS, runAt, starsFor } from "../engine/run.js";
import { cardsOf } from "../engine/shuffle.js";
import { afterCommand } from "./prediction.js";

/** @import { GameSetup } from "../engine/house.js" */
/** @import { Tally } from "../engine/run.js" */
/** @import { BoardAction, BoardView, GameLog, LogAction, Round, RunTerms } from "../server/protocol.js" */
/**
 * @typedef {object} Played
 * @property {Round} round As a table's view has it, but with every card. A run has one for each board.
 * @property {BoardView & {unseen: number[]}} board It has every card too. Undo makes none unseen again.
 * @property {RunTerms | null} terms Null in an ordinary game.
 * @property {Tally} earlier
 * @property {boolean} ended Whether a run's player has ended it.
 * @property {boolean} assisted
 *
 * @typedef {NonNullable<ReturnType<typeof runOf>>} Run
 */

const HELPS = ["help", "solution", "undo", "restart"];

/** @param {GameSetup} setup @param {Pick<GameLog, "deal" | "daily" | "run" | "log">} game @returns {Played} */
export function playedIn(setup, { deal, daily, run, log }) {
  const start = {
    ...dealt({ ...setup, daily }, deal, 1),
    terms: run ?? null,
    earlier: NO_BOARDS,
    ended: false,
    assisted: false,
  };
  return log.reduce((played, action) => afterAction(played, action) ?? played, start);
}

/** Null in an ordinary game. @param {Played} played */
export function runOf({ round, board, terms, earlier, ended, assisted }) {
  if (!terms) return null;
  const run = runAt(terms, earlier, positionOf(round, board), board.moves);
  return {
    ...terms,
    ...run,
    assisted,
    over: ended || run.met,
    stars: starsFor(run, terms.par ?? 0, assisted),
  };
}

/** Null if the action is not allowed. @param {Played} played @param {LogAction} action @returns {Played | null} */
export function afterAction(played, action) {
  const { round, board } = played;
  const { type, id: last } = action;
  const run = runOf(played);
  const ms = Math.max(board.ms, action.ms);
  const over = run ? run.over : board.state !== "playing";
  const assisted = played.assisted || (HELPS.includes(type) && (!over || isOnBoard(action)));
  if (!isOnBoard(action))
    return { ...played, assisted, board: type === "pause" && !over ? { ...board, ms } : board };
  if (run?.over) return null;
  if (type === "end_run") return run && { ...played, ended: true, board: { ...board, ms, last } };
  if (type === "next_board") {
    if (!run?.canDeal) return null;
    const next = dealt(round, action.deal ?? 1, round.number + 1);
    return { ...played, round: next.round, board: { ...next.board, ms, last }, earlier: run.tally };
  }
  if (run && (type === "give_up" || (!run.canMove && (type === "move" || type === "redo")))) return null;
  const stuck = type === "give_up" && isDeadEnd(positionOf(round, board));
  const next = afterCommand(round, { ...board, stuck }, /** @type {BoardAction} */ (action));
  if (!next) return null;
  const unseen = unseenPlaces(positionOf(round, next)).filter((place) => board.unseen.includes(place));
  return { ...played, assisted, board: { ...next, unseen, ms, last } };
}

/** What the player may see of the board. @param {Played} played @returns {BoardView} */
export function boardShown({ round, board: { unseen, ...board } }) {
  const cards = board.cards.map((card, place) => (unseen.includes(place) ? null : card));
  return { ...board, cards, stuck: isDeadEnd(positionOf(round, board)) };
}

/** @param {GameSetup & Pick<Round, "daily">} setup @param {number | string} deal @param {number} number @returns {Pick<Played, "round" | "board">} */
function dealt(setup, deal, number) {
  /** @type {Round} */
  const round = {
    ...{ ...setup, deal, number, cards: cardsOf(deal), mode: "solo", ranked: false, phase: "playing" },
    secret_until: null,
    ...{ starts_at: 0, ends_at: null, players: [], progress: [], board: null, recap: null },
  };
  const start = startPosition(round);
  const { cards, gone, stock, wastes, pass } = start;
  const board = {
    ...{ cards, gone, stock, wastes, pass, waste: [], history: [], future: [], unseen: unseenPlaces(start) },
    ...{ last: null, score: 0, points: 0, moves: 0, ms: 0, stuck: false },
  };
  return { round, board: { ...board, state: isOver(start) ? "lost" : "playing" } };
}
