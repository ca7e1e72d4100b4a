// What the live pages of tables and events do alike.

import { render } from "preact";
import { isForTheGame } from "../../../board/keyboard";
import { keyOf } from "../../../components/keys";
import { table } from "../table";
import { ignoreDoubleTaps } from "./double-taps";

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
