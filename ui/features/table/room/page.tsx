// What the live pages of tables and events do alike.

import { signal } from "@preact/signals";
import { render } from "preact";
import { isForTheGame } from "../../../board/keyboard";
import { keyOf } from "../../../components/keys";
import { table } from "../table";

export const hasMouse = () => matchMedia("(hover: hover)").matches;

/** Whether the person is busy in a dialog or in the chat, so that the focus must stay where it is. */
export const isBusy = () => Boolean(document.activeElement?.matches("dialog[open] *, #chat *"));

/**
 * @param parts By the selector of the element that each fills.
 * @param keys What each key does for a member.
 */
export function showPage(parts: Record<string, preact.VNode>, keys: Record<string, () => unknown>) {
  for (const [selector, part] of Object.entries(parts))
    render(part, document.querySelector(selector) as Element);
  ignoreDoubleTaps();
  document.addEventListener("keydown", (event) => {
    const action = keys[keyOf(event)];
    const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (!action || !plain || !table.me || !isForTheGame(event)) return;
    event.preventDefault();
    action();
  });
}

/** Cards, and the steps of a replay or a review, are meant to be tapped quickly. */
const SINGLE_ACTION = "[data-closes], button:not(.board *, #replay *, #review *, .chat-form *)";
const DOUBLE_TAP = { ms: 450, px: 24 };

/**
 * A table's buttons act at once and rearrange the page. The second half of a double tap on one must do nothing,
 * whether it lands on the same button or on whatever has taken its place.
 */
function ignoreDoubleTaps() {
  let first: MouseEvent | null = null;
  let byMouse = false;

  const isSecond = ({ timeStamp, clientX, clientY, detail }: MouseEvent) => {
    if (!first || Math.hypot(clientX - first.clientX, clientY - first.clientY) > DOUBLE_TAP.px) return false;
    // The system counts a mouse's clicks, at the speed that its user has set.
    return byMouse ? detail > 1 : timeStamp - first.timeStamp < DOUBLE_TAP.ms;
  };

  const screen = (event: MouseEvent) => {
    const { type, target, detail } = event;
    if (type === "pointerdown") byMouse = (event as PointerEvent).pointerType === "mouse";
    if (isSecond(event)) {
      event.stopPropagation();
      event.preventDefault();
    } else if (type === "click") {
      // A click from the keyboard has no count.
      first = detail && target instanceof Element && target.closest(SINGLE_ACTION) ? event : null;
    }
  };
  for (const type of ["pointerdown", "mousedown", "click"] as const)
    addEventListener(type, screen, { capture: true });
}

const MOST_LINES = 6;
const lines = signal<preact.VNode[]>([]);
let count = 0;

/** Says something to a screen reader. */
export function announce(text: string) {
  lines.value = [...lines.peek(), <p key={count++}>{text}</p>].slice(-MOST_LINES);
}

export const Voice = () => (
  <div class="visually-hidden" id="voice" role="log">
    {lines.value}
  </div>
);
