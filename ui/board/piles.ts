// What lies under and around the cards: the stock with its button, the outlines of empty piles, and the pass.

import { cardBack } from "../components/cards/face";
import { element, icon, set } from "../components/dom";
import { STOCK } from "../engine/cards";
import type { Slot } from "../server/protocol";
import type { Scene } from "./board";
import type { Geometry } from "./geometry";
import { putAt } from "./motion";

/** Taps on the stock that follow each other this closely are one burst. */
const BURST_MS = 350;

export class Piles {
  button;
  elements;
  #stock = element("div", { class: "board-gap board-stock" }, cardBack());
  /** The stock's top card, as far as its edge when it turns over. The card itself takes over from there. */
  leaf = element("div", { class: "board-leaf" }, cardBack());
  #gaps = element("div", {});
  #pass = element("div", { class: "board-caption board-pass" });
  badge = element("span", { class: "board-badge" });
  #burstTimer = 0;
  #holding = false;

  constructor(own: boolean) {
    const attributes = { class: "board-draw", "data-place": String(STOCK), hidden: "" };
    this.button = own
      ? element("button", { ...attributes, type: "button", "data-pile": "stock" }, this.badge)
      : element("div", { ...attributes, role: "img" }, this.badge);
    this.elements = [this.#gaps, this.#stock, this.leaf, this.button, this.#pass];
  }

  arrange({ slots, stock, draw, wastes, pass }: Geometry, layout: Slot[]) {
    putAt(this.#stock, stock);
    putAt(this.leaf, stock);
    putAt(this.button, draw);
    putAt(this.#pass, pass);
    this.#gaps.replaceChildren();
    const gaps = slots.filter((_, slot) => layout[slot].area !== "pyramid" && !layout[slot].row);
    for (const gap of [...gaps, ...wastes.map(([lowest]) => lowest)]) {
      putAt(this.#gaps.appendChild(element("div", { class: "board-gap" })), gap);
    }
  }

  show({ openStock, stock: { count, badge, move, label, caption, pass } }: Scene) {
    this.button.classList.toggle("is-beside", openStock);
    const height = Math.min(3, Math.ceil((count - Number(openStock)) / 6));
    set(this.#stock, "data-height", String(height));
    if (label === this.button.getAttribute("aria-label")) return;
    this.button.setAttribute("aria-label", label);
    this.button.dataset.move = move ?? "none";
    this.button.dataset.caption = caption;
    this.badge.replaceChildren(move === "draw" ? badge : icon(move ?? "cross"));
    if (pass !== this.#pass.textContent) this.#pass.textContent = pass;
  }

  /**
   * Counts a tap on the stock, and tells whether it must do nothing. A burst of taps stops at the end of the
   * stock, unless turning the waste over is the only move there is.
   */
  endsBurst({ stock, takes }: Scene) {
    const inBurst = this.button.hasAttribute("data-burst");
    this.button.toggleAttribute("data-burst", true);
    clearTimeout(this.#burstTimer);
    this.#burstTimer = setTimeout(() => this.button.removeAttribute("data-burst"), BURST_MS);
    this.#holding =
      stock.move === "redeal" && (stock.awaitsCard || (inBurst && (this.#holding || takes.length > 0)));
    return this.#holding;
  }
}
