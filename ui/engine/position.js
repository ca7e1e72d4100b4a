// The rules of play on places, without side effects and without the name of any game.
//
//   let position = positionOf(round, round.board);  // or startPosition({rules, layout, rows, cards})
//   partnersOf(position, 27);                       // the places that pair with this one now
//   position = step(position, "6d+7s");             // a new position; the move must be `isLegal`
//
// A place whose card is missing from `cards` is unseen: it lies face down and pairs with nothing.

import { DECK_SIZE, KING, rankOf, STOCK } from "./cards.js";
import { drawn, redealt, topsOf, turning, without } from "./piles.js";

/** @import { BoardView, Row, Rules, Slot } from "../server/protocol.js" */
/** @import { Piles } from "./piles.js" */
/**
 * @typedef {{rules: Rules, layout: Slot[], rows: Row[], cards: (string | null)[]}} Setup
 * @typedef {Setup & Piles & {gone: number[], pass: number}} Position
 */

/** @param {Setup} setup @returns {Position} */
export function startPosition({ rules, layout, rows, cards }) {
  const stock = Array.from({ length: DECK_SIZE - layout.length }, (_, index) => layout.length + index);
  const wastes = Array.from({ length: rules.wastes }, () => []);
  return { rules, layout, rows, cards, gone: [], stock, wastes, pass: 1 };
}

/** @param {Omit<Setup, "cards">} round @param {BoardView} board @returns {Position} */
export function positionOf({ rules, layout, rows }, { cards, gone, stock, wastes, pass }) {
  return { rules, layout, rows, cards, gone, stock, wastes, pass };
}

/**
 * What shows of someone else's board in a race. With face-down cards only their score is told, so it is a
 * pyramid of backs that shrinks with that.
 * @param {Setup} round @param {{gone: number[], score: number}} progress @returns {Position}
 */
export function rivalPosition(round, { gone, score }) {
  const start = { ...startPosition(round), stock: [] };
  if (!round.rules.face_down) return { ...start, gone };
  const places = round.rows.flatMap((row) => row.places);
  return { ...start, cards: [], gone: places.slice(0, (places.length * score) / goalOf(round)) };
}

/** @param {Setup} setup @param {string[]} moves */
export const positionAfter = (setup, moves) => moves.reduce(step, startPosition(setup));

/** @param {Position} position @param {string} move @returns {Position} */
export function step(position, move) {
  if (move === "draw") return { ...position, ...drawn(position, position.rules) };
  if (move === "redeal") return { ...position, ...redealt(position), pass: position.pass + 1 };
  const taken = placesOf(position, move);
  return { ...position, ...without(position, taken), gone: [...position.gone, ...taken] };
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

/** @type {(position: Position, place: number) => boolean} */
const isCovered = ({ layout, gone }, place) =>
  layout[place].covered_by.some((cover) => !gone.includes(cover));

/** The places of the layout that still hold a card. @param {Position} position */
export const laidPlaces = ({ layout, gone }) => [...layout.keys()].filter((place) => !gone.includes(place));

/** The free places of the wastes and the stock. @param {Position} position */
export const pileTops = (position) => topsOf(position, position.rules);

/** Whether a card of the layout lies face down. @param {Position} position @param {number} place */
export function isFaceDown(position, place) {
  return position.rules.face_down && position.layout[place]?.area === "pyramid" && isCovered(position, place);
}

/** The places that have not shown their cards yet. @param {Position} position */
export function unseenPlaces(position) {
  const { rules, stock, pass } = position;
  const faceDown = laidPlaces(position).filter((place) => isFaceDown(position, place));
  return pass === 1 ? [...faceDown, ...stock.slice(rules.open_stock ? 1 : 0)] : faceDown;
}

/** The free places of the layout, without the piles. @param {Position} position */
export function uncoveredPlaces(position) {
  return laidPlaces(position).filter((place) => !isCovered(position, place));
}

/** @param {Position} position */
export const freePlaces = (position) => [...uncoveredPlaces(position), ...pileTops(position)];

/** Every pair and king that can be taken, as places in dealing order. @param {Position} position */
export function takesOf(position) {
  const free = freePlaces(position);
  const ranks = free.map((place) => rankAt(position, place));
  const takes = free.filter((_, index) => ranks[index] === KING).map((place) => [place]);
  for (const [i, a] of free.entries()) {
    for (const [j, b] of free.entries()) if (a < b && ranks[i] + ranks[j] === KING) takes.push([a, b]);
  }
  if (position.rules.covered_partner) {
    for (const under of laidPlaces(position)) {
      const [top, other] = coversOf(position, under);
      const inPyramid = position.layout[under].area === "pyramid";
      const pair = rankAt(position, under) + rankAt(position, top) === KING;
      if (inPyramid && pair && other === undefined && free.includes(top)) takes.push([under, top]);
    }
  }
  return takes;
}

/** @param {Position} position @param {number} place */
export function partnersOf(position, place) {
  return takesOf(position).flatMap((take) => (take.includes(place) ? take.filter((p) => p !== place) : []));
}

/** @param {Position} position */
const redealsLeft = ({ rules, pass }) => (rules.passes ?? Number.POSITIVE_INFINITY) - pass;

/** What a tap on the stock does. @param {Position} position @returns {"draw" | "redeal" | null} */
export function stockMove(position) {
  if (position.stock.length) return "draw";
  return position.wastes.some((waste) => waste.length) && redealsLeft(position) ? "redeal" : null;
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

/** Whether a free card is still on its way from the server. @param {Position} position */
export const awaitsCard = (position) => freePlaces(position).some((place) => !position.cards[place]);

/** The whole stock has been seen, and no pass can bring a pair or a king. @param {Position} position */
export function isStuck(position) {
  const { rules, stock, pass } = position;
  if ((stock.length && pass === 1) || isWon(position)) return false;
  if (takesOf(position).length || awaitsCard(position)) return false;
  const wanted = [KING, ...uncoveredPlaces(position).map((place) => KING - rankAt(position, place))];
  for (const piles of turning(position, rules, redealsLeft(position))) {
    const showing = topsOf(piles, rules).map((place) => rankAt(position, place));
    if (showing.some((rank) => !rank || wanted.includes(rank) || showing.includes(KING - rank))) return false;
  }
  return true;
}

/** False while an unseen card could still change the answer. @param {Position} position */
export function isOver(position) {
  if (isWon(position)) return true;
  return (position.rules.passes === null || !stockMove(position)) && isStuck(position);
}
