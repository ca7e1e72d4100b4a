// The board: it is handed positions, animates the difference, and reports what the player does.
// It fills its host, which needs a size of its own. The page needs css/board.css.
//
//   const board = new Board(host, { onMove: (move) => client.move(move), onSelect: (place) => ... });
//   board.show(position);                     // see position.js; unseen cards lie face down
//   board.deal();                             // the cards fly in
//   board.lock("It is Sam’s turn.");          // the answer to any tap, until `lock(null)`
//   board.mark("hint", placesOf(position, move));        // until `mark("hint", [])`
//   board.mark(member, [place], "var(--seat-3)");        // any number of marks, each with its colour
//
// Without `onMove` the board is a picture: it has no buttons, no sound and no voice. `piles: false` leaves
// out the stock and the waste.

import { coversOf, KING, moveOf, partnersOf, rankAt, STOCK, stockMove, takesOf } from "../engine/position.js";
import { onPreferences, preferences } from "../preferences.js";
import { element } from "../ui/dom.js";
import { afterPaint, catchUp, holdBack, unlessHeld } from "../ui/frames.js";
import { playSound } from "../ui/sound.js";
import { CardLayer } from "./cards.js";
import { arrange, putAt } from "./geometry.js";
import { listenToKeys, refocus } from "./keyboard.js";
import { pace } from "./motion.js";
import { coveredNote, needsNote, pairsNote, plainNote } from "./note.js";
import { Piles } from "./piles.js";
import { listenToPointer } from "./pointer.js";
import { changeBetween, describeChange, describeCovers, describeSelection } from "./words.js";

/** @import { Position } from "../engine/position.js" */
/**
 * @typedef {object} BoardOptions
 * @property {(move: string) => boolean} [onMove] Tells whether the move was made.
 * @property {(place: number | null) => void} [onSelect]
 * @property {boolean} [piles]
 * @property {string} [label]
 */

const VOICE_LINES = 4;
/** Beside cards narrower than this, the captions would run under them. */
const TINY_CARD = 28;

export class Board {
  /** @type {Position | null} */
  position = null;
  /** @type {number | null} */
  selected = null;
  /** Why the player cannot move now. @type {string | null} */
  locked = null;
  /** @type {Map<string, {places: number[], colour: string}>} */
  #marks = new Map();
  #note = element("div", { class: "board-note" });
  #pairs = pairsNote();
  #reserve = element("div", { class: "board-caption board-reserve", "aria-hidden": "true" }, "Reserve");
  #voice = element("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
  #listening = new AbortController();
  #resizing = new ResizeObserver(() => this.#arrange());
  #arrangedFor = "";
  #options;

