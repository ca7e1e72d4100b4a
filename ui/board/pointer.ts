// Taps and drags on the player's own board.

import { STOCK } from "../engine/cards";
import type { Board } from "./board";
import { settle, stop } from "./motion";

type Press = { slot: number; x: number; y: number; width: number; dragging: boolean };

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
    const slot = slotUnder(board, event);
    if (slot === null) return;
    const node = board.elementAt(slot);
    const width = Number.parseFloat(node.style.width);
    presses.set(event.pointerId, { slot, x: event.clientX, y: event.clientY, width, dragging: false });
    if (event.isTrusted) node.setPointerCapture(event.pointerId);
  });

  root.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press || press.slot === STOCK) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragging && (Math.hypot(x, y) < SLIDE * press.width || !board.pickUp(press.slot))) return;
    const body = board.cards.bodyOf(press.slot);
    press.dragging = true;
    stop(body);
    board.elementAt(press.slot).classList.add("is-dragged");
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
    else if (lifted) board.press(press.slot);
  };
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);

  // The click that follows a touch would land on whatever the tap has just put under the finger.
  root.addEventListener("touchend", (event) => {
    if (event.cancelable && board.slotAt(event.target) !== null) event.preventDefault();
  });

  // Keyboards and screen readers click without a pointer.
  root.addEventListener("click", (event) => {
    if (event.detail && event.timeStamp - released < ECHO_MS) return;
    const slot = board.slotAt(event.target);
    if (slot === null) board.pickUp(null);
    else board.tap(slot);
  });
}

/** The browser chose the target before the page caught up with the last tap, whose card may since have left. */
function slotUnder(board: Board, { target, clientX, clientY }: PointerEvent) {
  const slot = board.slotAt(target);
  if (slot === STOCK || (slot !== null && board.cards.isInPlay(slot))) return slot;
  return board.slotAt(document.elementFromPoint(clientX, clientY));
}

/** @param moved Null if called off. */
function drop(board: Board, { slot, width }: Press, moved: [number, number] | null) {
  const node = board.elementAt(slot);
  const body = board.cards.bodyOf(slot);
  if (moved && board.selected === slot) {
    const distance = (other: number) => {
      const { offsetLeft, offsetTop } = board.elementAt(other);
      return Math.hypot(node.offsetLeft + moved[0] - offsetLeft, node.offsetTop + moved[1] - offsetTop);
    };
    const [nearest] = board.partnersOf(slot).sort((a, b) => distance(a) - distance(b));
    if (board.goesAlone(slot)) board.take([slot]);
    else if (nearest !== undefined && distance(nearest) < REACH * width) board.take([slot, nearest]);
  }
  if (board.cards.isInPlay(slot)) settle(body, body.style.translate);
  body.style.translate = "";
  node.classList.remove("is-dragged");
}
