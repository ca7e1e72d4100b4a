// Keys on the player's own board. Tab, Enter and Space need nothing here: the cards are buttons.

import { keyOf } from "../components/keys";
import { KING, rankOf, STOCK } from "../engine/cards";
import { t } from "../i18n/messages";
import type { Board } from "./board";

const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const RANK_KEYS: Record<string, number> = { a: 1, 0: 10, t: 10, j: 11, q: 12, k: KING };

/** False for typing, and for anything in a dialog. */
export function isForTheGame({ target, defaultPrevented }: KeyboardEvent) {
  const elsewhere = target instanceof Element && target.closest("input, textarea, select, dialog");
  return !defaultPrevented && !elsewhere && !document.querySelector("dialog:modal");
}

export function listenToKeys(board: Board) {
  const listener = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !isForTheGame(event)) return;
    if (!board.element.offsetParent) return;
    const key = keyOf(event);
    const rank = RANK_KEYS[key] ?? Number.parseInt(key, 10);
    const focused = board.slotAt(event.target);
    if (key === "escape") return void board.pickUp(null);
    if (key in ARROWS && focused !== null) focusNearest(board, focused, everySlot(board), ARROWS[key]);
    else if (key in ARROWS && event.target === document.body) board.focus();
    else if (key === "d" && !board.piles.button.hidden) board.tap(STOCK);
    else if (rank) pickRank(board, rank, focused);
    else return;
    event.preventDefault();
  };
  document.addEventListener("keydown", listener, { signal: board.signal });
}

/** Moves the focus to the nearest free card once its own has left. */
export function refocus(board: Board, from: number, always = false) {
  if (!board.scene || (!always && (from === STOCK || board.cards.isInPlay(from)))) return;
  focusNearest(board, from, freeSlots(board)) || board.piles.button.focus();
}

/** Those of the layout first, then the waste's top, then the stock's. */
function freeSlots(board: Board) {
  const cards = board.scene?.cards ?? [];
  return [...cards.keys()].filter((slot) => board.cards.isInPlay(slot) && !cards[slot].covers.length);
}

function everySlot(board: Board) {
  const slots = [...board.cards.elements.keys()].filter((slot) => board.cards.isInPlay(slot));
  return board.piles.button.hidden ? slots : [...slots, STOCK];
}

/**
 * A rank's key taps the free card of that rank. Among several it moves on to the next, and where the
 * choice would take a pair it only moves the focus, for Enter to confirm.
 */
function pickRank(board: Board, rank: number, focused: number | null) {
  const hasRank = (slot: number) => rankOf(board.scene?.cards[slot].face ?? "") === rank;
  const partners = board.partnersOf(board.selected);
  const pairing = partners.some(hasRank);
  const slots = pairing ? partners : freeSlots(board).filter(hasRank);
  if (!slots.length) return board.announce(t("No such card is free."));
  const next = slots[(slots.indexOf(focused ?? STOCK) + 1) % slots.length];
  board.elementAt(next).focus();
  if (!pairing || slots.length === 1) board.tap(next);
}

function focusNearest(board: Board, from: number, slots: number[], direction?: [number, number]) {
  const corner = (slot: number) => {
    const { left, top } = board.elementAt(slot).style;
    return [Number.parseFloat(left) || 0, Number.parseFloat(top) || 0];
  };
  const [fromX, fromY] = corner(from);
  const cost = (slot: number) => {
    const [x, y] = [corner(slot)[0] - fromX, corner(slot)[1] - fromY];
    if (!direction) return Math.hypot(x, y);
    const ahead = x * direction[0] + y * direction[1];
    // Left and right keep to the row where they can. Up leans left and down right, so each undoes the other.
    return ahead > 1
      ? ahead + (direction[0] ? 20 * Math.abs(y) : Math.abs(x - direction[1]) / 2)
      : Number.NaN;
  };
  const [nearest] = slots.filter((slot) => cost(slot) >= 0).sort((a, b) => cost(a) - cost(b));
  if (nearest !== undefined) board.elementAt(nearest).focus();
  return nearest !== undefined;
}
