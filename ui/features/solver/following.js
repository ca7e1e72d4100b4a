// A game that is being followed: its moments, and what leads from one to the next. Pure.

import { coversOf, freePlaces, isWon, laidPlaces, step } from "../../engine/position.js";
import { SUITS } from "./places.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { Answer } from "./verdict.js" */
/**
 * @typedef {object} Moment
 * @property {Position} position
 * @property {boolean} suited False once any suit is made up.
 * @property {{answer: Answer, from: Position} | null} plan Null until the solver has been asked about it.
 * @property {number} done How many of the plan's moves have been made.
 * @property {number[]} awaited The places of unknown cards that the player can see.
 */

/** @param {Answer} answer @param {boolean} suited @returns {Moment} */
export function opening(answer, suited) {
  return answered({ position: answer, suited, plan: null, done: 0, awaited: [] }, answer);
}

/** The answer's moves name cards, so they fit although it numbers the places otherwise. @param {Moment} moment @param {Answer} answer */
export function answered(moment, answer) {
  const { position } = moment;
  const awaited = answer.moves.length ? [] : showing(position, position);
  return { ...moment, plan: { answer, from: position }, done: 0, awaited };
}

/** @param {Moment} moment */
export const movesLeft = ({ plan, done }) => plan?.answer.moves.slice(done) ?? [];

/** The moves that make up the next step: draws in a row are one. @param {string[]} moves */
export function nextStep(moves) {
  const draws = [...moves, ""].findIndex((move) => move !== "draw");
  return moves.slice(0, draws || 1);
}

/** @param {Moment} moment */
export const afterStep = (moment) => nextStep(movesLeft(moment)).reduce(afterMove, moment);

/** @param {Moment} moment @param {string} move The planned one, or any other. @returns {Moment} */
export function afterMove(moment, move) {
  const [planned = "", ...rest] = movesLeft(moment);
  const position = step(moment.position, move);
  const isPlanned = String(planned.split("+").sort()) === String(move.split("+").sort());
  if (isPlanned && (rest.length || isWon(position) || moment.plan?.answer.chance === null))
    return { ...moment, position, done: moment.done + 1 };
  return { ...moment, position, plan: null, done: 0, awaited: showing(moment.position, position) };
}

/** The first awaited card has this rank. Null if all four are known already. @param {Moment} moment @param {string} rank */
export function afterCard({ position, awaited: [place, ...awaited] }, rank) {
  const card = SUITS.map((suit) => rank + suit).find((each) => !position.cards.includes(each));
  if (!card) return null;
  const cards = [...position.cards].fill(card, place, place + 1);
  return { position: { ...position, cards }, suited: false, plan: null, done: 0, awaited };
}

/** The unknown cards that a move has brought into sight, or that can take part in the next. @param {Position} before @param {Position} after */
function showing(before, after) {
  if (isWon(after)) return [];
  const drawn = before.stock.filter((place) => !after.stock.includes(place));
  const halfCovered = laidPlaces(after).filter(
    (place) => after.rules.covered_partner && coversOf(after, place).length === 1,
  );
  return [...new Set([...drawn, ...freePlaces(after), ...halfCovered])].filter(
    (place) => !after.cards[place],
  );
}
