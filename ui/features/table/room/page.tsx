// What the live pages of tables and events do alike.

import { signal } from "@preact/signals";
import { render } from "preact";
import { isForTheGame } from "../../../board/keyboard";
import { actsOnce } from "../../../components/double-taps";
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
  actsOnce(SINGLE_ACTION);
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
