// A deal or a position being entered, and the ways to edit it. Pure: every edit gives a new draft.

import { DECK_SIZE, RANKS } from "../../engine/cards.js";
import { GONE, textOf, UNKNOWN } from "../../engine/text.js";
import { countOf, SUITS } from "./places.js";

/** @import { Slot } from "../../server/protocol.js" */
/**
 * A card such as `7h`, a rank alone such as `7`, `GONE`, `UNKNOWN`, or null while it is empty.
 * @typedef {string | null} Cell
 * @typedef {{pile: number, index: number}} Spot
 * @typedef {object} Draft
 * @property {Slot[]} layout
 * @property {Cell[][]} piles First the layout's slots with the stock after them, and then each waste.
 * @property {number} unknown How many unknown cards lie under those entered for the stock.
 * @property {number} pass
 * @property {string[]} gone Cards that are known to have gone. They have no tiles.
 * @property {Spot} cursor
 * @typedef {{cards: Cell[], wastes?: Cell[][], pass?: number, gone?: Cell[]}} Entered
 */

/** Stands in the text for a cell that is still empty. */
export const EMPTY = "_";

/** @param {Slot[]} layout @param {number} count Of wastes. @param {Entered} entered @returns {Draft} */
export function draftOf(layout, count, { cards, wastes = [], pass = 1, gone = [] }) {
  const given = trimmed(cards);
  const known = Math.max(layout.length, given.findLastIndex((cell) => cell !== UNKNOWN) + 1);
  const piles = [given.slice(0, known), ...Array.from({ length: count }, (_, at) => wastes[at] ?? [])];
  const unknown = Math.max(0, given.length - known);
  const named = gone.flatMap((cell) => (isCard(cell) ? [cell] : []));
  return attending(tidy({ layout, piles, unknown, pass, gone: named, cursor: { pile: 0, index: 0 } }));
}

/** @param {Draft} draft @returns {Entered} */
export function enteredIn({ layout, piles: [main, ...wastes], unknown, pass, gone }) {
  const cards = main.slice(0, Math.max(layout.length, trimmed(main).length));
  return { cards: [...cards, ...Array(unknown).fill(UNKNOWN)], wastes: wastes.map(trimmed), pass, gone };
}

/** @param {Spot} one @param {Spot} other */
export const isSame = (one, other) => one.pile === other.pile && one.index === other.index;

/** @param {Cell[]} cells */
const trimmed = (cells) => cells.slice(0, cells.findLastIndex(Boolean) + 1);

/** @param {Cell} cell @returns {cell is string} */
export const isCard = (cell) => cell !== null && cell !== GONE && cell !== UNKNOWN;

/** How many more cards the stock and the wastes can hold. @param {Draft} draft */
export function roomIn({ layout, piles: [main, ...wastes] }) {
  const piled = [main.slice(layout.length), ...wastes].flatMap(trimmed);
  return Math.max(0, DECK_SIZE - layout.length - piled.length);
}

/** Gives each pile its empty cells, and keeps the cursor and the counts within bounds. @param {Draft} draft */
function tidy(draft) {
  const piles = draft.piles.map(trimmed).map((cells, pile) => {
    const length = pile ? cells.length + 1 : Math.max(DECK_SIZE, cells.length);
    return Array.from({ length }, (_, index) => cells[index] ?? null);
  });
  const { pile, index } = draft.cursor;
  const cursor = { pile, index: Math.max(0, Math.min(piles[pile].length - 1, index)) };
  return { ...draft, piles, cursor, unknown: Math.max(0, Math.min(draft.unknown, roomIn(draft))) };
}

/**
 * The piles as they show. Whatever lay on a card that has gone has gone too, and where other cards have suits,
 * a rank that was tapped in takes a suit that is left.
 * @param {Draft} draft
 */
export function settled({ layout, piles: [entered, ...wastes], gone }) {
  const main = [...entered];
  for (const [place, slot] of layout.entries())
    if (main[place] === GONE) for (const cover of slot.covered_by) main[cover] ??= GONE;
  const used = new Set([...main, ...wastes.flat(), ...gone]);
  if (!hasSuits([...used])) return [main, ...wastes];
  return [main, ...wastes].map((cells) =>
    cells.map((cell) => {
      if (cell?.length !== 1) return cell;
      const card = SUITS.map((suit) => cell + suit).find((each) => !used.has(each)) ?? cell;
      used.add(card);
      return card;
    }),
  );
}

/** @param {Cell[]} cells */
export const hasSuits = (cells) => cells.some((cell) => isCard(cell) && cell[1]);

/** Whether anything shows that this is not a whole deal, so that the stock may be short. @param {Draft} draft */
export function isPosition({ piles: [main, ...wastes], unknown, pass }) {
  return unknown > 0 || pass > 1 || wastes.flat().some(Boolean) || main.includes(GONE);
}

