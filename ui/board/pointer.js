// Taps and drags on the player's own board.

import { STOCK } from "../engine/cards.js";
import { settle, stop } from "./motion.js";

/** @import { Board } from "./board.js" */
/** @typedef {{place: number, x: number, y: number, width: number, dragging: boolean}} Press */

/** In card widths: how far a sloppy tap may slide, and how near its partner a dragged card must land. */
const SLIDE = 0.3;
const REACH = 1.15;
/** A click this soon after a pointer's release is that same tap. */
const ECHO_MS = 100;

/** @param {Board} board */
export function listenToPointer(board) {
  const root = board.element;
  /** By pointer, since two thumbs can be down at once. @type {Map<number, Press>} */
  const presses = new Map();
  let released = Number.NEGATIVE_INFINITY;

  root.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const place = placeUnder(board, event);
    if (place === null) return;
    const node = board.elementAt(place);
    const width = Number.parseFloat(node.style.width);
    presses.set(event.pointerId, { place, x: event.clientX, y: event.clientY, width, dragging: false });
    if (event.isTrusted) node.setPointerCapture(event.pointerId);
  });

  root.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press || press.place === STOCK) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragging && (Math.hypot(x, y) < SLIDE * press.width || !board.pickUp(press.place))) return;
    const body = board.cards.bodyOf(press.place);
    press.dragging = true;
    stop(body);
    board.elementAt(press.place).classList.add("is-dragged");
    body.style.translate = `${x}px ${y}px`;
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (!press) return;
    released = event.timeStamp;
    const lifted = event.type === "pointerup";
    if (press.dragging)
      drop(board, press, lifted ? [event.clientX - press.x, event.clientY - press.y] : null);
    else if (lifted) board.press(press.place);
  };
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);

  // The click that follows a touch would land on whatever the tap has just put under the finger.
  root.addEventListener("touchend", (event) => {
    if (event.cancelable && board.placeAt(event.target) !== null) event.preventDefault();
  });

  // Keyboards and screen readers click without a pointer.
  root.addEventListener("click", (event) => {
    if (event.detail && event.timeStamp - released < ECHO_MS) return;
    const place = board.placeAt(event.target);
    if (place === null) board.pickUp(null);
    else board.tap(place);
  });
}

/**
 * The browser chose the target before the page caught up with the last tap, whose card may since have left.
 * @param {Board} board @param {PointerEvent} event
 */
function placeUnder(board, { target, clientX, clientY }) {
  const place = board.placeAt(target);
  if (place === STOCK || (place !== null && board.cards.isInPlay(place))) return place;
  return board.placeAt(document.elementFromPoint(clientX, clientY));
}

/** @param {Board} board @param {Press} press @param {[number, number] | null} moved Null if called off. */
function drop(board, { place, width }, moved) {
  const node = board.elementAt(place);
  const body = board.cards.bodyOf(place);
  if (moved && board.selected === place) {
    const distance = (/** @type {number} */ other) => {
      const { offsetLeft, offsetTop } = board.elementAt(other);
      return Math.hypot(node.offsetLeft + moved[0] - offsetLeft, node.offsetTop + moved[1] - offsetTop);
    };
    const [nearest] = board.partnersOf(place).sort((a, b) => distance(a) - distance(b));
    if (board.goesAlone(place)) board.take([place]);
    else if (nearest !== undefined && distance(nearest) < REACH * width) board.take([place, nearest]);
  }
  if (board.cards.isInPlay(place)) settle(body, body.style.translate);
  body.style.translate = "";
  node.classList.remove("is-dragged");
}
