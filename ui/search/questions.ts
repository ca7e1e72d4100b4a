// What the page may ask the worker. Every answer is bounded by a budget of nodes. Pure, but for the shuffles.

import type { GameSetup } from "../engine/house";
import { type Position, type Setup, startPosition, step } from "../engine/position";
import { cardsOf } from "../engine/shuffle";
import { findWin, ranksOf, verdictWith } from "./exact";

export { hint } from "./hint";

/** `moves` win from here. `undo` counts the moves back to the last winnable position, if that was found. */
export type Outlook = {
  state: "winnable" | "no_longer_winnable" | "never_winnable" | "unknown";
  moves: string[] | null;
  undo: number | null;
};

/** Under half a second on a laptop. */
const NODES = 500_000;
const NODES_A_DEAL = 20_000;
/** A shuffle takes about as long as this many. */
const NODES_A_SHUFFLE = 100;

/** A way to win a position, of which every card must be known. */
export const win = (position: Position, nodes = NODES) => findWin(position, { nodes });

/** The answer to "Can I win?" after these moves, as coach/judging/winnability.py gives it. */
export function outlook(setup: Setup, played: string[], nodes = NODES): Outlook {
  const [budget, positions] = [{ nodes }, [startPosition(setup)]];
  for (const move of played) positions.push(step(positions[positions.length - 1], move));
  const { verdict, moves } = findWin(positions[played.length], budget);
  if (verdict === "win") return { state: "winnable", moves, undo: null };
  const ranks = ranksOf(positions[0]);
  const verdictAt = (count: number) => verdictWith(positions[count], ranks, budget);
  const start = verdict === "lost" && played.length ? verdictAt(0) : verdict;
  if (verdict === "unknown") return { state: "unknown", moves: null, undo: null };
  if (start === "lost") return { state: "never_winnable", moves: null, undo: null };
  // A win, once gone, never comes back.
  let [winnable, lost] = [0, played.length];
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    if (verdictAt(middle) === "win") winnable = middle;
    else lost = middle;
  }
  return {
    state: "no_longer_winnable",
    moves: null,
    undo: budget.nodes < 0 ? null : played.length - winnable,
  };
}

/** The number of a random deal that can be won, up to `last`. Null if none was found. */
export function winnableDeal(setup: GameSetup, last: number, nodes = NODES) {
  while (nodes > 0) {
    const deal = Math.floor(Math.random() * last) + 1;
    const [position, budget] = [startPosition({ ...setup, cards: cardsOf(deal) }), { nodes: NODES_A_DEAL }];
    if (verdictWith(position, ranksOf(position), budget) === "win") return deal;
    nodes -= NODES_A_SHUFFLE + NODES_A_DEAL - budget.nodes;
  }
  return null;
}