/** The cells that have to be filled. @param {Draft} draft @returns {Spot[]} */
export function gapsIn(draft) {
  const due = isPosition(draft) ? draft.layout.length : DECK_SIZE;
  return settled(draft).flatMap((cells, pile) => {
    const end = Math.max(trimmed(cells).length, pile ? 0 : due);
    return cells.slice(0, end).flatMap((cell, index) => (cell ? [] : [{ pile, index }]));
  });
}

/** The cells of a card that is doubled or, failing that, of a rank with more than four. @param {Draft} draft */
export function surplusIn(draft) {
  const piles = settled(draft);
  const cards = piles.flat().filter(isCard);
  const doubled = cards.filter((cell) => cell[1] && countOf(cards, cell) > 1);
  /** @param {string} cell */
  const isWrong = (cell) =>
    countOf(doubled, cell[0]) ? doubled.includes(cell) : countOf(cards, cell[0]) > SUITS.length;
  return piles.flatMap((cells, pile) =>
    cells.flatMap((cell, index) => (isCard(cell) && isWrong(cell) ? [{ pile, index, cell }] : [])),
  );
}

/** What a whole deal lacks. @param {Cell[]} cells */
export function missingFrom(cells) {
  const deck = [...RANKS].flatMap((rank) => SUITS.map((suit) => rank + suit));
  if (hasSuits(cells)) return deck.filter((card) => !cells.includes(card));
  return [...RANKS].flatMap((rank) => SUITS.slice(countOf(cells, rank)).map(() => rank));
}

/** With the cursor on the first cell that needs attention. @param {Draft} draft */
export const attending = (draft) => moved(draft, gapsIn(draft)[0] ?? surplusIn(draft).at(-1) ?? draft.cursor);

/** @param {Draft} draft @param {Spot} spot */
export const moved = (draft, { pile, index }) => tidy({ ...draft, cursor: { pile, index } });

/**
 * With other cells in the cursor's pile. The names of cards that have gone are dropped if they no longer fit.
 * @param {Draft} draft @param {Cell[]} cells
 */
function refilled(draft, cells) {
  const next = tidy({
    ...draft,
    piles: draft.piles.map((own, at) => (at === draft.cursor.pile ? cells : own)),
  });
  const inPlay = next.piles.flat().filter((cell) => cell && cell !== GONE);
  const all = [...inPlay, ...next.gone];
  const fits = all.length + next.unknown <= DECK_SIZE && [...RANKS].every((rank) => countOf(all, rank) <= 4);
  return fits ? next : { ...next, gone: [] };
}

/**
 * Fills the cursor's cell and moves to the next empty one, so a correction returns to where entry stopped.
 * @param {Draft} draft @param {string} cell
 */
export function enter(draft, cell) {
  const { pile, index } = draft.cursor;
  if (cell === GONE && (pile || index >= draft.layout.length)) return EDITS.remove(draft);
  const next = refilled(draft, [...draft.piles[pile]].fill(cell, index, index + 1));
  const cells = settled(next)[pile];
  const empty = [cells.indexOf(null, index), cells.indexOf(null)].find((at) => at >= 0);
  return moved(next, { pile, index: empty ?? index });
}

/** @type {Record<string, (draft: Draft) => Draft>} */
export const EDITS = {
  gone: (draft) => enter(draft, GONE),
  unknown: (draft) => enter(draft, UNKNOWN),
  erase(draft) {
    const { pile, index } = draft.cursor;
    const cells = draft.piles[pile];
    const last = Math.max(0, cells.slice(0, index + 1).findLastIndex(Boolean));
    return moved(refilled(draft, [...cells].fill(null, last, last + 1)), { pile, index: last });
  },
  insert(draft) {
    const { pile, index } = draft.cursor;
    const gap = draft.piles[pile].indexOf(null, index);
    const rest = draft.piles[pile].filter((_, at) => at !== gap);
    return refilled(draft, [...rest.slice(0, index), null, ...rest.slice(index)]);
  },
  remove(draft) {
    const { pile, index } = draft.cursor;
    const rest = draft.piles[pile].filter((_, at) => at !== index);
    return attending(refilled(draft, rest));
  },
  clear: ({ layout, piles }) => draftOf(layout, piles.length - 1, { cards: [] }),
  restUnknown: (draft) => tidy({ ...draft, unknown: DECK_SIZE }),
  fewer: (draft) => tidy({ ...draft, unknown: draft.unknown - 1 }),
  more: (draft) => tidy({ ...draft, unknown: draft.unknown + 1 }),
  earlierPass: (draft) => ({ ...draft, pass: Math.max(1, draft.pass - 1) }),
  laterPass: (draft) => ({ ...draft, pass: draft.pass + 1 }),
};

/** @param {Draft} draft */
export function textIn(draft) {
  const { layout, piles, pass, gone } = draft;
  if (!piles.flat().some(Boolean)) return "";
  const { cards, wastes = [] } = enteredIn({ ...draft, piles: settled(draft) });
  const [main, ...rest] = [cards, ...wastes].map((cells) => cells.map((cell) => cell ?? EMPTY));
  const [slots, stock] = [main.slice(0, layout.length), main.slice(layout.length)];
  return textOf(layout, { slots, stock, wastes: rest, pass, gone });
}
