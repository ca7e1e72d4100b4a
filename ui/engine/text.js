// A position as the text that the solver reads. Its labels are notation, and stay English. Pure.

import { unseenPlaces } from "./position.js";

/** @import { Slot } from "../server/protocol.js" */
/** @import { Position } from "./position.js" */
/**
 * A cell is a card, a rank alone, `GONE` or `UNKNOWN`. The stock is from its top, and a waste from its bottom.
 * `gone` names cards that are known to have gone.
 * @typedef {{slots: string[], stock: string[], wastes: string[][], pass: number, gone: string[]}} Parts
 */

export const GONE = "--";
export const UNKNOWN = "??";

/** @type {Record<string, string>} */
const LABELS = { reserve: "Reserve: ", column: "Columns: " };

/** @param {Position} position @returns {Parts} */
export function partsOf({ layout, cards, gone, stock, wastes, pass }) {
  const cell = (/** @type {number} */ place) => cards[place] ?? UNKNOWN;
  const slots = layout.map((_, place) => (gone.includes(place) ? GONE : cell(place)));
  const parts = { slots, stock: stock.map(cell), wastes: wastes.map((waste) => waste.map(cell)), pass };
  // With every card known, those that are not listed have gone.
  const hasUnknown = [slots, parts.stock, ...parts.wastes].flat().includes(UNKNOWN);
  return { ...parts, gone: hasUnknown ? gone.flatMap((place) => cards[place] ?? []) : [] };
}

/** @param {Slot[]} layout @param {Parts} parts */
export function textOf(layout, { slots, stock, wastes, pass, gone }) {
  const rows = slots.map((cell, place) => {
    const { area, row, column } = layout[place];
    return column ? ` ${cell}` : `\n${row ? "" : (LABELS[area] ?? "")}${cell}`;
  });
  const lines = [
    rows.join("").trim(),
    ...(wastes.flat().length ? wastes.map((waste) => pileLine("Waste:", waste)) : []),
    wastes.length > 0 && pileLine("Stock:", stock),
    pass > 1 && `Pass: ${pass}`,
    gone.length > 0 && pileLine("Gone:", [...gone].sort()),
  ];
  return lines
    .filter(Boolean)
    .join("\n")
    .replace(/\bT(?=[cdhs]?\b)/g, "10");
}

/** @param {string} label @param {string[]} cells */
function pileLine(label, cells) {
  return [label, ...cells].join(" ").replace(/( \?\?){3,}/g, (run) => ` ?*${run.length / 3}`);
}

/** What a player has seen of a position, even where the device holds every card. @param {Position} position */
export function seenText(position) {
  const unseen = unseenPlaces(position);
  const cards = position.cards.map((card, place) => (unseen.includes(place) ? null : card));
  return textOf(position.layout, partsOf({ ...position, cards }));
}
