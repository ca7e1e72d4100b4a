// The stock and the wastes, and how cards go round between them. Pure.

/** @import { Rules } from "../server/protocol.js" */
/**
 * Places: the stock from its top, and the wastes from left to right, each from its bottom.
 * @typedef {{stock: number[], wastes: number[][]}} Piles
 */

/** Each waste's top, then the stock's where it lies open. @param {Piles} piles @param {Rules} rules */
export function topsOf({ stock, wastes }, rules) {
  const tops = wastes.filter((waste) => waste.length).map((waste) => waste[waste.length - 1]);
  return rules.open_stock && stock.length ? [...tops, stock[0]] : tops;
}

/** @param {Piles} piles @param {Rules} rules @returns {Piles} */
export function drawn({ stock, wastes }, { draw }) {
  return {
    stock: stock.slice(wastes.length * draw),
    wastes: wastes.map((waste, index) => waste.concat(stock.slice(index * draw, (index + 1) * draw))),
  };
}

/** @param {Piles} piles @returns {Piles} */
export const redealt = ({ wastes }) => ({
  stock: [...wastes].reverse().flat(),
  wastes: wastes.map(() => []),
});

/** @param {Piles} piles @param {number[]} taken @returns {Piles} */
export function without({ stock, wastes }, taken) {
  const rest = (/** @type {number[]} */ pile) => pile.filter((place) => !taken.includes(place));
  return { stock: rest(stock), wastes: wastes.map(rest) };
}

/**
 * What each draw and redeal brings if nothing is taken, until they run out or repeat themselves.
 * @param {Piles} start @param {Rules} rules @param {number} redeals
 */
export function* turning(start, rules, redeals) {
  const passes = new Set();
  let piles = start;
  while (true) {
    while (piles.stock.length) {
      piles = drawn(piles, rules);
      yield piles;
    }
    piles = redealt(piles);
    if (passes.size === redeals || passes.has(String(piles.stock)) || !piles.stock.length) return;
    passes.add(String(piles.stock));
    yield piles;
  }
}
