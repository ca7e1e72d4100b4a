// What the live pages of tables and events do alike.

import { render } from "preact";
import { isForTheGame } from "../../../board/keyboard.js";
import { keyOf } from "../../../components/keys.js";
import { table } from "../table.js";
import { ignoreDoubleTaps } from "./double-taps.js";

export const hasMouse = () => matchMedia("(hover: hover)").matches;

/** Whether the person is busy in a dialog or in the chat, so that the focus must stay where it is. */
export const isBusy = () => Boolean(document.activeElement?.matches("dialog[open] *, #chat *"));

/**
 * @param {Record<string, preact.VNode>} parts By the selector of the element that each fills.
 * @param {Record<string, () => unknown>} keys What each key does for a member.
 */
export function showPage(parts, keys) {
  for (const [selector, part] of Object.entries(parts))
    render(part, /** @type {Element} */ (document.querySelector(selector)));
  ignoreDoubleTaps();
  document.addEventListener("keydown", (event) => {
    const action = keys[keyOf(event)];
    const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (!action || !plain || !table.me || !isForTheGame(event)) return;
    event.preventDefault();
    action();
  });
}
