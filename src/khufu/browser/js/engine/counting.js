// What a player with a perfect memory knows of the cards. Pure.

import { KING } from "./cards.js";
import { freePlaces, laidPlaces, pileTops, rankAt, uncoveredPlaces } from "./position.js";

/** @import { Position } from "./position.js" */

const SUITS = 4;

/**
 * Where the four cards of each rank are, ace first. `free` is a part of `inView`. `waste` counts the cards
 * under the waste's top, and `stock` those in the stock that have been seen before.
 * @param {Position} position
 */
export function countRanks(position) {
  const tops = pileTops(position);
  const under = (/** @type {number[]} */ pile) => pile.filter((place) => !tops.includes(place));
  const groups = [
    position.gone,
    [...laidPlaces(position), ...tops],
    under(position.waste),
    under(position.stock),
  ];
  const free = freePlaces(position);
  return Array.from({ length: KING }, (_, index) => {
    const rank = index + 1;
    const count = (/** @type {number[]} */ places) =>
      places.filter((p) => rankAt(position, p) === rank).length;
    const [gone, inView, waste, stock] = groups.map(count);
    return {
      rank,
      gone,
      inView,
      free: count(free),
      waste,
      stock,
      unseen: SUITS - gone - inView - waste - stock,
    };
  });
}

/**
 * Of the cards that the next draw could turn up, how many would pair at once and how many are kings.
 * `of` is 1 when that card has been seen before. Null if a draw would turn up no card.
 * @param {Position} position
 */
export function nextDraw(position) {
  const { stock, rules } = position;
  const next = stock[rules.open_stock ? 1 : 0];
  if (next === undefined) return null;
  // The draw buries the waste's top. From an open stock, the card that it moves there is still in play.
  const staying = [...uncoveredPlaces(position), ...stock.slice(0, rules.open_stock ? 1 : 0)];
  const wanted = staying.map((place) => KING - rankAt(position, place));
  const candidates = position.cards[next]
    ? [rankAt(position, next)]
    : countRanks(position).flatMap(({ rank, unseen }) => Array(unseen).fill(rank));
  return {
    pairs: candidates.filter((rank) => wanted.includes(rank)).length,
    kings: candidates.filter((rank) => rank === KING).length,
    of: candidates.length,
  };
}
