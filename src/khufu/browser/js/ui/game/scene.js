// A position as the board is handed it: the rules worked out, and the labels written.

import { DECK_SIZE } from "../../engine/cards.js";
import { awaitsCard, coversOf, stockMove, takesOf } from "../../engine/position.js";
import { describeCard, describePass, describeStock, stockCaption } from "./words.js";

/** @import { Scene, Spot } from "../../board/board.js" */
/** @import { Position } from "../../engine/position.js" */

const BURIED_IN_SIGHT = 2;

/** @param {Position} position @returns {Scene} */
export function sceneOf(position) {
  return {
    layout: position.layout,
    openStock: position.rules.open_stock,
    cards: Array.from({ length: DECK_SIZE }, (_, place) => {
      const spot = spotOf(position, place);
      const inPlay = spot === "laid" || spot === "top" || spot === "open";
      return {
        spot,
        face: position.cards[place] ?? null,
        covers: spot === "laid" ? coversOf(position, place) : [],
        label: inPlay ? describeCard(position, place) : null,
      };
    }),
    takes: takesOf(position),
    stock: {
      count: position.stock.length,
      move: stockMove(position),
      awaitsCard: awaitsCard(position),
      label: describeStock(position),
      caption: stockCaption(position),
      pass: describePass(position),
    },
  };
}

/** @param {Position} position @param {number} place @returns {Spot} */
function spotOf({ rules, layout, gone, stock, wastes }, place) {
  if (gone.includes(place)) return "gone";
  if (place < layout.length) return "laid";
  const waste = wastes.find((pile) => pile.includes(place)) ?? [];
  const depth = waste.length - 1 - waste.indexOf(place);
  if (depth < waste.length) return depth === 0 ? "top" : depth <= BURIED_IN_SIGHT ? "buried" : "deep";
  return rules.open_stock && stock[0] === place ? "open" : "stock";
}
