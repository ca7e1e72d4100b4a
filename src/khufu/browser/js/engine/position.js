// The rules of play on places, without side effects and without the name of any game.
//
//   let position = positionOf(round, round.board);  // or startPosition({rules, layout, cards})
//   partnersOf(position, 27);                       // the places that pair with this one now
//   position = step(position, "6d+7s");             // a new position; the move must be `isLegal`
//
// A place whose card is missing from `cards` is unseen: it lies face down and pairs with nothing.

import { DECK_SIZE, KING, rankOf, STOCK } from "./cards.js";

/** @import { BoardView, Rules, Slot } from "../protocol.js" */
/**
 * @typedef {{rules: Rules, layout: Slot[], cards: (string | null)[]}} Setup
 * @typedef {Setup & {gone: number[], stock: number[], waste: number[], pass: number}} Position
 */

/** @param {Setup} setup @returns {Position} */
export function startPosition({ rules, layout, cards }) {
  const stock = Array.from({ length: DECK_SIZE - layout.length }, (_, index) => layout.length + index);
  return { rules, layout, cards, gone: [], stock, waste: [], pass: 1 };
}

/** @param {Omit<Setup, "cards">} round @param {BoardView} board @returns {Position} */
export function positionOf({ rules, layout }, { cards, gone, stock, waste, pass }) {
  return { rules, layout, cards, gone, stock, waste, pass };
}

/** What shows of someone else's board in a race. @param {Setup} round @param {number[]} gone */
export const rivalPosition = (round, gone) => ({ ...startPosition(round), gone, stock: [] });

/** @param {Setup} setup @param {string[]} moves */
export const positionAfter = (setup, moves) => moves.reduce(step, startPosition(setup));

/** @param {Position} position @param {string} move @returns {Position} */
export function step(position, move) {
  const { gone, stock, waste, pass } = position;
  if (move === "draw") return { ...position, stock: stock.slice(1), waste: [...waste, stock[0]] };
  if (move === "redeal") return { ...position, stock: waste, waste: [], pass: pass + 1 };
  const taken = placesOf(position, move);
  const stays = (/** @type {number} */ place) => !taken.includes(place);
  return { ...position, gone: [...gone, ...taken], stock: stock.filter(stays), waste: waste.filter(stays) };
}

/** The places that a move takes, or `STOCK` for a draw or a redeal. @param {Setup} setup @param {string} move */
export function placesOf({ cards }, move) {
  return move === "draw" || move === "redeal" ? [STOCK] : move.split("+").map((card) => cards.indexOf(card));
}

/** The move that takes these places. @param {Setup} setup @param {number[]} places */
export function moveOf({ cards }, places) {
  const ordered = [...places].sort((a, b) => a - b);
  return ordered.map((place) => cards[place]).join("+");
}

/** 1 to 13, or NaN for an unseen card. @param {Setup} setup @param {number} place */
export function rankAt({ cards }, place) {
  const card = cards[place];
  return card ? rankOf(card) : Number.NaN;
}

/** The places that still lie directly on this one. @param {Position} position @param {number} place */
export function coversOf({ layout, gone }, place) {
  return layout[place]?.covered_by.filter((cover) => !gone.includes(cover)) ?? [];
}

/** The places of the layout that still hold a card. @param {Position} position */
export const laidPlaces = ({ layout, gone }) => [...layout.keys()].filter((place) => !gone.includes(place));

/** The waste's top, and the stock's where it lies open. @param {Position} position */
export function pileTops({ rules, stock, waste }) {
  return [...waste.slice(-1), ...stock.slice(0, rules.open_stock ? 1 : 0)];
}

/** The free places of the layout, without the piles. @param {Position} position */
export function uncoveredPlaces(position) {
  return laidPlaces(position).filter((place) => !coversOf(position, place).length);
}

/** @param {Position} position */
export const freePlaces = (position) => [...uncoveredPlaces(position), ...pileTops(position)];

/** Every pair and king that can be taken, as places in dealing order. @param {Position} position */
export function takesOf(position) {
  const free = freePlaces(position);
  const takes = free.filter((place) => rankAt(position, place) === KING).map((place) => [place]);
  for (const a of free) for (const b of free) if (a < b) takes.push([a, b]);
  if (position.rules.covered_partner) {
    for (const under of laidPlaces(position)) {
      const [top, other] = coversOf(position, under);
      const inPyramid = position.layout[under].area === "pyramid";
      if (inPyramid && other === undefined && free.includes(top)) takes.push([under, top]);
    }
  }
  return takes.filter((places) => places.reduce((sum, place) => sum + rankAt(position, place), 0) === KING);
}

/** @param {Position} position @param {number} place */
export function partnersOf(position, place) {
  return takesOf(position).flatMap((take) => (take.includes(place) ? take.filter((p) => p !== place) : []));
}

/** @param {Position} position */
const passIsLeft = ({ rules, pass }) => rules.passes === null || pass < rules.passes;

/** What a tap on the stock does. @param {Position} position @returns {"draw" | "redeal" | null} */
export function stockMove(position) {
  if (position.stock.length) return "draw";
  return position.waste.length && passIsLeft(position) ? "redeal" : null;
}

/** @param {Position} position @param {string} move */
export function isLegal(position, move) {
  if (isOver(position)) return false;
  if (move === stockMove(position)) return true;
  const ordered = moveOf(position, placesOf(position, move));
  return takesOf(position).some((take) => moveOf(position, take) === ordered);
}

/** The winning score. @param {Setup} setup */
export function goalOf({ rules, layout }) {
  return rules.clear_all ? DECK_SIZE : layout.filter((slot) => slot.area === "pyramid").length;
}

/** @param {Position} position */
export function scoreOf({ rules, layout, gone }) {
  return gone.filter((place) => rules.clear_all || layout[place]?.area === "pyramid").length;
}

/** @param {Position} position */
export const isWon = (position) => scoreOf(position) === goalOf(position);

/** Whether a pile's top card is still on its way from the server. @param {Position} position */
export const awaitsCard = (position) => pileTops(position).some((place) => !position.cards[place]);

/** Every card has been seen, and no pass can bring a pair or a king. @param {Position} position */
export function isStuck(position) {
  const { rules, stock, waste, pass } = position;
  if ((stock.length && pass === 1) || isWon(position) || takesOf(position).length) return false;
  const coming = [...waste.slice(passIsLeft(position) ? 0 : -1), ...stock].map((p) => rankAt(position, p));
  const wanted = [KING, ...uncoveredPlaces(position).map((place) => KING - rankAt(position, place))];
  return !coming.some(
    (rank, index) =>
      !rank || wanted.includes(rank) || (rules.open_stock && rank + coming[index + 1] === KING),
  );
}

/** False while an unseen card could still change the answer. @param {Position} position */
export function isOver(position) {
  if (isWon(position)) return true;
  return (position.rules.passes === null || !stockMove(position)) && isStuck(position);
}
