// A game that is being followed: its moments, and what leads from one to the next. Pure.

import { SUITS } from "../../engine/cards";
import { coversOf, freeSlots, isWon, laidSlots, type Position, step } from "../../engine/position";
import type { Answer } from "./verdict";

export type Moment = {
  position: Position;
  /** False once any suit is made up. */
  suited: boolean;
  /** Null until the solver has been asked about it. */
  plan: { answer: Answer; from: Position } | null;
  /** How many of the plan's moves have been made. */
  done: number;
  /** The slots of unknown cards that the player can see. */
  awaited: number[];
};

export function opening(answer: Answer, suited: boolean): Moment {
  return answered({ position: answer, suited, plan: null, done: 0, awaited: [] }, answer);
}

/** The answer's moves name cards, so they fit although it numbers the slots otherwise. */
export function answered(moment: Moment, answer: Answer) {
  const { position } = moment;
  const awaited = answer.moves.length ? [] : showing(position, position);
  return { ...moment, plan: { answer, from: position }, done: 0, awaited };
}

export const movesLeft = ({ plan, done }: Moment) => plan?.answer.moves.slice(done) ?? [];

/** The moves that make up the next step: draws in a row are one. */
export function nextStep(moves: string[]) {
  const draws = [...moves, ""].findIndex((move) => move !== "draw");
  return moves.slice(0, draws || 1);
}

export const afterStep = (moment: Moment) => nextStep(movesLeft(moment)).reduce(afterMove, moment);

/** @param move The planned one, or any other. */
export function afterMove(moment: Moment, move: string): Moment {
  const [planned = "", ...rest] = movesLeft(moment);
  const position = step(moment.position, move);
  const isPlanned = String(planned.split("+").sort()) === String(move.split("+").sort());
  if (isPlanned && (rest.length || isWon(position) || moment.plan?.answer.chance === null))
    return { ...moment, position, done: moment.done + 1 };
  return { ...moment, position, plan: null, done: 0, awaited: showing(moment.position, position) };
}

/** The first awaited card has this rank. Null if all four are known already. */
export function afterCard({ position, awaited: [slot, ...awaited] }: Moment, rank: string) {
  const card = SUITS.map((suit) => rank + suit).find((each) => !position.cards.includes(each));
  if (!card) return null;
  const cards = [...position.cards].fill(card, slot, slot + 1);
  return { position: { ...position, cards }, suited: false, plan: null, done: 0, awaited };
}

/** The unknown cards that a move has brought into sight, or that can take part in the next. */
function showing(before: Position, after: Position) {
  if (isWon(after)) return [];
  const drawn = before.stock.filter((slot) => !after.stock.includes(slot));
  const halfCovered = laidSlots(after).filter(
    (slot) => after.rules.covered_partner && coversOf(after, slot).length === 1,
  );
  return [...new Set([...drawn, ...freeSlots(after), ...halfCovered])].filter((slot) => !after.cards[slot]);
}
