// The board: it is handed scenes, animates the difference, and reports what the player does. It knows no rules.
// Its element fills its parent, which needs a size of its own.
//
//   const board = new Board({ own: true });
//   board.listen({ onTake, onStock, ... });
//   board.draw(scene);
//   board.deal();                                    // the cards fly in
//   board.lock("It is Sam’s turn.");                 // every tap is refused, until `lock(null)`
//   board.mark("hint", places);                      // until `mark("hint", [])`
//   board.mark(member, [place], "var(--seat-3)");    // any number of marks, each with its colour
//
// Only a player's `own` board has buttons. `piles: false` leaves out the stock and the wastes.

import "./board.css";
import { element, putAt } from "../components/dom.js";
import { afterPaint, catchUp, holdBack } from "../components/frames.js";
import { STOCK } from "../engine/cards.js";
import { t } from "../i18n/messages.js";
import { CardLayer } from "./cards.js";
import { arrange, bounds } from "./geometry.js";
import { listenToKeys, refocus } from "./keyboard.js";
import { pace, riseAndGo } from "./motion.js";
import { Piles } from "./piles.js";
import { listenToPointer } from "./pointer.js";

/** @import { Slot } from "../server/protocol.js" */
/**
 * Under a waste's `top`, `fanned` cards can be read, `buried` ones peep out, and `deep` ones are not drawn.
 * @typedef {"laid" | "top" | "fanned" | "buried" | "deep" | "open" | "stock" | "gone"} Spot
 * @typedef {{waste: number, fan: number, depth: number}} InWaste Which waste, where in its fan, and under how many.
 * @typedef {{spot: Spot, inWaste: InWaste | null, face: string | null, covers: number[], label: string | null}} SceneCard
 * @typedef {"draw" | "redeal"} StockMove
 *
 * @typedef {object} Scene
 * @property {Slot[]} layout
 * @property {boolean} openStock
 * @property {number} wastes
 * @property {number} fan How many cards of a waste are spread out.
 * @property {SceneCard[]} cards By place. One without a face lies face down.
 * @property {number[][]} takes The places that may be taken together, or alone. A covered one comes first.
 * @property {{count: number, move: StockMove | null, awaitsCard: boolean, label: string, caption: string,
 *   pass: string}} stock
 *
 * @typedef {"locked" | "covered" | "fanned" | "burst" | "empty"} Refusal
 *
 * @typedef {object} Input
 * @property {(places: number[]) => boolean} onTake Tells whether the move was made.
 * @property {(move: StockMove) => boolean} onStock The same.
 * @property {(place: number | null) => void} onSelect The card in hand changed, for whatever reason.
 * @property {(place: number | null) => void} onPickUp The player changed it.
 * @property {(place: number, why: Refusal) => void} onRefuse
 */

const VOICE_LINES = 4;
/** Beside cards narrower than this, the captions would run under them. */
const TINY_CARD = 28;

export class Board {
  /** @type {Scene | null} */
  scene = null;
  /** @type {number | null} */
  selected = null;
  /** Why the player cannot move now. @type {string | null} */
  locked = null;
  /** @type {Input | null} */
  #input = null;
  #settings = { leftHanded: false, lightPartners: true };
  /** @type {Map<string, {places: number[], colour: string}>} */
  #marks = new Map();
  /** Room for a line or two beside the cards. */
  note = element("div", { class: "board-note" });
  #reserve = element("div", { class: "board-caption board-reserve", "aria-hidden": "true" }, t("Reserve"));
  #voice = element("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
  #listening = new AbortController();
  #resizing = new ResizeObserver(() => this.#arrange());
  #arrangedFor = "";
  #withPiles;

  /** @param {{own?: boolean, piles?: boolean, label?: string}} options */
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

  /** @param {Input} input */
  listen(input) {
    this.#input = input;
    listenToPointer(this);
    listenToKeys(this);
  }

  /** @param {{leftHanded: boolean, lightPartners: boolean}} settings */
  configure(settings) {
    this.#settings = settings;
    this.#arrange();
    this.#select(this.selected);
  }

  /** @param {Scene} scene @param {{animate?: boolean, letGo?: boolean}} how `letGo` drops the card in hand. */
  draw(scene, { animate = false, letGo = false } = {}) {
    const focused = this.placeAt(document.activeElement);
    const reshaped = scene.layout.length !== this.scene?.layout.length;
    this.scene = scene;
    if (!animate || reshaped) this.#arrange();
    this.cards.show(scene.cards, animate, this.piles.turningMs);
    this.piles.show(scene);
    this.#select(!letGo && this.selected !== null && this.#canSelect(this.selected) ? this.selected : null);
    if (focused !== null) refocus(this, focused);
  }

  deal() {
    this.cards.deal();
  }

  /** @param {string | null} reason */
  lock(reason) {
    if (reason === this.locked) return;
    this.locked = reason;
    this.element.classList.toggle("is-locked", reason !== null);
    this.#select(null);
  }

