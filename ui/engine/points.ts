// Points: a second way of counting, beside the score. Pure.

import { KING } from "./cards";
import { type Position, rankAt } from "./position";

export const FOR_A_TAKE = 5;

/** The pyramid's rows that are cleared, each with its points. */
export function clearedRows({ rows, gone }: Position) {
  return rows.filter((row) => row.places.every((slot) => gone.includes(slot)));
}

export function pointsOf(position: Position) {
  const kings = position.gone.filter((slot) => rankAt(position, slot) === KING);
  const takes = (position.gone.length + kings.length) / 2;
  return clearedRows(position).reduce((sum, row) => sum + row.points, takes * FOR_A_TAKE);
}
