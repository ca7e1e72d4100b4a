// A position as the text that the solver reads. Its labels are notation, and stay English. Pure.

import type { Slot } from "../server/protocol";
import { type Position, unseenSlots } from "./position";

/**
 * A cell is a card, a rank alone, `GONE`, `UNKNOWN` or `UNCOUNTED`. The stock is from its top, and a waste from its bottom.
 * `gone` names cards that are known to have gone.
 */
type Parts = { slots: string[]; stock: string[]; wastes: string[][]; pass: number; gone: string[] };

export const GONE = "--";
export const UNKNOWN = "??";
/** Any number of unknown cards in a pile, or none. */
export const UNCOUNTED = "?*";

const LABELS: Record<string, string> = { reserve: "Reserve: ", column: "Columns: " };

export function partsOf({ layout, cards, gone, stock, wastes, pass }: Position): Parts {
  const cell = (slot: number) => cards[slot] ?? UNKNOWN;
  const slots = layout.map((_, slot) => (gone.includes(slot) ? GONE : cell(slot)));
  const parts = { slots, stock: stock.map(cell), wastes: wastes.map((waste) => waste.map(cell)), pass };
  // With every card known, those that are not listed have gone.
  const hasUnknown = [slots, parts.stock, ...parts.wastes].flat().includes(UNKNOWN);
  return { ...parts, gone: hasUnknown ? gone.flatMap((slot) => cards[slot] ?? []) : [] };
}

export function textOf(layout: Slot[], { slots, stock, wastes, pass, gone }: Parts) {
  const rows = slots.map((cell, slot) => {
    const { area, row, column } = layout[slot];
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

function pileLine(label: string, cells: string[]) {
  // A number alone could be a count, so a card that has gone keeps it company.
  const isLone = cells.length === 1 && /^[2-9T]$/.test(cells[0]);
  return [label, ...cells, ...(isLone ? [GONE] : [])]
    .join(" ")
    .replace(/( \?\?){3,}/g, (run) => ` ?*${run.length / 3}`);
}

/** What a player has seen of a position, even where the device holds every card. */
export function seenText(position: Position) {
  const unseen = unseenSlots(position);
  const cards = position.cards.map((card, slot) => (unseen.includes(slot) ? null : card));
  return textOf(position.layout, partsOf({ ...position, cards }));
}
