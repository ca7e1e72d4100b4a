// A game that is being followed: its moments, and what leads from one to the next. Pure.

import {
  coversOf,
  freeSlots,
  isLegal,
  isWon,
  laidSlots,
  type Position,
  step,
  stockMove,
} from "../../engine/position";
import type { Entered } from "./draft";
import { ended, hasUncounted, heldAs, movedOn, named, pileEndedBy, type Uncounted } from "./uncounted";
import type { Answer } from "./verdict";

export type Moment = {
  position: Position;
  uncounted: Uncounted;
  /** False once any suit is made up. */
  suited: boolean;
  /** Null until the solver has been asked about it. */
  plan: { answer: Answer; from: Position } | null;
  /** How many of the plan's moves have been made. */
  done: number;
  /** The slots of unknown cards that the player can see. */
  awaited: number[];
  /** The slots that the last move took from the stock. */
  drawn: number[];
};

export function opening(answer: Answer, entered: Entered, suited: boolean): Moment {
  return answered(
    { ...heldAs(answer, entered), suited, plan: null, done: 0, awaited: [], drawn: [] },
    answer,
  );
}

/** The answer's moves name cards, so they fit although it numbers the slots otherwise. */
export function answered(moment: Moment, answer: Answer) {
  const { position } = moment;
  const moves = hasUncounted(moment.uncounted) ? untilAsking(moment, answer.moves) : answer.moves;
  const awaited = moves.length ? [] : showing(position, []);
  return { ...moment, plan: { answer: { ...answer, moves }, from: position }, done: 0, awaited };
}

/** The moves as far as they hold for any number of uncounted cards, which is until one of those would show. */
function untilAsking(start: Moment, moves: string[]) {
  const sure = [];
  let moment: Moment = { ...start, plan: null, awaited: showing(start.position, []) };
  for (const planned of moves) {
    const move = ["draw", "redeal"].includes(planned) ? stockMove(moment.position) : planned;
    if (moment.awaited.length || !move || !isLegal(moment.position, move)) break;
    sure.push(move);
    if (move !== planned) break;
    moment = afterMove(moment, move);
  }
  return sure;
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
  const stepped = step(moment.position, move);
  const drawn = moment.position.stock.filter((slot) => !stepped.stock.includes(slot));
  const next = { ...moment, ...movedOn(moment, stepped), drawn };
  const isPlanned = String(planned.split("+").sort()) === String(move.split("+").sort());
  const awaited = showing(next.position, drawn);
  const isSettled = moment.plan?.answer.chance === null && !hasUncounted(moment.uncounted);
  if (isPlanned && (rest.length || isWon(next.position) || isSettled))
    return { ...next, done: moment.done + 1 };
  return { ...next, plan: null, done: 0, awaited };
}

/** The first awaited card has this rank. Null if all four are known already. */
export function afterCard(moment: Moment, rank: string): Moment | null {
  const [slot, ...awaited] = moment.awaited;
  const held = named(moment, slot, rank);
  return held && { ...moment, ...held, suited: false, plan: null, done: 0, awaited };
}

/** The pile that may have no card where the first is awaited: 0 for the stock, or a waste's number. */
export function pileInDoubt(moment: Moment) {
  const [slot] = moment.awaited;
  return pileEndedBy(moment, slot, moment.drawn.includes(slot));
}

/** That pile has run out. */
export function afterNoCard(moment: Moment, pile: number): Moment {
  const held = ended(
    moment,
    pile,
    pile ? moment.awaited.slice(0, 1) : moment.drawn.concat(moment.awaited[0]),
  );
  const drawn = pile ? moment.drawn : [];
  return { ...moment, ...held, plan: null, done: 0, drawn, awaited: showing(held.position, drawn) };
}

/** The unknown cards that were just drawn, or that can take part in the next move. */
function showing(after: Position, drawn: number[]) {
  if (isWon(after)) return [];
  const halfCovered = laidSlots(after).filter(
    (slot) => after.rules.covered_partner && coversOf(after, slot).length === 1,
  );
  return [...new Set([...drawn, ...freeSlots(after), ...halfCovered])].filter((slot) => !after.cards[slot]);
}
