// A position as the board is handed it: the rules worked out, and the labels written.

import type { InWaste, Scene, Spot } from "../../board/board";
import { DECK_SIZE } from "../../engine/cards";
import { awaitsCard, coversOf, type Position, stockMove, takesOf } from "../../engine/position";
import { describeCard, describePass, describeStock, stockCaption } from "./words";

const BURIED_IN_SIGHT = 2;

export function sceneOf(position: Position): Scene {
  return {
    layout: position.layout,
    openStock: position.rules.open_stock,
    wastes: position.rules.wastes,
    fan: position.rules.draw,
    cards: Array.from({ length: DECK_SIZE }, (_, slot) => {
      const inWaste = whereInWaste(position, slot);
      const spot = spotOf(position, slot, inWaste);
      const inPlay = spot === "laid" || spot === "top" || spot === "open";
      return {
        spot,
        inWaste,
        face: position.cards[slot] ?? null,
        covers: spot === "laid" ? coversOf(position, slot) : [],
        label: inPlay ? describeCard(position, slot) : null,
      };
    }),
    takes: takesOf(position),
    stock: {
      count: position.stock.length,
      badge: position.unsure === "stock" ? "?" : String(position.stock.length),
      move: stockMove(position),
      awaitsCard: awaitsCard(position),
      label: describeStock(position),
      caption: stockCaption(position),
      pass: describePass(position),
    },
  };
}

/** As many cards as a draw turns are always spread out, so taking the top one brings another into the fan. */
function whereInWaste({ rules, wastes }: Position, slot: number): InWaste | null {
  const waste = wastes.findIndex((pile) => pile.includes(slot));
  if (waste < 0) return null;
  const { length } = wastes[waste];
  const depth = length - 1 - wastes[waste].indexOf(slot);
  return { waste, depth, fan: Math.max(0, Math.min(rules.draw, length) - 1 - depth) };
}

function spotOf({ rules, layout, gone, stock }: Position, slot: number, inWaste: InWaste | null): Spot {
  if (gone.includes(slot)) return "gone";
  if (slot < layout.length) return "laid";
  if (!inWaste) return rules.open_stock && stock[0] === slot ? "open" : "stock";
  if (inWaste.depth < rules.draw) return inWaste.depth ? "fanned" : "top";
  return inWaste.depth < rules.draw + BURIED_IN_SIGHT ? "buried" : "deep";
}
