// What the solver's page calls cards and their places.

import { RANK_NAMES, rankLabel, SUIT_NAMES } from "../../components/cards/names.js";
import { pileOf } from "../../components/game/words.js";
import { DECK_SIZE, RANKS, rankOf } from "../../engine/cards.js";
import { t } from "../../i18n/messages.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { Slot } from "../../server/protocol.js" */

export const SUITS = [..."cdhs"];

/** @param {(string | null)[]} cells @param {string} start A rank or a whole card. */
export const countOf = (cells, start) => cells.filter((cell) => cell?.startsWith(start)).length;

/** @param {string} cell A card, or a rank alone. */
export const labelOf = (cell) => rankLabel(rankOf(cell)) + cell.slice(1);

/** Numbers stay digits, so that the name holds what the tile shows. @param {string} cell */
export function nameOf(cell) {
  const rank = Number(labelOf(cell[0])) || RANK_NAMES[RANKS.indexOf(cell[0])];
  return cell[1] ? t("{rank} of {suit}", { rank, suit: SUIT_NAMES[SUITS.indexOf(cell[1])] }) : String(rank);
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

/** Where a card lies in a game under way. @param {Position} position @param {number} place */
export function whereabouts(position, place) {
  return position.layout[place] ? nameOfPlace(position.layout, place) : pileOf(position, place);
}
