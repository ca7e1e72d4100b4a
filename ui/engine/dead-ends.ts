// Tells when a game that still has moves can score no more, as engine/dead_ends.py does. Pure.

import { DECK_SIZE, KING } from "./cards";
import {
  freeSlots,
  isStuck,
  isWon,
  moveOf,
  type Position,
  rankAt,
  step,
  stockMove,
  takesOf,
} from "./position";

/** This is asked after every move. Past so many, the answer is that something may yet score. */
const MOST_POSITIONS = 200;

/** The whole stock has been seen, and no way of playing on raises the score. */
export function isDeadEnd(position: Position) {
  const { rules, layout, gone, stock, pass } = position;
  if ((pass === 1 && stock.length) || isWon(position)) return false;
  const scores = (slot: number) => rules.clear_all || layout[slot]?.area === "pyramid";
  if (takesOf(position).flat().some(scores)) return false;
  if (rules.clear_all) return isStuck(position);
  // Until something scores, the same cards of the goal stay free, and want the same partners.
  const wanted = freeSlots(position)
    .filter(scores)
    .map((slot) => KING - rankAt(position, slot));
  const partners = [...Array(DECK_SIZE).keys()].filter(
    (slot) => !gone.includes(slot) && !scores(slot) && wanted.includes(rankAt(position, slot)),
  );
  return !(partners.length && mayFree(position, partners));
}

function mayFree(start: Position, slots: number[]) {
  const reached = new Set([keyOf(start)]);
  const toTry = [start];
  for (let position = toTry.pop(); position; position = toTry.pop()) {
    if (reached.size > MOST_POSITIONS || freeSlots(position).some((slot) => slots.includes(slot)))
      return true;
    // No take scores here, or it would have needed one of `slots`. The stock comes last, to be tried first.
    for (const move of [...takesOf(position).map(moveOf.bind(null, position)), stockMove(position)]) {
      const after = move && step(position, move);
      if (!after || reached.has(keyOf(after))) continue;
      reached.add(keyOf(after));
      toTry.push(after);
    }
  }
  return false;
}

/** Unlimited passes are not counted, or no position would ever come round again. */
const keyOf = ({ rules, gone, stock, wastes, pass }: Position) =>
  [rules.passes && pass, [...gone].sort(), stock, ...wastes].join(";");
