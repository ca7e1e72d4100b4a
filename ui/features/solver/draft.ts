// A deal or a position being entered, and the ways to edit it. Pure: every edit gives a new draft.

import { DECK, DECK_SIZE, RANKS, SUITS } from "../../engine/cards";
import { GONE, textOf, UNCOUNTED, UNKNOWN } from "../../engine/text";
import type { Slot } from "../../server/protocol";
import { countOf } from "./names";

/** A card such as `7h`, a rank alone such as `7`, `GONE`, `UNKNOWN`, `UNCOUNTED`, or null while it is empty. */
export type Cell = string | null;
export type Spot = { pile: number; index: number };
/** Of unknown cards. Null if the player does not know it. */
export type Count = number | null;
export type Draft = {
  layout: Slot[];
  /** First the layout's slots with the stock after them, and then each waste. */
  piles: Cell[][];
  /** How many unknown cards lie under those entered for the stock. */
  unknown: Count;
  /** The same for each waste. */
  under: Count[];
  pass: number;
  /** Cards that are known to have gone. They have no tiles. */
  gone: string[];
  /** Cells that may have been misread from a picture. */
  doubts: Spot[];
  cursor: Spot;
};
export type Entered = { cards: Cell[]; wastes?: Cell[][]; pass?: number; gone?: Cell[]; doubts?: Spot[] };

/** Stands in the text for a cell that is still empty. */
export const EMPTY = "_";

/** @param count Of wastes. */
export function draftOf(
  layout: Slot[],
  count: number,
  { cards, wastes = [], pass = 1, gone = [], doubts = [] }: Entered,
): Draft {
  const given = trimmed(cards);
  // In a game with more slots than the last, the uncounted cards stay in the stock.
  while (given.slice(0, layout.length).includes(UNCOUNTED)) given.splice(given.indexOf(UNCOUNTED), 0, null);
  const shown = [layout.length, ...doubts.flatMap(({ pile, index }) => (pile ? [] : [index + 1]))];
  const known = Math.max(...shown, given.length - hiddenIn([...given].reverse()));
  const whole = Array.from({ length: count }, (_, at) => wastes[at] ?? []);
  // A waste's top card keeps its tile, even if it is unknown.
  const hidden = whole.map((waste) => hiddenIn(waste.slice(0, -1)));
  const piles = [given.slice(0, known), ...whole.map((waste, at) => waste.slice(hidden[at]))];
  const draft = {
    layout,
    piles,
    unknown: countIn(given.slice(known)),
    under: whole.map((waste, at) => countIn(waste.slice(0, hidden[at]))),
    pass,
    gone: gone.flatMap((cell) => (isCard(cell) ? [cell] : [])),
    doubts: doubts.filter(({ pile, index }) => piles[pile]?.[index]),
    cursor: { pile: 0, index: 0 },
  };
  return attending(tidy(draft));
}

/** How many of the first cells a count can stand for. */
const hiddenIn = (cells: Cell[]) =>
  cells[0] === UNCOUNTED ? 1 : [...cells, null].findIndex((cell) => cell !== UNKNOWN);
const countIn = (cells: Cell[]) => (cells.includes(UNCOUNTED) ? null : cells.length);
const cellsFor = (count: Count): Cell[] => (count === null ? [UNCOUNTED] : Array(count).fill(UNKNOWN));

export function enteredIn({
  layout,
  piles: [main, ...rest],
  unknown,
  under,
  pass,
  gone,
  doubts,
}: Draft): Entered {
  const cards = main.slice(0, Math.max(layout.length, trimmed(main).length));
  const wastes = rest.map((waste, at) => [...cellsFor(under[at]), ...trimmed(waste)]);
  return { cards: [...cards, ...cellsFor(unknown)], wastes, pass, gone, doubts };
}

export const isSame = (one: Spot, other: Spot) => one.pile === other.pile && one.index === other.index;

const trimmed = (cells: Cell[]) => cells.slice(0, cells.findLastIndex(Boolean) + 1);

export const isCard = (cell: Cell): cell is string =>
  cell !== null && ![GONE, UNKNOWN, UNCOUNTED].includes(cell);

/** How many more cards the stock and the wastes can hold. */
export function roomIn({ layout, piles: [main, ...wastes] }: Draft) {
  const piled = [main.slice(layout.length), ...wastes].flatMap(trimmed);
  return Math.max(0, DECK_SIZE - layout.length - piled.filter((cell) => cell !== UNCOUNTED).length);
}

