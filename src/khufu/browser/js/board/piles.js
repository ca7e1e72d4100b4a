// What lies under and around the cards: the stock with its button, the empty places, and the pass.

import { awaitsCard, STOCK, stockMove, takesOf } from "../engine/position.js";
import { cardBack } from "../ui/cards/face.js";
import { element, icon, set } from "../ui/dom.js";
import { putAt } from "./geometry.js";
import { msLeft, shake, turnOver } from "./motion.js";
import { describePass, describeStock } from "./words.js";

/** @import { Slot } from "../protocol.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Position } from "../engine/position.js" */

/** Taps on the stock that follow each other this closely are one burst. */
const BURST_MS = 350;

export class Piles {
  #stock = element("div", { class: "board-gap board-stock" }, cardBack());
  /** The stock's top card, as far as its edge when it turns over. The card itself takes over from there. */
  #leaf = element("div", { class: "board-leaf" }, cardBack());
  #waste = element("div", { class: "board-gap" });
  #gaps = element("div", {});
  #pass = element("div", { class: "board-caption board-pass" });
  #badge = element("span", { class: "board-badge" });
  #burstTimer = 0;
  #holding = false;

  /** @param {boolean} own */
  constructor(own) {
    const attributes = { class: "board-draw", "data-place": String(STOCK), hidden: "" };
    this.button = own
      ? element("button", { ...attributes, type: "button", "data-pile": "stock" }, this.#badge)
      : element("div", { ...attributes, role: "img" }, this.#badge);
    this.elements = [this.#gaps, this.#waste, this.#stock, this.#leaf, this.button, this.#pass];
  }

  /** @param {Geometry} geometry @param {Slot[]} layout */
  arrange({ slots, stock, draw, waste, pass }, layout) {
    putAt(this.#stock, stock);
    putAt(this.#leaf, stock);
    putAt(this.button, draw);
    putAt(this.#waste, waste);
    putAt(this.#pass, pass);
    this.#gaps.replaceChildren();
    for (const [place, { area, row }] of layout.entries()) {
      if (area === "pyramid" || row > 0) continue;
      putAt(this.#gaps.appendChild(element("div", { class: "board-gap" })), slots[place]);
    }
  }

  /** @param {Position} position */
  show(position) {
    const { stock, rules } = position;
    const move = stockMove(position);
    const label = describeStock(position);
    this.button.classList.toggle("is-beside", rules.open_stock);
    const height = Math.min(3, Math.ceil((stock.length - Number(rules.open_stock)) / 6));
    set(this.#stock, "data-height", String(height));
    if (label === this.button.getAttribute("aria-label")) return;
    this.button.setAttribute("aria-label", label);
    this.button.dataset.move = move ?? "none";
    this.#badge.replaceChildren(move === "draw" ? String(stock.length) : icon(move ?? "cross"));
    const pass = describePass(position);
    if (pass !== this.#pass.textContent) this.#pass.textContent = pass;
  }

  /**
   * Why this tap on the stock must do nothing, or null. A burst of taps stops at the end of the stock,
   * unless turning the waste over is the only move there is.
   * @param {Position} position
   */
  refusalOfTap(position) {
    const move = stockMove(position);
    const inBurst = this.button.hasAttribute("data-burst");
    this.button.toggleAttribute("data-burst", true);
    clearTimeout(this.#burstTimer);
    this.#burstTimer = setTimeout(() => this.button.removeAttribute("data-burst"), BURST_MS);
    this.#holding =
      move === "redeal" &&
      (awaitsCard(position) || (inBurst && (this.#holding || takesOf(position).length > 0)));
    if (this.#holding) return "That was the last card. Tap again to turn the waste over.";
    if (move) return null;
    return position.waste.length ? "That was the last pass." : "The stock is used up.";
  }

  turnTopCard() {
    turnOver(this.#leaf);
  }

  /** How long until the top card has turned on to its edge. */
  get turningMs() {
    return msLeft(this.#leaf);
  }

  shake() {
    shake(this.#badge);
  }
}
