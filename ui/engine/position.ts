// The rules of play on slots, without side effects and without the name of any game.
//
//   let position = positionOf(round, round.board);  // or startPosition({rules, layout, rows, cards})
//   partnersOf(position, 27);                       // the slots that pair with this one now
//   position = step(position, "6d+7s");             // a new position; the move must be `isLegal`
//
// A slot whose card is missing from `cards` is unseen: it lies face down and pairs with nothing.

import type { BoardView, Row, Rules, Slot } from "../server/protocol";
import { DECK_SIZE, KING, rankOf, STOCK } from "./cards";
import { drawn, type Piles, redealt, topsOf, turning, without } from "./piles";

export type Setup = { rules: Rules; layout: Slot[]; rows: Row[]; cards: (string | null)[] };
/** `unsure` is for a game copied from elsewhere: the stock, or else a waste, holds cards that were not counted. */
export type Position = Setup & Piles & { gone: number[]; pass: number; unsure?: "stock" | "waste" };

export function startPosition({ rules, layout, rows, cards }: Setup): Position {
  const stock = Array.from({ length: DECK_SIZE - layout.length }, (_, index) => layout.length + index);
  const wastes = Array.from({ length: rules.wastes }, () => []);
  return { rules, layout, rows, cards, gone: [], stock, wastes, pass: 1 };
}

export function positionOf(
  { rules, layout, rows }: Omit<Setup, "cards">,
  { cards, gone, stock, wastes, pass }: BoardView,
): Position {
  return { rules, layout, rows, cards, gone, stock, wastes, pass };
}

/**
 * What shows of someone else's board in a race. With face-down cards only their score is told, so it is a
 * pyramid of backs that shrinks with that.
 */
export function rivalPosition(round: Setup, { gone, score }: { gone: number[]; score: number }): Position {
  const start = { ...startPosition(round), stock: [] };
  if (!round.rules.face_down) return { ...start, gone };
  const slots = round.rows.flatMap((row) => row.places);
  return { ...start, cards: [], gone: slots.slice(0, (slots.length * score) / goalOf(round)) };
}

export const positionAfter = (setup: Setup, moves: string[]) => moves.reduce(step, startPosition(setup));

export function step(position: Position, move: string): Position {
  if (move === "draw") return { ...position, ...drawn(position, position.rules) };
  if (move === "redeal") return { ...position, ...redealt(position), pass: position.pass + 1 };
  const taken = slotsOf(position, move);
  return { ...position, ...without(position, taken), gone: [...position.gone, ...taken] };
}

/** The slots that a move takes, or `STOCK` for a draw or a redeal. */
export function slotsOf({ cards }: Setup, move: string) {
  return move === "draw" || move === "redeal" ? [STOCK] : move.split("+").map((card) => cards.indexOf(card));
}

/** The move that takes these slots. */
export function moveOf({ cards }: Setup, slots: number[]) {
  const ordered = [...slots].sort((a, b) => a - b);
  return ordered.map((slot) => cards[slot]).join("+");
}

/** 1 to 13, or NaN for an unseen card. */
export function rankAt({ cards }: Setup, slot: number) {
  const card = cards[slot];
  return card ? rankOf(card) : Number.NaN;
}

/** The slots that still lie directly on this one. */
export function coversOf({ layout, gone }: Position, slot: number) {
  return layout[slot]?.covered_by.filter((cover) => !gone.includes(cover)) ?? [];
}

const isCovered = ({ layout, gone }: Position, slot: number) =>
  layout[slot].covered_by.some((cover) => !gone.includes(cover));

/** The slots of the layout that still hold a card. */
export const laidSlots = ({ layout, gone }: Position) =>
  [...layout.keys()].filter((slot) => !gone.includes(slot));

/** The free slots of the wastes and the stock. */
export const pileTops = (position: Position) => topsOf(position, position.rules);

