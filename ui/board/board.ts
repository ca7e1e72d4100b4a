// The board: it is handed scenes, animates the difference, and reports what the player does. It knows no rules.
// Its element fills its parent, which needs a size of its own.
//
//   const board = new Board({ own: true });
//   board.listen({ onTake, onStock, ... });
//   board.draw(scene);
//   board.deal();                                    // the cards fly in
//   board.lock("It is Sam’s turn.");                 // every tap is refused, until `lock(null)`
//   board.mark("hint", slots);                       // until `mark("hint", [])`
//   board.mark(member, [slot], "var(--seat-3)");     // any number of marks, each with its colour
//
// Only a player's `own` board has buttons. `piles: false` leaves out the stock and the wastes.

import "./board.css";
import { element } from "../components/dom";
import { afterPaint, catchUp, holdBack } from "../components/frames";
import { STOCK } from "../engine/cards";
import { t } from "../i18n/messages";
import type { Slot } from "../server/protocol";
import { CardLayer } from "./cards";
import { arrange, bounds } from "./geometry";
import { listenToKeys, refocus } from "./keyboard";
import { flash, gleam, msLeft, pace, putAt, riseAndGo, shake, turnOver } from "./motion";
import { Piles } from "./piles";
import { listenToPointer } from "./pointer";

/** Under a waste's `top`, `fanned` cards can be read, `buried` ones peep out, and `deep` ones are not drawn. */
export type Spot = "laid" | "top" | "fanned" | "buried" | "deep" | "open" | "stock" | "gone";
/** Which waste, where in its fan, and under how many. */
export type InWaste = { waste: number; fan: number; depth: number };
export type SceneCard = {
  spot: Spot;
  inWaste: InWaste | null;
  face: string | null;
  covers: number[];
  label: string | null;
};
type StockMove = "draw" | "redeal";
export type Scene = {
  layout: Slot[];
  openStock: boolean;
  wastes: number;
  /** How many cards of a waste are spread out. */
  fan: number;
  /** By slot. One without a face lies face down. */
  cards: SceneCard[];
  /** The slots that may be taken together, or alone. A covered one comes first. */
  takes: number[][];
  stock: {
    count: number;
    /** The count as it is shown. */
    badge: string;
    move: StockMove | null;
    awaitsCard: boolean;
    label: string;
    caption: string;
    pass: string;
  };
};
export type Refusal = "locked" | "covered" | "fanned" | "burst" | "empty";
type Input = {
  /** Tells whether the move was made. */
  onTake: (slots: number[]) => boolean;
  /** The same. */
  onStock: (move: StockMove) => boolean;
  /** The card in hand changed, for whatever reason. */
  onSelect: (slot: number | null) => void;
  /** The player changed it. */
  onPickUp: (slot: number | null) => void;
  onRefuse: (slot: number, why: Refusal) => void;
};

const VOICE_LINES = 4;
/** Beside cards narrower than this, the captions would run under them. */
const TINY_CARD = 28;

export class Board {
  element;
  cards;
  piles;
  scene: Scene | null = null;
  selected: number | null = null;
  /** Why the player cannot move now. */
  locked: string | null = null;
  #input: Input | null = null;
  #settings = { leftHanded: false, lightPartners: true };
  #marks = new Map<string, { slots: number[]; colour: string }>();
  /** Room for a line or two beside the cards. */
  note = element("div", { class: "board-note" });
  #reserve = element("div", { class: "board-caption board-reserve", "aria-hidden": "true" }, t("Reserve"));
  #voice = element("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
  #listening = new AbortController();
  #resizing = new ResizeObserver(() => this.#arrange());
  #arrangedFor = "";
  #withPiles;

