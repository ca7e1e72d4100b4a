// A run: boards played one after another on an allowance of deals, perhaps towards a goal. Pure.

import { pointsOf } from "./points.js";
import { isOver, isWon, positionAfter } from "./position.js";
import { cardsOf } from "./shuffle.js";

/** @import { GameSetup } from "./house.js" */
/** @import { Position } from "./position.js" */
/**
 * @typedef {{kind: "boards" | "points" | "rank" | "moves", need: number, rank: string | null}} Goal
 * @typedef {{setup: GameSetup, allowance: number, goal: Goal | null, mostBoards: number}} Terms
 * @typedef {ReturnType<typeof runAfter>} Run
 */

/** @param {Terms} terms @param {number[]} deals @param {string[][]} boards Each one's moves. */
export function runAfter({ setup, allowance, goal, mostBoards }, deals, boards) {
  const positions = boards.map((moves, at) => positionAfter({ ...setup, cards: cardsOf(deals[at]) }, moves));
  /** @param {(position: Position) => number} count */
  const total = (count) => positions.reduce((sum, position) => sum + count(position), 0);
  const position = positions[positions.length - 1];
  const won = isWon(position);
  const tally = {
    boards: total((each) => Number(isWon(each))),
    points: total(pointsOf),
    rank: total(({ gone, cards }) => gone.filter((place) => cards[place]?.[0] === goal?.rank).length),
    moves: boards[boards.length - 1].length,
  };
  const progress = tally[goal?.kind ?? "points"];
  const met = goal !== null && (goal.kind === "moves" ? won : progress >= goal.need);
  // The first board used one, and so did each that was left uncleared.
  const dealsLeft = allowance - boards.length + tally.boards - Number(won);
  return {
    position,
    cleared: tally.boards,
    points: tally.points,
    moves: boards.flat().length,
    progress,
    met,
    dealsLeft,
    canMove: !isOver(position) && (goal === null || progress < goal.need),
    canDeal: boards.length < mostBoards && !met && (won || dealsLeft > 0),
  };
}

/** One for the goal, and with it one for par and one for no help. @param {Run} run @param {number} par @param {boolean} assisted */
export function starsFor({ met, moves }, par, assisted) {
  return met ? 1 + Number(moves <= par) + Number(!assisted) : 0;
}
