// A position whose stock or wastes hold an unknown number of unknown cards. Pure.
//
// The rules and the board need cards to work on, so such a pile borrows slots that nothing is known of.
// Its text still says "any number", and the player is asked whether a borrowed card is really there.

import { SUITS } from "../../engine/cards";
import { without } from "../../engine/piles";
import type { Position } from "../../engine/position";
import { partsOf, UNCOUNTED } from "../../engine/text";
import type { Cell, Entered } from "./draft";

export type Uncounted = {
  /** How many of the stock's cards lie under its uncounted ones. Null if it has none. */
  stock: number | null;
  /** Whether each waste has some at its bottom. */
  wastes: boolean[];
  /** The slots that stand in for them. */
  borrowed: number[];
};
type Held = { position: Position; uncounted: Uncounted };

export const hasUncounted = ({ stock, wastes }: Uncounted) => stock !== null || wastes.includes(true);

/** A card of this rank that is not known to be anywhere. */
export const unusedCard = (cards: Cell[], rank: string) =>
  SUITS.map((suit) => rank + suit).find((each) => !cards.includes(each));

/** The server's position, without whatever it put in the place of the uncounted cards that were entered. */
export function heldAs(position: Position, { cards: entered, wastes = [], gone = [] }: Entered): Held {
  const stock = entered.slice(position.layout.length);
  const after = (cells: Cell[]) => cells.length - 1 - cells.lastIndexOf(UNCOUNTED);
  const uncounted = {
    stock: stock.includes(UNCOUNTED) ? after(stock) : null,
    wastes: wastes.map((waste) => waste.includes(UNCOUNTED)),
    borrowed: [],
  };
  if (!hasUncounted(uncounted)) return { position, uncounted };
  const between = (slots: number[], cells: Cell[], from: number) =>
    cells.includes(UNCOUNTED) ? slots.slice(from, slots.length - after(cells)) : [];
  const bare = returned(position, [
    ...between(position.stock, stock, stock.indexOf(UNCOUNTED)),
    ...wastes.flatMap((waste, at) => between(position.wastes[at], waste, 0)),
  ]);
  // Only the cards that were named are known to have gone. They take the layout's slots first.
  const cards = bare.cards.map((card, slot) => (bare.gone.includes(slot) ? null : card));
  const slots = [...bare.gone].sort((one, other) => one - other);
  for (const [at, cell] of gone.entries())
    if (cell) cards[slots[at]] = cell[1] ? cell : (unusedCard(cards, cell) ?? null);
  const surelyGone = slots.filter((slot) => position.layout[slot] || cards[slot]);
  return borrowing({ position: { ...bare, cards, gone: surelyGone }, uncounted });
}

/** @param position After a move, which was a redeal if its pass is a later one. */
export function movedOn({ position: before, uncounted }: Held, position: Position): Held {
  if (position.pass === before.pass || !uncounted.wastes.includes(true))
    return borrowing({ position, uncounted });
  // The uncounted cards are now the stock's first. The rest keep their places, if they are drawn one by one.
  const { rules, stock, cards, wastes } = position;
  const kept =
    rules.draw * rules.wastes > 1 ? 0 : stock.length - 1 - stock.findLastIndex((slot) => !cards[slot]);
  return borrowing({
    position: returned(position, stock.slice(0, stock.length - kept)),
    uncounted: { stock: kept, wastes: wastes.map(() => false), borrowed: [] },
  });
}

/** An unknown card has this rank. Null if all four are known to be elsewhere. */
export function named({ position, uncounted }: Held, slot: number, rank: string): Held | null {
  const borrowed = uncounted.borrowed.filter((other) => other !== slot);
  const below = uncounted.borrowed.includes(slot) && uncounted.stock;
  const expected = below ? position.stock[position.stock.length - below] : -1;
  // It may be the first of those that were seen in the last pass. If it is another, that one is uncounted now.
  if (below && position.cards[expected]?.[0] === rank) {
    const cards = [...position.cards];
    [cards[slot], cards[expected]] = [cards[expected], null];
    const rest = { ...uncounted, stock: below - 1, borrowed: [...borrowed, expected] };
    return borrowing({ position: { ...position, cards }, uncounted: rest });
  }
  const card = unusedCard(position.cards, rank);
  if (!card) return null;
  const cards = [...position.cards].fill(card, slot, slot + 1);
  return borrowing({ position: { ...position, cards }, uncounted: { ...uncounted, borrowed } });
}

