// Keys on the player's own board. Tab, Enter and Space need nothing here: the cards are buttons.

import { keyOf } from "../components/keys.js";
import { KING, rankOf, STOCK } from "../engine/cards.js";
import { t } from "../i18n/messages.js";

/** @import { Board } from "./board.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
/** @type {Record<string, number>} */
const RANK_KEYS = { a: 1, 0: 10, t: 10, j: 11, q: 12, k: KING };

/** False for typing, and for anything in a dialog. @param {KeyboardEvent} event */
export function isForTheGame({ target, defaultPrevented }) {
  const elsewhere = target instanceof Element && target.closest("input, textarea, select, dialog");
  return !defaultPrevented && !elsewhere && !document.querySelector("dialog:modal");
}

/** @param {Board} board */
export function listenToKeys(board) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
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

/** Moves the focus to the nearest free card once its own has left. @param {Board} board @param {number} from */
export function refocus(board, from, always = false) {
  if (!board.scene || (!always && (from === STOCK || board.cards.isInPlay(from)))) return;
  focusNearest(board, from, freePlaces(board)) || board.piles.button.focus();
}

/** Those of the layout first, then the waste's top, then the stock's. @param {Board} board */
function freePlaces(board) {
  const cards = board.scene?.cards ?? [];
  return [...cards.keys()].filter((place) => board.cards.isInPlay(place) && !cards[place].covers.length);
}

/** @param {Board} board */
function everyPlace(board) {
  const places = [...board.cards.elements.keys()].filter((place) => board.cards.isInPlay(place));
  return board.piles.button.hidden ? places : [...places, STOCK];
}

/**
 * A rank's key taps the free card of that rank. Among several it moves on to the next, and where the
 * choice would take a pair it only moves the focus, for Enter to confirm.
 * @param {Board} board @param {number} rank @param {number | null} focused
 */
function pickRank(board, rank, focused) {
  const hasRank = (/** @type {number} */ place) => rankOf(board.scene?.cards[place].face ?? "") === rank;
  const partners = board.partnersOf(board.selected);
  const pairing = partners.some(hasRank);
  const places = pairing ? partners : freePlaces(board).filter(hasRank);
  if (!places.length) return board.announce(t("No such card is free."));
  const next = places[(places.indexOf(focused ?? STOCK) + 1) % places.length];
  board.elementAt(next).focus();
  if (!pairing || places.length === 1) board.tap(next);
}

/** @param {Board} board @param {number} from @param {number[]} places @param {[number, number]} [direction] */
function focusNearest(board, from, places, direction) {
  const corner = (/** @type {number} */ place) => {
    const { left, top } = board.elementAt(place).style;
    return [Number.parseFloat(left) || 0, Number.parseFloat(top) || 0];
  };
  const [fromX, fromY] = corner(from);
  const cost = (/** @type {number} */ place) => {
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