  constructor({ own = false, piles = true, label = t("Board") } = {}) {
    this.#withPiles = piles;
    this.element = element("div", { class: "board", role: "group", "aria-label": label });
    this.cards = new CardLayer(own);
    this.piles = new Piles(own);
    this.element.append(this.#reserve, ...this.cards.elements, ...this.piles.elements);
    if (own) this.element.append(this.note, this.#voice);
    this.#resizing.observe(this.element);
  }

  /** Aborts when the board is destroyed. */
  get signal() {
    return this.#listening.signal;
  }

  listen(input: Input) {
    this.#input = input;
    listenToPointer(this);
    listenToKeys(this);
  }

  configure(settings: { leftHanded: boolean; lightPartners: boolean }) {
    this.#settings = settings;
    this.#arrange();
    this.#select(this.selected);
  }

  /** @param how `letGo` drops the card in hand. */
  draw(scene: Scene, { animate = false, letGo = false } = {}) {
    const focused = this.slotAt(document.activeElement);
    const reshaped = scene.layout.length !== this.scene?.layout.length;
    this.scene = scene;
    if (!animate || reshaped) this.#arrange();
    this.cards.show(scene.cards, animate, msLeft(this.piles.leaf));
    this.piles.show(scene);
    this.#select(!letGo && this.selected !== null && this.#canSelect(this.selected) ? this.selected : null);
    if (focused !== null) refocus(this, focused);
  }

  deal() {
    this.cards.deal();
  }

  lock(reason: string | null) {
    if (reason === this.locked) return;
    this.locked = reason;
    this.element.classList.toggle("is-locked", reason !== null);
    this.#select(null);
  }

  /** @param slots They may include `STOCK`. */
  mark(name: string, slots: number[], colour = "var(--selected)") {
    const changed = [...(this.#marks.get(name)?.slots ?? []), ...slots];
    this.#marks.set(name, { slots, colour });
    for (const slot of changed) {
      const mark = [...this.#marks.values()].findLast((each) => each.slots.includes(slot));
      const node = this.elementAt(slot);
      node.classList.toggle("is-marked", Boolean(mark));
      node.style.setProperty("--mark", mark?.colour ?? "");
    }
  }

  /** Lets a figure such as "+5" rise from the middle of these slots. */
  award(slots: number[], text: string, large = false) {
    const rects = slots.flatMap((slot) => this.cards.rectAt(slot) ?? []);
    if (!rects.length) return;
    const node = element("div", { class: "board-award", "aria-hidden": "true" }, text);
    node.classList.toggle("is-large", large);
    putAt(node, bounds(rects));
    riseAndGo(this.element.appendChild(node), large ? 260 : 0);
  }

  /** Runs a light along the place where this row lay. */
  lightRow(slots: number[]) {
    const rects = slots.flatMap((slot) => this.cards.rectAt(slot) ?? []);
    if (!rects.length) return;
    const { x, y, width, height } = bounds(rects);
    const node = element("div", { class: "board-award is-row", "aria-hidden": "true" });
    putAt(node, { x, y: y + height * 0.55, width, height: height * 0.5 });
    gleam(this.element.appendChild(node));
  }

  /** Puts the keyboard's focus on a free card. */
  focus() {
    refocus(this, STOCK, true);
  }

  /** Says something to a screen reader. */
  announce(text: string) {
    if (!text) return;
    afterPaint(() => {
      this.#voice.append(element("p", {}, text));
      if (this.#voice.children.length > VOICE_LINES) this.#voice.firstChild?.remove();
    });
  }

  /** The slot of the card, or `STOCK`, that an event happened on. */
  slotAt(target: EventTarget | null) {
    const node = target instanceof Element && this.element.contains(target) && target.closest("[data-place]");
    return node ? Number(node.getAttribute("data-place")) : null;
  }

  elementAt(slot: number) {
    return slot === STOCK ? this.piles.button : this.cards.elements[slot];
  }

  partnersOf(slot: number | null) {
    const takes = this.scene?.takes.filter((take) => take.some((each) => each === slot)) ?? [];
    return takes.flat().filter((each) => each !== slot);
  }

  goesAlone(slot: number) {
    return Boolean(this.scene?.takes.some((take) => take.length === 1 && take[0] === slot));
  }

  /** A tap whose first frame only sets its cards moving. The rest of the page follows. */
  press(slot: number) {
    if (pace()) holdBack();
    const { scene } = this;
    const made = this.tap(slot);
    // A page that has drawn the move already has set its cards moving.
    if (!made || !pace() || this.scene !== scene) return;
    if (made === "redeal") this.cards.turnWasteOver();
    else if (made !== "draw") this.cards.setOff(made);
    else if (this.scene?.openStock) catchUp();
    else turnOver(this.piles.leaf);
  }

  /** Does what a tap on this slot does. If that made a move, gives the slots taken or the stock's move. */
  tap(slot: number): number[] | StockMove | null {
    const { scene, selected } = this;
    if (!scene) return null;
    if (this.locked !== null) this.#refuse(slot, "locked");
    else if (slot === STOCK) {
      const { move } = scene.stock;
      if (this.piles.endsBurst(scene)) this.#refuse(slot, "burst");
      else if (!move) this.#refuse(slot, "empty");
      else if (this.#input?.onStock(move)) return move;
    } else if (scene.cards[slot].spot === "fanned") this.#refuse(slot, "fanned");
    else if (!this.cards.isInPlay(slot) || !(scene.cards[slot].face || scene.cards[slot].covers.length))
      return null;
    else if (selected !== null && this.partnersOf(selected).includes(slot))
      return this.take([selected, slot]);
    else if (!this.#canSelect(slot)) {
      for (const cover of scene.cards[slot].covers) flash(this.cards.bodyOf(cover));
      this.#refuse(slot, "covered");
    } else if (this.goesAlone(slot)) return this.take([slot]);
    else this.pickUp(slot === selected ? null : slot);
    return null;
  }

  /** Selects a card, or lets go. False if the card cannot be picked up. */
  pickUp(slot: number | null) {
    if (slot !== null && (this.locked !== null || !this.#canSelect(slot))) return false;
    if (slot === this.selected) return true;
    this.#select(slot);
    this.#input?.onPickUp(slot);
    return true;
  }

  take(slots: number[]) {
    return this.#input?.onTake(slots) ? slots : null;
  }

  destroy() {
    this.#listening.abort();
    this.#resizing.disconnect();
    this.element.remove();
  }

  #canSelect(slot: number) {
    if (!this.scene || !this.cards.isInPlay(slot)) return false;
    return !this.scene.cards[slot].covers.length || this.scene.takes.some((take) => take[0] === slot);
  }

  #select(slot: number | null) {
    const changed = slot !== this.selected;
    this.selected = slot;
    this.cards.highlight(slot, this.#settings.lightPartners ? this.partnersOf(slot) : []);
    if (changed) this.#input?.onSelect(slot);
  }

  #refuse(slot: number, why: Refusal) {
    shake(slot === STOCK ? this.piles.badge : this.cards.bodyOf(slot));
    this.#input?.onRefuse(slot, why);
  }

  #arrange() {
    const { scene } = this;
    if (!scene) return;
    const { clientWidth: width, clientHeight: height } = this.element;
    const box = { width, height, leftHanded: this.#settings.leftHanded, piles: this.#withPiles };
    const key = JSON.stringify([box, scene.layout, scene.openStock, scene.wastes, scene.fan]);
    if (!width || !height || key === this.#arrangedFor) return;
    this.#arrangedFor = key;
    const geometry = arrange(scene, box);
    this.element.style.setProperty("--unit", `${geometry.slots[0].width}px`);
    this.element.classList.toggle("is-tiny", geometry.slots[0].width < TINY_CARD);
    putAt(this.note, geometry.note);
    putAt(this.#reserve, geometry.reserve);
    this.piles.arrange(geometry, scene.layout);
    this.cards.arrange(geometry, scene.cards);
  }
}
