// Keeps an unfinished deal in this browser: a phone may reload the page whenever its owner looks at the other app.

import { remember } from "../../device/storage.js";
import { EMPTY } from "./draft.js";

/** @import { Choices } from "./choices.js" */
/** @import { Entered } from "./draft.js" */
/** @typedef {Choices & {text: string, tapped?: Entered | null}} Kept `tapped` is null for a text that was typed. */

const KEY = "khufu-solver-draft";

/** @param {Kept} draft */
export const keep = (draft) => remember(KEY, JSON.stringify(draft.text ? draft : null));

/** @returns {Kept | null} */
export function kept() {
  try {
    const draft = JSON.parse(remember(KEY) ?? "null");
    // Drafts from before there were positions have no `tapped`, and write ? for an empty cell.
    return draft && !("tapped" in draft) ? { ...draft, text: draft.text.replaceAll("?", EMPTY) } : draft;
  } catch {
    return null;
  }
}
