// A run: boards played one after another on an allowance of deals, perhaps towards a goal. Pure.

import type { Level, RunTerms } from "../server/protocol";
import { pointsOf } from "./points";
import { isOver, isStuck, isWon, type Position } from "./position";

/** `taken` counts the cards of the goal's rank. */
export type Tally = typeof NO_BOARDS;

const MOST_BOARDS = 100;
export const NO_BOARDS = { boards: 0, cleared: 0, points: 0, taken: 0, moves: 0 };
/** The terms of a run for points. */
export const POINTS_RUN: RunTerms = { level: null, deals: [], allowance: 3, goal: null, par: null };

export const termsOf = ({ id, deals, allowance, goal, par }: Level): RunTerms => ({
  level: id,
  deals,
  allowance,
  goal,
  par,
});

/**
 * @param earlier The boards that have been left.
 * @param position The board in hand, with every card.
 * @param moves Those made on it.
 */
export function runAt(terms: RunTerms, earlier: Tally, position: Position, moves: number) {
  const { deals, allowance, goal } = terms;
  const won = isWon(position);
  const tally = {
    boards: earlier.boards + 1,
    cleared: earlier.cleared + Number(won),
    points: earlier.points + pointsOf(position),
    taken: earlier.taken + position.gone.filter((slot) => position.cards[slot]?.[0] === goal?.rank).length,
    moves: earlier.moves + moves,
  };
  const counts = { boards: tally.cleared, points: tally.points, rank: tally.taken, moves };
  const progress = counts[goal?.kind ?? "points"];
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

/** One for the goal, and with it one for par and one for no help. */
export function starsFor({ met, tally }: ReturnType<typeof runAt>, par: number, assisted: boolean) {
  return met ? 1 + Number(tally.moves <= par) + Number(!assisted) : 0;
}
