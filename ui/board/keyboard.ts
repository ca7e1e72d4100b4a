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
    const focused = board.placeAt(event.target);
    if (key === "escape") return void board.pickUp(null);
    if (key in ARROWS && focused !== null) focusNearest(board, focused, everyPlace(board), ARROWS[key]);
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
  focusNearest(board, from, freePlaces(board)) || board.piles.button.focus();
}

/** Those of the layout first, then the waste's top, then the stock's. */
function freePlaces(board: Board) {
  const cards = board.scene?.cards ?? [];
  return [...cards.keys()].filter((place) => board.cards.isInPlay(place) && !cards[place].covers.length);
}

function everyPlace(board: Board) {
  const places = [...board.cards.elements.keys()].filter((place) => board.cards.isInPlay(place));
  return board.piles.button.hidden ? places : [...places, STOCK];
}

/**
 * A rank's key taps the free card of that rank. Among several it moves on to the next, and where the
 * choice would take a pair it only moves the focus, for Enter to confirm.
 */
function pickRank(board: Board, rank: number, focused: number | null) {
  const hasRank = (place: number) => rankOf(board.scene?.cards[place].face ?? "") === rank;
  const partners = board.partnersOf(board.selected);
  const pairing = partners.some(hasRank);
  const places = pairing ? partners : freePlaces(board).filter(hasRank);
  if (!places.length) return board.announce(t("No such card is free."));
  const next = places[(places.indexOf(focused ?? STOCK) + 1) % places.length];
  board.elementAt(next).focus();
  if (!pairing || places.length === 1) board.tap(next);
}

function focusNearest(board: Board, from: number, places: number[], direction?: [number, number]) {
  const corner = (place: number) => {
    const { left, top } = board.elementAt(place).style;
    return [Number.parseFloat(left) || 0, Number.parseFloat(top) || 0];
  };
  const [fromX, fromY] = corner(from);
  const cost = (place: number) => {
    const [x, y] = [corner(place)[0] - fromX, corner(place)[1] - fromY];
    if (!direction) return Math.hypot(x, y);
    const ahead = x * direction[0] + y * direction[1];
    // Left and right keep to the row where they can. Up leans left and down right, so each undoes the other.
    return ahead > 1
      ? ahead + (direction[0] ? 20 * Math.abs(y) : Math.abs(x - direction[1]) / 2)
      : Number.NaN;
  };
  const [nearest] = places.filter((place) => cost(place) >= 0).sort((a, b) => cost(a) - cost(b));
  if (nearest !== undefined) board.elementAt(nearest).focus();
  return nearest !== undefined;
}