  /** @param {string} name @param {number[]} places They may include `STOCK`. @param {string} colour */
  mark(name, places, colour = "var(--selected)") {
    const changed = [...(this.#marks.get(name)?.places ?? []), ...places];
    this.#marks.set(name, { places, colour });
    for (const place of changed) {
      const mark = [...this.#marks.values()].findLast((each) => each.places.includes(place));
      const node = this.elementAt(place);
      node.classList.toggle("is-marked", Boolean(mark));
      node.style.setProperty("--mark", mark?.colour ?? "");
    }
  }

  /** Lets a figure such as "+5" rise from the middle of these places. @param {number[]} places @param {string} text */
  award(places, text, large = false) {
    const rects = places.flatMap((place) => this.cards.rectAt(place) ?? []);
    if (!rects.length) return;
    const node = element("div", { class: "board-award", "aria-hidden": "true" }, text);
    node.classList.toggle("is-large", large);
    putAt(node, bounds(rects));
    riseAndGo(this.element.appendChild(node), large ? 260 : 0);
  }

  /** Puts the keyboard's focus on a free card. */
  focus() {
    refocus(this, STOCK, true);
  }

  /** Says something to a screen reader. @param {string} text */
  announce(text) {
    if (!text) return;
    afterPaint(() => {
      this.#voice.append(element("p", {}, text));
      if (this.#voice.children.length > VOICE_LINES) this.#voice.firstChild?.remove();
    });
  }

  /** The place of the card, or `STOCK`, that an event happened on. @param {EventTarget | null} target */
  placeAt(target) {
    const node = target instanceof Element && this.element.contains(target) && target.closest("[data-place]");
    return node ? Number(node.getAttribute("data-place")) : null;
  }

  /** @param {number} place */
  elementAt(place) {
    return place === STOCK ? this.piles.button : this.cards.elements[place];
  }

  /** @param {number | null} place */
  partnersOf(place) {
    const takes = this.scene?.takes.filter((take) => take.some((each) => each === place)) ?? [];
    return takes.flat().filter((each) => each !== place);
  }

  /** @param {number} place */
  goesAlone(place) {
    return Boolean(this.scene?.takes.some((take) => take.length === 1 && take[0] === place));
  }

  /** A tap whose first frame only sets its cards moving. The rest of the page follows. @param {number} place */
  press(place) {
    if (pace()) holdBack();
    const { scene } = this;
    const made = this.tap(place);
    // A page that has drawn the move already has set its cards moving.
    if (!made || !pace() || this.scene !== scene) return;
    if (made === "redeal") this.cards.turnWasteOver();
    else if (made !== "draw") this.cards.setOff(made);
    else if (this.scene?.openStock) catchUp();
    else this.piles.turnTopCard();
  }

  /**
   * Does what a tap on this place does. If that made a move, gives the places taken or the stock's move.
   * @param {number} place @returns {number[] | StockMove | null}
   */
  tap(place) {
    const { scene, selected } = this;
    if (!scene) return null;
    if (this.locked !== null) this.#refuse(place, "locked");
    else if (place === STOCK) {
      const { move } = scene.stock;
      if (this.piles.endsBurst(scene)) this.#refuse(place, "burst");
      else if (!move) this.#refuse(place, "empty");
      else if (this.#input?.onStock(move)) return move;
    } else if (scene.cards[place].spot === "fanned") this.#refuse(place, "fanned");
    else if (!this.cards.isInPlay(place) || !(scene.cards[place].face || scene.cards[place].covers.length))
      return null;
    else if (selected !== null && this.partnersOf(selected).includes(place))
      return this.take([selected, place]);
    else if (!this.#canSelect(place)) {
      this.cards.pointOut(scene.cards[place].covers);
      this.#refuse(place, "covered");
    } else if (this.goesAlone(place)) return this.take([place]);
    else this.pickUp(place === selected ? null : place);
    return null;
  }

  /** Selects a card, or lets go. False if the card cannot be picked up. @param {number | null} place */
  pickUp(place) {
    if (place !== null && (this.locked !== null || !this.#canSelect(place))) return false;
    if (place === this.selected) return true;
    this.#select(place);
    this.#input?.onPickUp(place);
    return true;
  }

  /** @param {number[]} places */
  take(places) {
    return this.#input?.onTake(places) ? places : null;
  }

  destroy() {
    this.#listening.abort();
    this.#resizing.disconnect();
    this.element.remove();
  }

  /** @param {number} place */
  #canSelect(place) {
    if (!this.scene || !this.cards.isInPlay(place)) return false;
    return !this.scene.cards[place].covers.length || this.scene.takes.some((take) => take[0] === place);
  }

  /** @param {number | null} place */
  #select(place) {
    const changed = place !== this.selected;
    this.selected = place;
    this.cards.highlight(place, this.#settings.lightPartners ? this.partnersOf(place) : []);
    if (changed) this.#input?.onSelect(place);
  }

  /** @param {number} place @param {Refusal} why */
  #refuse(place, why) {
    if (place === STOCK) this.piles.shake();
    else this.cards.shake(place);
    this.#input?.onRefuse(place, why);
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
