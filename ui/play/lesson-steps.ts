// What the lesson points at next. Pure.

import type { GameSetup } from "../engine/house";
import { moveOf, type Position, positionAfter, step, stockMove, takesOf } from "../engine/position";
import { cardsOf } from "../engine/shuffle";
import lessons from "./lessons.json";

/** A game's first deal, and a win of it. The `line` leaves out the kings, which go as soon as they are free. */
type FirstDeal = { deal: number; line: string };
export type LessonStep = {
  /** `wait` is a draw past a pair, and `goal` the last word, which has no move. */
  kind: "first_pair" | "pair" | "king" | "draw" | "wait" | "redeal" | "goal";
  move?: string;
};

/** By game. `scripts/make_lessons.py` writes them. */
export const FIRST_DEALS: Partial<Record<string, FirstDeal>> = lessons;

export const hasPair = (moves: string[]) => moves.some((move) => move.includes("+"));

function takeOf(position: Position, size: number) {
  const take = takesOf(position).find((slots) => slots.length === size);
  return take && moveOf(position, take);
}

function withoutKings(position: Position): Position {
  const king = takeOf(position, 1);
  return king ? withoutKings(step(position, king)) : position;
}

const keyOf = ({ gone, stock, wastes, pass }: Position) =>
  JSON.stringify([[...gone].sort(), stock, wastes, pass]);

/** The next step of the win, or null once the moves have left it. They may come back in another order. */
export function stepToWin(setup: GameSetup, { deal, line }: FirstDeal, history: string[]): LessonStep | null {
  const dealt = { ...setup, cards: cardsOf(deal) };
  const now = positionAfter(dealt, history);
  const here = keyOf(withoutKings(now));
  let position = withoutKings(positionAfter(dealt, []));
  const moves = line.split(" ");
  while (keyOf(position) !== here) {
    const move = moves.shift();
    if (!move) return null;
    position = withoutKings(step(position, move));
  }
  const [king, move] = [takeOf(now, 1), moves[0]];
  if (king) return { kind: "king", move: king };
  if (!move) return null;
  if (move !== "draw" && move !== "redeal") return { kind: hasPair(history) ? "pair" : "first_pair", move };
  return { kind: takeOf(now, 2) ? "wait" : move, move };
}

/**
 * With no known win, it shows only how to play: one pair, and moves that cannot be wrong.
 * @param made The moves since the lesson began.
 */
export function stepOfTheRules(position: Position, made: string[]): LessonStep {
  const [king, pair] = [takeOf(position, 1), takeOf(position, 2)];
  if (pair && !hasPair(made)) return { kind: "first_pair", move: pair };
  const isTaught = hasPair(made) && (made.includes("draw") || !position.stock.length);
  if (king && !isTaught) return { kind: "king", move: king };
  if (!pair && !isTaught && stockMove(position) === "draw") return { kind: "draw", move: "draw" };
  return { kind: "goal" };
}
