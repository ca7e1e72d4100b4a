// The stock and the wastes, and how cards go round between them. Pure.

import type { Rules } from "../server/protocol";

/** Slots: the stock from its top, and the wastes from left to right, each from its bottom. */
export type Piles = { stock: number[]; wastes: number[][] };

/** Each waste's top, then the stock's where it lies open. */
export function topsOf({ stock, wastes }: Piles, rules: Rules) {
  const tops = wastes.filter((waste) => waste.length).map((waste) => waste[waste.length - 1]);
  return rules.open_stock && stock.length ? [...tops, stock[0]] : tops;
}

export function drawn({ stock, wastes }: Piles, { draw }: Rules): Piles {
  return {
    stock: stock.slice(wastes.length * draw),
    wastes: wastes.map((waste, index) => waste.concat(stock.slice(index * draw, (index + 1) * draw))),
  };
}

export const redealt = ({ wastes }: Piles): Piles => ({
  stock: [...wastes].reverse().flat(),
  wastes: wastes.map(() => []),
});

export function without({ stock, wastes }: Piles, taken: number[]): Piles {
  const rest = (pile: number[]) => pile.filter((slot) => !taken.includes(slot));
  return { stock: rest(stock), wastes: wastes.map(rest) };
}

/** What each draw and redeal brings if nothing is taken, until they run out or repeat themselves. */
export function* turning(start: Piles, rules: Rules, redeals: number) {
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
