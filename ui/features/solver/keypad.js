// A key for each rank, with a dot for each of its cards that is still to come.

import { element } from "../../components/dom.js";
import { keyOf } from "../../components/keys.js";
import { RANKS } from "../../engine/cards.js";
import { labelOf, SUITS } from "./places.js";

/** @param {(string | null)[]} cells @param {string} start A rank or a whole card. */
export const countOf = (cells, start) => cells.filter((cell) => cell?.startsWith(start)).length;

/** The rank that a real keyboard's key stands for, if any. @param {KeyboardEvent} event */
export function rankOfKey(event) {
  if (event.key.length > 1 || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const key = keyOf(event).toUpperCase();
  return { 0: "T", 1: "A" }[key] ?? [...RANKS].find((rank) => rank === key);
}

export class Keypad {
  #keys;

  /** Puts the keys before those that the host has. @param {HTMLElement} host @param {(rank: string) => void} onRank */
  constructor(host, onRank) {
    this.#keys = [...RANKS].map((rank) =>
      element(
        "button",
        { type: "button", class: "button key-rank", onclick: () => onRank(rank) },
        labelOf(rank),
        element("span", { "aria-hidden": "true" }),
      ),
    );
    host.prepend(...this.#keys);
  }

  /** @param {(string | null)[]} known */
  count(known) {
    for (const [index, key] of this.#keys.entries()) {
      const left = Math.max(0, SUITS.length - countOf(known, RANKS[index]));
      key.dataset.left = String(left);
      key.children[0].textContent = "•".repeat(left);
    }
  }
}
