// What the solver's page calls cards and their places.

import { RANK_NAMES, rankLabel, SUIT_NAMES } from "../../components/cards/names";
import { pileOf } from "../../components/game/words";
import { DECK_SIZE, RANKS, rankOf, SUITS } from "../../engine/cards";
import type { Position } from "../../engine/position";
import { t } from "../../i18n/messages";
import type { Slot } from "../../server/protocol";

/** @param start A rank or a whole card. */
export const countOf = (cells: (string | null)[], start: string) =>
  cells.filter((cell) => cell?.startsWith(start)).length;

/** @param cell A card, or a rank alone. */
export const labelOf = (cell: string) => rankLabel(rankOf(cell)) + cell.slice(1);

/** Numbers stay digits, so that the name holds what the tile shows. */
export function nameOf(cell: string) {
  const rank = Number(labelOf(cell[0])) || RANK_NAMES[RANKS.indexOf(cell[0])];
  return cell[1] ? t("{rank} of {suit}", { rank, suit: SUIT_NAMES[SUITS.indexOf(cell[1])] }) : String(rank);
}

/** Such as "row 3, card 2". */
export function nameOfSlot(layout: Slot[], slot: number) {
  const laid = layout[slot];
  if (slot >= DECK_SIZE) return t("one too many");
  if (!laid) return t("stock card {number}", { number: slot - layout.length + 1 });
  const [row, column] = [laid.row + 1, laid.column + 1];
  if (laid.area === "reserve") return t("reserve {number}", { number: column });
  if (laid.area === "column") return t("column {column}, card {number}", { column, number: row });
  const isApex = !laid.row && layout[1].row > 0;
  return isApex ? t("top card") : t("row {row}, card {number}", { row, number: column });
}

/** Where a card lies in a game under way. */
export function whereabouts(position: Position, slot: number) {
  return position.layout[slot] ? nameOfSlot(position.layout, slot) : pileOf(position, slot);
}
