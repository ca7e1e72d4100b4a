// A key for each rank, with a dot for each of its cards that is still to come.

import { keyOf } from "../../components/keys";
import { RANKS, SUITS } from "../../engine/cards";
import { countOf, labelOf } from "./names";

/** The rank that a real keyboard's key stands for, if any: as the keypad shows it, or in English. */
export function rankOfKey(event: KeyboardEvent) {
  if (event.key.length > 1 || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const shown = [...RANKS].find((rank) => labelOf(rank) === event.key.toUpperCase());
  if (shown) return shown;
  const key = keyOf(event).toUpperCase();
  return { 0: "T", 1: "A" }[key] ?? [...RANKS].find((rank) => rank === key);
}

type Props = { label: string; known: (string | null)[]; onRank: (rank: string) => void };

/** The children are further keys. */
export function Keypad({ label, known, onRank, children }: preact.RenderableProps<Props>) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for fields, and these are buttons.
    <div class="keypad" dir="ltr" role="group" aria-label={label}>
      {[...RANKS].map((rank) => {
        const left = Math.max(0, SUITS.length - countOf(known, rank));
        return (
          <button type="button" class="button key-rank" data-left={left} onClick={() => onRank(rank)}>
            {labelOf(rank)}
            <span aria-hidden="true">{"•".repeat(left)}</span>
          </button>
        );
      })}
      {children}
    </div>
  );
}
