// The board's 52 card elements, one for each slot.
//
// An element jumps to where its card belongs and takes the taps. Only the body inside it travels, and that
// takes none, so no animation can delay a tap or catch one meant for another card.

import { cardBack, cardFace } from "../components/cards/face";
import { element, hide, set } from "../components/dom";
import { DECK_SIZE } from "../engine/cards";
import type { InWaste, SceneCard, Spot } from "./board";
import type { Geometry, Rect } from "./geometry";
import * as motion from "./motion";

type Card = {
  node: HTMLElement;
  body: HTMLElement;
  spot: Spot;
  /** Where it lies, or last lay if it is gone. */
  inWaste: InWaste | null;
  rect: Rect | null;
  /** The card that is drawn, or null for a back. */
  face?: string | null;
  /** Its way out, if a tap began that before the scene came. */
  flight?: Animation | null;
  /** What it was last shown with, so that a move touches only the cards that it changes. */
  state?: string;
};

const IN_PLAY = ["laid", "top", "open"];
const DRAWN = [...IN_PLAY, "fanned", "buried"];

function flyAway(card: Card, taken: Card[]) {
  const partner = taken.length === 2 ? taken.find((other) => other !== card) : card;
  return card.rect && motion.flyAway(card.body, card.rect, partner?.rect ?? card.rect);
}

export class CardLayer {
  elements;
  #cards: Card[];
  #geometry: Geometry | null = null;
  #lit: number[] = [];

  /** @param own Whether these are the player's own cards, and so buttons. */
  constructor(private own: boolean) {
    this.#cards = Array.from({ length: DECK_SIZE }, (_, slot) => {
      const body = element("span", { class: "board-card-body" });
      const attributes = { class: "board-card", "data-place": String(slot), hidden: "" };
      const node = own
        ? element("button", { ...attributes, type: "button", "aria-pressed": "false" }, body)
        : element("div", { ...attributes, role: "img" }, body);
      return { node, body, spot: "stock", inWaste: null, rect: null };
    });
    this.elements = this.#cards.map((card) => card.node);
  }

  /** Whether the card lies in the layout or on top of a pile. */
  isInPlay(slot: number) {
    return IN_PLAY.includes(this.#cards[slot].spot);
  }

  bodyOf(slot: number) {
    return this.#cards[slot].body;
  }

  rectAt(slot: number) {
    return this.#cards[slot].rect;
  }

  arrange(geometry: Geometry, shown: SceneCard[]) {
    this.#geometry = geometry;
    // Animations are relative to where a card belongs, so they carry on.
    this.show(shown, true);
  }

  /** @param drawDelay A drawn card's wait. */
  show(shown: SceneCard[], animate: boolean, drawDelay = 0) {
    const taken: Card[] = [];
    for (const [slot, card] of this.#cards.entries()) {
      const { spot: was, rect: from, flight } = card;
      card.flight = null;
      const { spot, face, covers, label } = shown[slot];
      const inWaste = spot === "gone" ? card.inWaste : shown[slot].inWaste;
      const depth = DRAWN.includes(spot) ? (inWaste?.depth ?? 0) : 0;
      const state = `${spot} ${face} ${covers} ${label} ${depth}`;
      if (animate && state === card.state && this.#rectOf(slot, inWaste) === from) continue;
      const shifted = inWaste?.fan !== card.inWaste?.fan;
      card.state = state;
      const drawn = DRAWN.includes(spot);
      const wasHidden = card.node.hidden;
      card.spot = spot;
      card.inWaste = inWaste;
      card.rect = this.#rectOf(slot, inWaste);
      // After a redeal of several wastes, the order of the elements is no longer that of the cards.
      card.node.style.zIndex = depth ? String(-depth) : "";
      if (!animate) motion.stop(card.body);
      if (card.rect !== from || (drawn && wasHidden)) motion.putAt(card.node, card.rect);
      const turned = drawn && this.#paint(card, face);
      this.#label(card, label, covers.length > 0 || spot === "fanned");

      const moved = animate && from && card.rect && (spot !== was || shifted);
      if (moved && spot === "gone" && flight?.playState === "running") this.#hideAfter(card, flight);
      else if (moved && spot === "gone" && DRAWN.includes(was)) taken.push(card);
      else if (moved && spot === "stock" && DRAWN.includes(was)) {
        this.#paint(card, null);
        this.#hideAfter(card, motion.travel(card.body, from, card.rect ?? from, true));
      } else if (!drawn) hide(card.node, Boolean(wasHidden) || !animate || spot !== was);
      else if (moved && was === "gone") motion.comeBack(card.body);
      else if (moved && card.rect !== from)
        motion.travel(card.body, from, card.rect ?? from, was === "stock", was === "stock" ? drawDelay : 0);
      else if (animate && turned && spot !== "buried" && was !== "deep") motion.turnUp(card.body);
    }
    for (const card of taken) this.#hideAfter(card, flyAway(card, taken));
  }

  /** Starts a redeal ahead of `show`. */
  turnWasteOver() {
    for (const { body, spot } of this.#cards) if (spot === "top") motion.turnOver(body);
  }

  /** Starts a take ahead of `show`. */
  setOff(slots: number[]) {
    const taken = slots.map((slot) => this.#cards[slot]);
    for (const card of taken) card.flight = flyAway(card, taken);
  }

  highlight(selected: number | null, partners: number[]) {
    const lit = selected === null ? partners : [selected, ...partners];
    for (const slot of [...this.#lit, ...lit]) {
      const { node } = this.#cards[slot];
      node.classList.toggle("is-selected", slot === selected);
      node.classList.toggle("is-partner", partners.includes(slot));
      if (this.own) set(node, "aria-pressed", String(slot === selected));
    }
    this.#lit = lit;
  }

  deal() {
    const laid = this.#cards.filter((card) => card.spot === "laid");
    const source = this.#geometry?.stock ?? laid[0]?.rect;
    for (const [index, { body, rect }] of laid.entries()) {
      if (source && rect) motion.dealIn(body, source, rect, index / laid.length);
    }
  }

  #rectOf(slot: number, inWaste: InWaste | null) {
    if (!this.#geometry) return null;
    const { slots, stock, wastes } = this.#geometry;
    return slots[slot] ?? (inWaste && wastes[inWaste.waste]?.[inWaste.fan]) ?? stock;
  }

  /** True if the card shows something new. */
  #paint(card: Card, face: string | null) {
    if (card.face === face) return false;
    card.face = face;
    card.body.replaceChildren(face ? cardFace(face) : cardBack());
    return true;
  }

  #label({ node, spot, face }: Card, label: string | null, covered: boolean) {
    const inPlay = IN_PLAY.includes(spot);
    set(node, "data-spot", spot);
    set(node, "aria-hidden", inPlay ? null : "true");
    set(node, "aria-label", label);
    node.classList.toggle("is-covered", covered);
    if (!this.own) return;
    set(node, "data-card", inPlay && face ? face : null);
    set(node, "tabindex", inPlay && !covered ? "0" : "-1");
  }

  #hideAfter(card: Card, animation: Animation | null) {
    const finish = () => hide(card.node, !DRAWN.includes(card.spot));
    // Whatever cuts its way out short, a card that has left must not stay painted.
    if (animation) animation.onfinish = animation.oncancel = finish;
    else finish();
  }
}