/** Gives each pile its empty cells, and keeps the cursor and the counts within bounds. */
function tidy(draft: Draft) {
  const piles = draft.piles.map(trimmed).map((cells, pile) => {
    const length = pile ? cells.length + 1 : Math.max(DECK_SIZE, cells.length);
    return Array.from({ length }, (_, index) => cells[index] ?? null);
  });
  const { pile, index } = draft.cursor;
  const cursor = { pile, index: Math.max(0, Math.min(piles[pile].length - 1, index)) };
  let room = roomIn(draft);
  const fitted = (count: Count) => {
    if (count === null) return room ? null : 0;
    const fitting = Math.min(count, room);
    room -= fitting;
    return fitting;
  };
  const under = draft.under.map((count, waste) => (piles[waste + 1].some(Boolean) ? fitted(count) : 0));
  return { ...draft, piles, cursor, under, unknown: fitted(draft.unknown) };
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
export const isPosition = (draft: Draft) =>
  draft.unknown !== 0 || isUnderWay(draft) || draft.piles[0].includes(UNCOUNTED);

export function isUnderWay({ piles: [main, ...wastes], pass }: Draft) {
  return pass > 1 || wastes.flat().some(Boolean) || main.includes(GONE);
}

/**
 * Other apps hide most of the stock and the waste. So once an edit shows that play has begun, their sizes are
 * not known until the player gives them.
 */
export function uncounting(before: Draft, after: Draft) {
  const hasBegun = isUnderWay(after) && !isUnderWay(before);
  const under = after.under.map((count, waste) => (before.piles[waste + 1].some(Boolean) ? count : null));
  return tidy({ ...after, under, unknown: hasBegun ? null : after.unknown });
}

/**
 * The latest answer holds. Another that does not fit with it becomes unknown: one that was cut down to fit could
 * make a game seem lost.
 * @param pile 0 for the stock, or a waste's number.
 */
export function counted(draft: Draft, pile: number, count: Count) {
  const spare = (counts: Count[]) => counts.reduce((room: number, own) => room - (own ?? 0), roomIn(draft));
  const before = [draft.unknown, ...draft.under];
  const after = before.map((own, at) => (at === pile ? count : own));
  const holds = (own: Count) => spare(after) >= 0 && (own !== 0 || spare(before) > 0);
  const [unknown, ...under] = after.map((own, at) => (at === pile || holds(own) ? own : null));
  return tidy({ ...draft, unknown, under });
}

export const isDoubted = ({ doubts }: Draft, spot: Spot) => doubts.some((other) => isSame(spot, other));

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
  moved(draft, gapsIn(draft)[0] ?? draft.doubts[0] ?? surplusIn(draft).at(-1) ?? draft.cursor);

export const moved = (draft: Draft, { pile, index }: Spot) => tidy({ ...draft, cursor: { pile, index } });

/**
 * With other cells in the cursor's pile. The names of cards that have gone are dropped if they no longer fit.
 * @param whither The new index of one of its cells, or -1 if it has been replaced.
 */
function refilled(draft: Draft, cells: Cell[], whither: (index: number) => number) {
  const doubts = draft.doubts.map((spot) =>
    spot.pile === draft.cursor.pile ? { ...spot, index: whither(spot.index) } : spot,
  );
  const next = tidy({
    ...draft,
    doubts: doubts.filter(({ index }) => index >= 0),
    piles: draft.piles.map((own, at) => (at === draft.cursor.pile ? cells : own)),
  });
  const inPlay = next.piles.flat().filter((cell) => cell && cell !== GONE && cell !== UNCOUNTED);
  const all = [...inPlay, ...next.gone];
  const unseen = [next.unknown, ...next.under].reduce((sum: number, count) => sum + (count ?? 0), 0);
  const fits = all.length + unseen <= DECK_SIZE && [...RANKS].every((rank) => countOf(all, rank) <= 4);
  return fits ? next : { ...next, gone: [] };
}

function replaced(draft: Draft, index: number, cell: Cell) {
  const cells = [...draft.piles[draft.cursor.pile]].fill(cell, index, index + 1);
  return refilled(draft, cells, (at) => (at === index ? -1 : at));
}

/**
 * Fills the cursor's cell and moves to the next that is in doubt or empty, so a correction returns to where entry
 * stopped.
 */
export function enter(draft: Draft, cell: string) {
  const { pile, index } = draft.cursor;
  if (cell === GONE && (pile || index >= draft.layout.length)) return EDITS.remove(draft);
  const next = replaced(draft, index, cell);
  if (draft.doubts.length) return attending(next);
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
    return moved(replaced(draft, last, null), { pile, index: last });
  },
  insert(draft) {
    const { pile, index } = draft.cursor;
    const gap = draft.piles[pile].indexOf(null, index);
    const rest = draft.piles[pile].filter((_, at) => at !== gap);
    const whither = (at: number) => (at >= index && (gap < 0 || at < gap) ? at + 1 : at);
    return refilled(draft, [...rest.slice(0, index), null, ...rest.slice(index)], whither);
  },
  remove(draft) {
    const { pile, index } = draft.cursor;
    const rest = draft.piles[pile].filter((_, at) => at !== index);
    return attending(refilled(draft, rest, (at) => (at === index ? -1 : at - Number(at > index))));
  },
  clear: ({ layout, piles }) => draftOf(layout, piles.length - 1, { cards: [] }),
  restUnknown: (draft) => counted(draft, 0, DECK_SIZE),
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
