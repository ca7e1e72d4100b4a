// Keeps an unfinished deal in this browser: a phone may reload the page whenever its owner looks at the other app.

/** @import { Choices } from "./choices.js" */
/** @typedef {Choices & {text: string}} Kept */

const KEY = "khufu-solver-draft";

/** @param {Kept | null} draft */
export function keep(draft) {
  try {
    if (draft?.text) localStorage.setItem(KEY, JSON.stringify(draft));
    else localStorage.removeItem(KEY);
  } catch {
    // Storage may be full or forbidden, and the page works without it.
  }
}

/** @returns {Kept | null} */
export function kept() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}
