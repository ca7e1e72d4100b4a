// Taps and drags on the player's own board.

import { STOCK } from "../engine/cards";
import type { Board } from "./board";
import { settle, stop } from "./motion";

type Press = { place: number; x: number; y: number; width: number; dragging: boolean };

/** In card widths: how far a sloppy tap may slide, and how near its partner a dragged card must land. */
const SLIDE = 0.3;
const REACH = 1.15;
/** A click this soon after a pointer's release is that same tap. */
const ECHO_MS = 100;

export function listenToPointer(board: Board) {
  const root = board.element;
  /** By pointer, since two thumbs can be down at once. */
  const presses = new Map<number, Press>();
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

  const release = (event: PointerEvent) => {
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

/** The browser chose the target before the page caught up with the last tap, whose card may since have left. */
function placeUnder(board: Board, { target, clientX, clientY }: PointerEvent) {
  const place = board.placeAt(target);
  if (place === STOCK || (place !== null && board.cards.isInPlay(place))) return place;
  return board.placeAt(document.elementFromPoint(clientX, clientY));
}

/** @param moved Null if called off. */
function drop(board: Board, { place, width }: Press, moved: [number, number] | null) {
  const node = board.elementAt(place);
  const body = board.cards.bodyOf(place);
  if (moved && board.selected === place) {
    const distance = (other: number) => {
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