/** The pile that a borrowed slot ends: 0 for the stock, or a waste's number. Null if it must hold a card. */
export function pileEndedBy({ position, uncounted }: Held, slot: number, wasDrawn: boolean) {
  if (!uncounted.borrowed.includes(slot)) return null;
  if (wasDrawn || position.stock.includes(slot)) return uncounted.stock ? null : 0;
  return position.wastes.findIndex((waste) => waste.includes(slot)) + 1;
}

/** A pile has no uncounted cards after all. @param slots Those that turned out to hold none. */
export function ended({ position, uncounted }: Held, pile: number, slots: number[]): Held {
  const unreal = uncounted.borrowed.filter(
    (slot) => slots.includes(slot) || (!pile && position.stock.includes(slot)),
  );
  return borrowing({
    position: returned(position, unreal),
    uncounted: {
      stock: pile ? uncounted.stock : null,
      wastes: uncounted.wastes.map((has, waste) => has && waste + 1 !== pile),
      borrowed: uncounted.borrowed.filter((slot) => !unreal.includes(slot)),
    },
  });
}

/** The parts of its text. */
export function partsHeld({ position, uncounted }: Held) {
  if (!hasUncounted(uncounted)) return partsOf(position);
  const { slots, stock, wastes, pass } = partsOf(returned(position, uncounted.borrowed));
  if (uncounted.stock !== null) stock.splice(stock.length - uncounted.stock, 0, UNCOUNTED);
  for (const [at, waste] of wastes.entries()) if (uncounted.wastes[at]) waste.unshift(UNCOUNTED);
  return { slots, stock, wastes, pass, gone: position.gone.flatMap((slot) => position.cards[slot] ?? []) };
}

/** These slots leave their piles without counting as gone, and nothing is known of them any longer. */
function returned(position: Position, slots: number[]): Position {
  const cards = position.cards.map((card, slot) => (slots.includes(slot) ? null : card));
  return { ...position, ...without(position, slots), cards };
}

/** Gives an empty uncounted waste one card to show, and an uncounted stock all the others that there can be. */
function borrowing({ position, uncounted }: Held): Held {
  const { layout, rules, cards, gone } = position;
  const stock = position.stock.filter((slot) => !uncounted.borrowed.includes(slot));
  const placed = [...gone, ...position.stock, ...position.wastes.flat()];
  const spare = [
    ...position.stock.filter((slot) => !stock.includes(slot)),
    ...[...cards.keys()].filter((slot) => !layout[slot] && !placed.includes(slot)),
  ];
  const borrowed = uncounted.borrowed.filter((slot) => !spare.includes(slot));
  if (!hasUncounted(uncounted) || !(spare.length || borrowed.length)) {
    // What no pile can hold has gone, which shows only where it scores.
    const counted = { ...position, gone: rules.clear_all ? [...gone, ...spare] : gone, unsure: undefined };
    return {
      position: counted,
      uncounted: { stock: null, wastes: position.wastes.map(() => false), borrowed },
    };
  }
  const borrow = (count: number) => {
    const slots = spare.splice(-count);
    borrowed.push(...slots);
    return slots;
  };
  const wastes = position.wastes.map((waste, at) =>
    uncounted.wastes[at] && !waste.length ? borrow(1) : waste,
  );
  const unsure = uncounted.stock === null ? "waste" : "stock";
  if (uncounted.stock !== null) stock.splice(stock.length - uncounted.stock, 0, ...borrow(spare.length));
  return { position: { ...position, stock, wastes, unsure }, uncounted: { ...uncounted, borrowed } };
}
