// A position as the board is handed it: the rules worked out, and the labels written.

import { DECK_SIZE } from "../../engine/cards.js";
import { awaitsCard, coversOf, stockMove, takesOf } from "../../engine/position.js";
import { describeCard, describePass, describeStock, stockCaption } from "./words.js";

/** @import { InWaste, Scene, Spot } from "../../board/board.js" */
/** @import { Position } from "../../engine/position.js" */

const BURIED_IN_SIGHT = 2;

/** @param {Position} position @returns {Scene} */
export function sceneOf(position) {
  return {
    layout: position.layout,
    openStock: position.rules.open_stock,
    wastes: position.rules.wastes,
    fan: position.rules.draw,
    cards: Array.from({ length: DECK_SIZE }, (_, place) => {
      const inWaste = whereInWaste(position, place);
      const spot = spotOf(position, place, inWaste);
      const inPlay = spot === "laid" || spot === "top" || spot === "open";
      return {
        spot,
        inWaste,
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

/**
 * As many cards as a draw turns are always spread out, so taking the top one brings another into the fan.
 * @param {Position} position @param {number} place @returns {InWaste | null}
 */
function whereInWaste({ rules, wastes }, place) {
  const waste = wastes.findIndex((pile) => pile.includes(place));
  if (waste < 0) return null;
  const { length } = wastes[waste];
  const depth = length - 1 - wastes[waste].indexOf(place);
  return { waste, depth, fan: Math.max(0, Math.min(rules.draw, length) - 1 - depth) };
}

/** @param {Position} position @param {number} place @param {InWaste | null} inWaste @returns {Spot} */
function spotOf({ rules, layout, gone, stock }, place, inWaste) {
  if (gone.includes(place)) return "gone";
  if (place < layout.length) return "laid";
  if (!inWaste) return rules.open_stock && stock[0] === place ? "open" : "stock";
  if (inWaste.depth < rules.draw) return inWaste.depth ? "fanned" : "top";
  return inWaste.depth < rules.draw + BURIED_IN_SIGHT ? "buried" : "deep";
}