  /** @param {HTMLElement} host @param {BoardOptions} options */
  constructor(host, options = {}) {
    const own = Boolean(options.onMove);
    this.#options = options;
    this.element = element("div", { class: "board", role: "group", "aria-label": options.label ?? "Board" });
    this.cards = new CardLayer(own);
    this.piles = new Piles(own);
    this.element.append(this.#reserve, ...this.cards.elements, ...this.piles.elements);
    host.append(this.element);
    this.#resizing.observe(this.element);
    onPreferences(() => {
      this.#arrange();
      this.#highlight();
    }, this.#listening.signal);
    if (own) {
      this.element.append(this.#note, this.#voice);
      this.#note.append(this.#pairs);
      listenToPointer(this);
      listenToKeys(this, this.#listening.signal);
    }
  }

  /** @param {Position} position @param {{animate?: boolean}} how Pass `animate: false` for another deal. */
  show(position, { animate = true } = {}) {
    const before = animate ? this.position : null;
    const change = before && changeBetween(before, position);
    const focused = this.placeAt(document.activeElement);
    this.position = position;
    if (!before || position.layout.length !== before.layout.length) this.#arrange();
    this.cards.show(position, Boolean(before), this.piles.turningMs);
    this.piles.show(position);
    if (before && !change) return this.#highlight();
    // A card stays in hand over a draw, so the player can draw for its partner.
    const kept = before && this.selected !== null && change !== "take" && this.#canSelect(this.selected);
    this.#select(kept ? this.selected : null);
    if (!this.#options.onMove) return;
    if (focused !== null) refocus(this, focused);
    if (before && change) this.announce(describeChange(before, position));
    if (change === "take" || change === "draw" || change === "redeal") playSound(change);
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
  mark(name, places, colour = "var(--board-hint)") {
    const changed = [...(this.#marks.get(name)?.places ?? []), ...places];
    this.#marks.set(name, { places, colour });
    for (const place of changed) {
      const mark = [...this.#marks.values()].findLast((each) => each.places.includes(place));
      const node = this.elementAt(place);
      node.classList.toggle("is-marked", Boolean(mark));
      node.style.setProperty("--mark", mark?.colour ?? "");
    }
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

  /** A tap whose first frame only sets its cards moving. The rest of the page follows. @param {number} place */
  press(place) {
    if (pace()) holdBack();
    const move = this.tap(place);
    if (!move || !this.position || !pace()) return;
    if (move === "draw" && !this.position.rules.open_stock) this.piles.turnTopCard();
    else if (move === "draw") catchUp();
    else this.cards.setOff(this.position, move);
  }

  /** Does what a tap on this place does, and gives the move that it made, if any. @param {number} place */
  tap(place) {
    const { position, selected } = this;
    if (!position) return null;
    if (this.locked !== null) this.#refuse(place, this.locked);
    else if (place === STOCK) {
      const refusal = this.piles.refusalOfTap(position);
      if (!refusal) return this.#make(stockMove(position) ?? "");
      this.#refuse(place, refusal);
    } else if (!position.cards[place] || !this.cards.isInPlay(place)) return null;
    else if (selected !== null && partnersOf(position, selected).includes(place))
      return this.take([selected, place]);
    else if (!this.#canSelect(place)) this.#showCovers(position, place);
    else if (rankAt(position, place) === KING) return this.take([place]);
    else this.pickUp(place === selected ? null : place);
    return null;
  }

  /** Selects a card, or lets go. False if the card cannot be picked up. @param {number | null} place */
  pickUp(place) {
    if (!this.position || (place !== null && (this.locked !== null || !this.#canSelect(place)))) return false;
    if (place === this.selected) return true;
    this.#select(place);
    const { position } = this;
    unlessHeld(() => {
      this.announce(describeSelection(position, place, preferences.light_partners));
      playSound("select");
    });
    return true;
  }

  /** @param {number[]} places */
  take(places) {
    return this.position && this.#make(moveOf(this.position, places));
  }

  destroy() {
    this.#listening.abort();
    this.#resizing.disconnect();
    this.element.remove();
  }

  /** @param {string} move */
  #make(move) {
    return this.#options.onMove?.(move) ? move : null;
  }

  /** @param {number} place */
  #canSelect(place) {
    if (!this.position || !this.cards.isInPlay(place)) return false;
    return !coversOf(this.position, place).length || takesOf(this.position).some((take) => take[0] === place);
  }

  /** @param {number | null} place */
  #select(place) {
    const changed = place !== this.selected;
    this.selected = place;
    this.#highlight();
    unlessHeld(() => {
      if (this.position && place !== null) this.#note.replaceChildren(needsNote(this.position, place));
      else if (!this.#pairs.parentNode) this.#note.replaceChildren(this.#pairs);
    });
    if (changed) this.#options.onSelect?.(place);
  }

  #highlight() {
    const { position, selected } = this;
    const lit = position && selected !== null && preferences.light_partners;
    this.cards.highlight(selected, lit ? partnersOf(position, selected) : []);
  }

  /** @param {Position} position @param {number} place */
  #showCovers(position, place) {
    this.cards.pointOut(coversOf(position, place));
    this.#refuse(place, describeCovers(position, place), coveredNote(position, place));
  }

  /** @param {number} place @param {string} reason */
  #refuse(place, reason, note = plainNote(reason)) {
    if (place === STOCK) this.piles.shake();
    else this.cards.shake(place);
    unlessHeld(() => {
      this.#note.replaceChildren(note);
      this.announce(reason);
      playSound("refuse");
    });
  }

  #arrange() {
    const { position } = this;
    if (!position) return;
    const { clientWidth: width, clientHeight: height } = this.element;
    const box = { width, height, leftHanded: preferences.left_handed, piles: this.#options.piles };
    const key = JSON.stringify([box, position.layout, position.rules.open_stock]);
    if (!width || !height || key === this.#arrangedFor) return;
    this.#arrangedFor = key;
    const geometry = arrange(position, box);
    this.element.style.setProperty("--unit", `${geometry.slots[0].width}px`);
    this.element.classList.toggle("is-tiny", geometry.slots[0].width < TINY_CARD);
    putAt(this.#note, geometry.note);
    putAt(this.#reserve, geometry.reserve);
    this.piles.arrange(geometry, position.layout);
    this.cards.arrange(geometry, position);
  }
}