/** Whether a card of the layout lies face down. */
export function isFaceDown(position: Position, slot: number) {
  return position.rules.face_down && position.layout[slot]?.area === "pyramid" && isCovered(position, slot);
}

/** The slots that have not shown their cards yet. */
export function unseenSlots(position: Position) {
  const { rules, stock, pass } = position;
  const faceDown = laidSlots(position).filter((slot) => isFaceDown(position, slot));
  return pass === 1 ? [...faceDown, ...stock.slice(rules.open_stock ? 1 : 0)] : faceDown;
}

/** The free slots of the layout, without the piles. */
export function uncoveredSlots(position: Position) {
  return laidSlots(position).filter((slot) => !isCovered(position, slot));
}

export const freeSlots = (position: Position) => [...uncoveredSlots(position), ...pileTops(position)];

/** Every pair and king that can be taken, as slots in dealing order. */
export function takesOf(position: Position) {
  const free = freeSlots(position);
  const ranks = free.map((slot) => rankAt(position, slot));
  const takes = free.filter((_, index) => ranks[index] === KING).map((slot) => [slot]);
  for (const [i, a] of free.entries()) {
    for (const [j, b] of free.entries()) if (a < b && ranks[i] + ranks[j] === KING) takes.push([a, b]);
  }
  if (position.rules.covered_partner) {
    for (const under of laidSlots(position)) {
      const [top, other] = coversOf(position, under);
      const inPyramid = position.layout[under].area === "pyramid";
      const pair = rankAt(position, under) + rankAt(position, top) === KING;
      if (inPyramid && pair && other === undefined && free.includes(top)) takes.push([under, top]);
    }
  }
  return takes;
}

export function partnersOf(position: Position, slot: number) {
  return takesOf(position).flatMap((take) => (take.includes(slot) ? take.filter((p) => p !== slot) : []));
}

const redealsLeft = ({ rules, pass }: Position) => (rules.passes ?? Number.POSITIVE_INFINITY) - pass;

/** What a tap on the stock does. */
export function stockMove(position: Position): "draw" | "redeal" | null {
  if (position.stock.length) return "draw";
  return position.wastes.some((waste) => waste.length) && redealsLeft(position) ? "redeal" : null;
}

export function isLegal(position: Position, move: string) {
  if (isOver(position)) return false;
  if (move === stockMove(position)) return true;
  const ordered = moveOf(position, slotsOf(position, move));
  return takesOf(position).some((take) => moveOf(position, take) === ordered);
}

/** The winning score. */
export function goalOf({ rules, layout }: Setup) {
  return rules.clear_all ? DECK_SIZE : layout.filter((laid) => laid.area === "pyramid").length;
}

export function scoreOf({ rules, layout, gone }: Position) {
  return gone.filter((slot) => rules.clear_all || layout[slot]?.area === "pyramid").length;
}

export const isWon = (position: Position) => scoreOf(position) === goalOf(position);

/** Whether a free card is still on its way from the server. */
export const awaitsCard = (position: Position) => freeSlots(position).some((slot) => !position.cards[slot]);

/** The whole stock has been seen, and no pass can bring a pair or a king. */
export function isStuck(position: Position) {
  const { rules, stock, pass } = position;
  if ((stock.length && pass === 1) || isWon(position) || (position.unsure && stockMove(position)))
    return false;
  if (takesOf(position).length || awaitsCard(position)) return false;
  const wanted = [KING, ...uncoveredSlots(position).map((slot) => KING - rankAt(position, slot))];
  for (const piles of turning(position, rules, redealsLeft(position))) {
    const showing = topsOf(piles, rules).map((slot) => rankAt(position, slot));
    if (showing.some((rank) => !rank || wanted.includes(rank) || showing.includes(KING - rank))) return false;
  }
  return true;
}

/** False while an unseen card could still change the answer. */
export function isOver(position: Position) {
  if (isWon(position)) return true;
  return (position.rules.passes === null || !stockMove(position)) && isStuck(position);
}
