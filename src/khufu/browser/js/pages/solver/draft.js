// A deal being entered, and the ways to edit it. Pure: every edit gives a new draft.

import { DECK_SIZE, rankOf } from "../../engine/cards.js";
import { t } from "../../i18n/messages.js";
import { rankLabel } from "../../ui/cards/names.js";

/** @import { Slot } from "../../protocol.js" */
/**
 * A cell is a card such as `7h`, a rank alone such as `7`, or null. Cells past the 52nd are cards too many.
 * @typedef {string | null} Cell
 * @typedef {{cells: Cell[], cursor: number}} Draft
 * @typedef {{area: string, places: number[]}} Row
 */

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."cdhs"];
const ROW_OF_STOCK = 8;

/** @param {Cell[]} given @param {number} [cursor] By default, the first place that needs attention. */
export function draftOf(given, cursor) {
  const length = Math.max(DECK_SIZE, given.findLastIndex(Boolean) + 1);
  const cells = Array.from({ length }, (_, place) => given[place] ?? null);
  const wanted = cursor ?? (cells.includes(null) ? cells.indexOf(null) : (surplusIn(cells).at(-1) ?? 0));
  return { cells, cursor: Math.max(0, Math.min(length - 1, wanted)) };
}

/** Fills the cursor's cell and moves to the next empty one, so a correction returns to where entry stopped.
 * @param {Draft} draft @param {string} rank */
export function enter({ cells, cursor }, rank) {
  const next = [...cells].fill(rank, cursor, cursor + 1);
  return draftOf(
    next,
    [next.indexOf(null, cursor), next.indexOf(null), cursor].find((place) => place >= 0),
  );
}

/** @type {Record<string, (draft: Draft) => Draft>} */
export const EDITS = {
  erase({ cells, cursor }) {
    const place = cells[cursor] ? cursor : Math.max(0, cursor - 1);
    return draftOf([...cells].fill(null, place, place + 1), place);
  },
  insert({ cells, cursor }) {
    const gap = cells.indexOf(null, cursor);
    const rest = cells.filter((_, place) => place !== gap);
    return draftOf([...rest.slice(0, cursor), null, ...rest.slice(cursor)], cursor);
  },
  remove({ cells, cursor }) {
    const rest = cells.filter((_, place) => place !== cursor);
    return draftOf(rest, rest.includes(null) || rest.length < DECK_SIZE ? undefined : cursor);
  },
  clear: () => draftOf([]),
};

/** @param {Cell[]} cells */
export const hasSuits = (cells) => cells.some((cell) => cell?.[1]);

/** Where other cards have suits, a rank that was tapped in takes a suit that is left. @param {Cell[]} cells */
export function withSuitsFilled(cells) {
  if (!hasSuits(cells)) return cells;
  const used = new Set(cells);
  return cells.map((cell) => {
    if (cell?.length !== 1) return cell;
    const card = SUITS.map((suit) => cell + suit).find((each) => !used.has(each)) ?? cell;
    used.add(card);
    return card;
  });
}

/** @param {Cell[]} cells @param {string} start A rank or a whole card. */
export const countOf = (cells, start) => cells.filter((cell) => cell?.startsWith(start)).length;

/** The places of a card that is doubled or, failing that, of a rank with more than four. @param {Cell[]} cells */
export function surplusIn(cells) {
  const doubled = cells.filter((cell) => cell?.[1] && countOf(cells, cell) > 1);
  return [...cells.keys()].filter((place) => {
    const cell = cells[place];
    if (!cell) return false;
    return countOf(doubled, cell[0]) ? doubled.includes(cell) : countOf(cells, cell[0]) > SUITS.length;
  });
}

/** @param {Cell[]} cells */
export function missingFrom(cells) {
  if (hasSuits(cells)) return RANKS.flatMap((r) => SUITS.map((s) => r + s)).filter((c) => !cells.includes(c));
  return RANKS.flatMap((rank) => SUITS.slice(countOf(cells, rank)).map(() => rank));
}

/** @param {string} cell */
export const labelOf = (cell) => rankLabel(rankOf(cell)) + cell.slice(1);

/** The places, a row at a time as they are shown. @param {Slot[]} layout @param {number} count */
export function rowsOf(layout, count) {
  /** @type {Row[]} */
  const rows = [];
  for (let place = 0; place < count; place++) {
    const area = layout[place]?.area ?? (place < DECK_SIZE ? "stock" : "extra");
    const last = rows.at(-1);
    const fits = layout[place] ? layout[place].column > 0 : last && last.places.length < ROW_OF_STOCK;
    if (last?.area === area && fits) last.places.push(place);
    else rows.push({ area, places: [place] });
  }
  return rows;
}

/** Such as "row 3, card 2". @param {Slot[]} layout @param {number} place */
export function nameOfPlace(layout, place) {
  const slot = layout[place];
  if (place >= DECK_SIZE) return t("one too many");
  if (!slot) return t("stock card {number}", { number: place - layout.length + 1 });
  const [row, column] = [slot.row + 1, slot.column + 1];
  if (slot.area === "reserve") return t("reserve {number}", { number: column });
  if (slot.area === "column") return t("column {column}, card {number}", { column, number: row });
  const isApex = !slot.row && layout[1].row > 0;
  return isApex ? t("top card") : t("row {row}, card {number}", { row, number: column });
}

/** The cells as a typed deal, with `?` where one is empty. @param {Cell[]} cells @param {Slot[]} layout */
export function textOf(cells, layout) {
  if (!cells.some(Boolean)) return "";
  const words = withSuitsFilled(cells).map((cell) => (cell ? labelOf(cell) : "?"));
  return [words.slice(0, layout.length), words.slice(layout.length)]
    .map((part) => part.join(" "))
    .join("\n")
    .trim();
}
