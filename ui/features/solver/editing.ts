// The draft on the tiles, with its earlier states for Undo, and where the player's eye is to be led.

import { computed, signal } from "@preact/signals";
import { t, tn } from "../../i18n/messages";
import { chosenSetup } from "./choices";
import type { Count, Draft, Entered, Spot } from "./draft";
import * as drafts from "./draft";

export const draft = signal(drafts.draftOf([], 0, { cards: [] }));
export const earlier = signal<Draft[]>([]);
/** What the player is asked to mend, until the draft changes. */
export const plea = signal("");
/**
 * Null until the tiles are in use. Each new value brings the current tile into view, after the whole editor if
 * `whole` is set.
 */
export const attention = signal<{ whole: boolean; focus: boolean } | null>(null);

export const tappedText = computed(() => drafts.textIn(draft.value));
/** Whether the tiles have no gap and no card too many. */
export const isComplete = computed(
  () => !drafts.gapsIn(draft.value).length && !drafts.surplusIn(draft.value).length,
);

export const entered = () => drafts.enteredIn(draft.value);

/** Lays the cards out for the chosen game. */
export function arrange(cards: Entered = entered()) {
  const { layout, wastes } = chosenSetup();
  earlier.value = [];
  show(drafts.draftOf(layout, wastes, cards));
}

/** Shows what was understood of a text. */
export function load(cards: Entered) {
  attention.value = null;
  arrange(cards);
}

/** Goes to the first place that needs attention. @param problem One that the tiles cannot show. */
export function attend(problem?: string) {
  attention.value = null;
  moveTo(drafts.attending(draft.value).cursor);
  plea.value = problem ?? aboutGaps(draft.value);
}

export function moveTo(spot: Spot) {
  show(drafts.moved(draft.value, spot));
  attention.value = { whole: !attention.value, focus: true };
}

/** Tells whether it did anything. @param name A rank, "undo", or one of `EDITS`. */
export function edit(name: string) {
  const before = draft.value;
  if (name === "laterPass" && before.pass === chosenSetup().passes) return false;
  const after =
    name === "undo"
      ? earlier.value.at(-1)
      : drafts.uncounting(before, drafts.EDITS[name]?.(before) ?? drafts.enter(before, name));
  if (!after) return false;
  earlier.value = name === "undo" ? earlier.value.slice(0, -1) : [...earlier.value, before];
  show(after);
  if (!attention.value || !drafts.isSame(before.cursor, after.cursor))
    attention.value = { whole: !attention.value, focus: false };
  return true;
}

/** @param pile 0 for the stock, or a waste's number. */
export function count(pile: number, cards: Count) {
  earlier.value = [...earlier.value, draft.value];
  show(drafts.counted(draft.value, pile, cards));
}

function show(next: Draft) {
  draft.value = next;
  plea.value = "";
}

function aboutGaps(draft: Draft) {
  const gaps = drafts.gapsIn(draft);
  if (!gaps.length) return "";
  if (!gaps[0].pile && gaps[0].index >= draft.layout.length && !drafts.isPosition(draft))
    return t("Tap in the rest of the stock, or choose Rest unknown.");
  return tn("{count} card is still to go.", "{count} cards are still to go.", gaps.length);
}
