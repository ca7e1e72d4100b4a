// A deal or a position being entered, and the ways to edit it. Pure: every edit gives a new draft.

import { DECK, DECK_SIZE, RANKS, SUITS } from "../../engine/cards";
import { GONE, textOf, UNKNOWN } from "../../engine/text";
import type { Slot } from "../../server/protocol";
import { countOf } from "./names";

/** A card such as `7h`, a rank alone such as `7`, `GONE`, `UNKNOWN`, or null while it is empty. */
export type Cell = string | null;
export type Spot = { pile: number; index: number };
export type Draft = {
  layout: Slot[];
  /** First the layout's slots with the stock after them, and then each waste. */
  piles: Cell[][];
  /** How many unknown cards lie under those entered for the stock. */
  unknown: number;
  pass: number;
  /** Cards that are known to have gone. They have no tiles. */
  gone: string[];
  cursor: Spot;
};
export type Entered = { cards: Cell[]; wastes?: Cell[][]; pass?: number; gone?: Cell[] };

/** Stands in the text for a cell that is still empty. */
export const EMPTY = "_";

/** @param count Of wastes. */
export function draftOf(
  layout: Slot[],
  count: number,
  { cards, wastes = [], pass = 1, gone = [] }: Entered,
): Draft {
  const given = trimmed(cards);
  const known = Math.max(layout.length, given.findLastIndex((cell) => cell !== UNKNOWN) + 1);
  const piles = [given.slice(0, known), ...Array.from({ length: count }, (_, at) => wastes[at] ?? [])];
  const unknown = Math.max(0, given.length - known);
  const named = gone.flatMap((cell) => (isCard(cell) ? [cell] : []));
  return attending(tidy({ layout, piles, unknown, pass, gone: named, cursor: { pile: 0, index: 0 } }));
}

export function enteredIn({ layout, piles: [main, ...wastes], unknown, pass, gone }: Draft): Entered {
  const cards = main.slice(0, Math.max(layout.length, trimmed(main).length));
  return { cards: [...cards, ...Array(unknown).fill(UNKNOWN)], wastes: wastes.map(trimmed), pass, gone };
}

export const isSame = (one: Spot, other: Spot) => one.pile === other.pile && one.index === other.index;

const trimmed = (cells: Cell[]) => cells.slice(0, cells.findLastIndex(Boolean) + 1);

export const isCard = (cell: Cell): cell is string => cell !== null && cell !== GONE && cell !== UNKNOWN;

/** How many more cards the stock and the wastes can hold. */
export function roomIn({ layout, piles: [main, ...wastes] }: Draft) {
  const piled = [main.slice(layout.length), ...wastes].flatMap(trimmed);
  return Math.max(0, DECK_SIZE - layout.length - piled.length);
}

/** Gives each pile its empty cells, and keeps the cursor and the counts within bounds. */
function tidy(draft: Draft) {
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
 */
export function settled({ layout, piles: [entered, ...wastes], gone }: Draft) {
  const main = [...entered];
  for (const [slot, laid] of layout.entries())
    if (main[slot] === GONE) for (const cover of laid.covered_by) main[cover] ??= GONE;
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

export const hasSuits = (cells: Cell[]) => cells.some((cell) => isCard(cell) && cell[1]);

/** Whether anything shows that this is not a whole deal, so that the stock may be short. */
export function isPosition({ piles: [main, ...wastes], unknown, pass }: Draft) {
  return unknown > 0 || pass > 1 || wastes.flat().some(Boolean) || main.includes(GONE);
}

/** The cells that have to be filled. */
export function gapsIn(draft: Draft): Spot[] {
  const due = isPosition(draft) ? draft.layout.length : DECK_SIZE;
  return settled(draft).flatMap((cells, pile) => {
    const end = Math.max(trimmed(cells).length, pile ? 0 : due);
    return cells.slice(0, end).flatMap((cell, index) => (cell ? [] : [{ pile, index }]));
  });
}

/** The cells of a card that is doubled or, failing that, of a rank with more than four. */
export function surplusIn(draft: Draft) {
  const piles = settled(draft);
  const cards = piles.flat().filter(isCard);
  const doubled = cards.filter((cell) => cell[1] && countOf(cards, cell) > 1);
  const isWrong = (cell: string) =>
    countOf(doubled, cell[0]) ? doubled.includes(cell) : countOf(cards, cell[0]) > SUITS.length;
  return piles.flatMap((cells, pile) =>
    cells.flatMap((cell, index) => (isCard(cell) && isWrong(cell) ? [{ pile, index, cell }] : [])),
  );
}

/** What a whole deal lacks. */
export function missingFrom(cells: Cell[]) {
  if (hasSuits(cells)) return DECK.filter((card) => !cells.includes(card));
  return [...RANKS].flatMap((rank) => SUITS.slice(countOf(cells, rank)).map(() => rank));
}

/** With the cursor on the first cell that needs attention. */
export const attending = (draft: Draft) =>
  moved(draft, gapsIn(draft)[0] ?? surplusIn(draft).at(-1) ?? draft.cursor);

export const moved = (draft: Draft, { pile, index }: Spot) => tidy({ ...draft, cursor: { pile, index } });

/** With other cells in the cursor's pile. The names of cards that have gone are dropped if they no longer fit. */
function refilled(draft: Draft, cells: Cell[]) {
  const next = tidy({
    ...draft,
    piles: draft.piles.map((own, at) => (at === draft.cursor.pile ? cells : own)),
  });
  const inPlay = next.piles.flat().filter((cell) => cell && cell !== GONE);
  const all = [...inPlay, ...next.gone];
  const fits = all.length + next.unknown <= DECK_SIZE && [...RANKS].every((rank) => countOf(all, rank) <= 4);
  return fits ? next : { ...next, gone: [] };
}

/** Fills the cursor's cell and moves to the next empty one, so a correction returns to where entry stopped. */
export function enter(draft: Draft, cell: string) {
  const { pile, index } = draft.cursor;
  if (cell === GONE && (pile || index >= draft.layout.length)) return EDITS.remove(draft);
  const next = refilled(draft, [...draft.piles[pile]].fill(cell, index, index + 1));
  const cells = settled(next)[pile];
  const empty = [cells.indexOf(null, index), cells.indexOf(null)].find((at) => at >= 0);
  return moved(next, { pile, index: empty ?? index });
}

export const EDITS: Record<string, (draft: Draft) => Draft> = {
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

export function textIn(draft: Draft) {
  const { layout, piles, pass, gone } = draft;
  if (!piles.flat().some(Boolean)) return "";
  const { cards, wastes = [] } = enteredIn({ ...draft, piles: settled(draft) });
  const [main, ...rest] = [cards, ...wastes].map((cells) => cells.map((cell) => cell ?? EMPTY));
  const [slots, stock] = [main.slice(0, layout.length), main.slice(layout.length)];
  return textOf(layout, { slots, stock, wastes: rest, pass, gone });
}
