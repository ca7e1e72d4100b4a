// A run: boards played one after another on an allowance of deals, perhaps towards a goal. Pure.

import { pointsOf } from "./points.js";
import { isOver, isStuck, isWon } from "./position.js";

/** @import { Level, RunTerms } from "../server/protocol.js" */
/** @import { Position } from "./position.js" */
/** @typedef {typeof NO_BOARDS} Tally `taken` counts the cards of the goal's rank. */

const MOST_BOARDS = 100;
export const NO_BOARDS = { boards: 0, cleared: 0, points: 0, taken: 0, moves: 0 };
/** The terms of a run for points. @type {RunTerms} */
export const POINTS_RUN = { level: null, deals: [], allowance: 3, goal: null, par: null };

/** @param {Level} level @returns {RunTerms} */
export const termsOf = ({ id, deals, allowance, goal, par }) => ({ level: id, deals, allowance, goal, par });

/**
 * @param {RunTerms} terms @param {Tally} earlier The boards that have been left.
 * @param {Position} position The board in hand, with every card. @param {number} moves Those made on it.
 */
export function runAt({ deals, allowance, goal }, earlier, position, moves) {
  const won = isWon(position);
  const tally = {
    boards: earlier.boards + 1,
    cleared: earlier.cleared + Number(won),
    points: earlier.points + pointsOf(position),
    taken: earlier.taken + position.gone.filter((place) => position.cards[place]?.[0] === goal?.rank).length,
    moves: earlier.moves + moves,
  };
  const progress = { boards: tally.cleared, points: tally.points, rank: tally.taken, moves }[
    goal?.kind ?? "points"
  ];
  const met = goal !== null && (goal.kind === "moves" ? won : progress >= goal.need);
  // The first board used one, and so did each that was left uncleared.
  const dealsLeft = allowance - tally.boards + earlier.cleared;
  const canMove = !isOver(position) && (goal === null || progress < goal.need);
  return {
    tally,
    progress,
    met,
    dealsLeft,
    canMove,
    canDeal: tally.boards < (deals.length || MOST_BOARDS) && !met && (won || dealsLeft > 0),
    /** The board in hand can bring nothing more. */
    spent: !canMove || isStuck(position),
  };
}

/** One for the goal, and with it one for par and one for no help. @param {ReturnType<typeof runAt>} run @param {number} par @param {boolean} assisted */
export function starsFor({ met, tally }, par, assisted) {
  return met ? 1 + Number(tally.moves <= par) + Number(!assisted) : 0;
}
