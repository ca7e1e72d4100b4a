// The cards as tiles, with a keypad of ranks to enter and correct them. A real keyboard works too.

import { DECK_SIZE } from "../../engine/cards.js";
import { t, tn, tParts } from "../../i18n/messages.js";
import { DECK_ART, inlineCard, RANK_NAMES, SUIT_NAMES } from "../../ui/cards/names.js";
import { element, find, svgElement } from "../../ui/dom.js";
import { keyOf } from "../../ui/keys.js";
import * as drafts from "./draft.js";
import { countOf, draftOf, EDITS, labelOf, nameOfPlace, RANKS, SUITS } from "./draft.js";

/** @import { Slot } from "../../protocol.js" */
/** @import { Cell, Draft } from "./draft.js" */

/** @type {Record<string, string>} */
const CAPTIONS = {
  reserve: t("Reserve"),
  column: t("Columns, the covered cards first"),
  stock: t("Stock, in the order drawn"),
  extra: t("Too many"),
};
/** @type {Record<string, string>} */
const EDIT_KEYS = { Backspace: "erase", Delete: "remove", Insert: "insert" };
const MOST_NAMED = 4;

/** @param {string} cell */
const inText = (cell) => (cell[1] ? inlineCard(cell) : element("b", {}, labelOf(cell)));

/** Numbers stay digits, so that the name holds what the tile shows. @param {string} cell */
function nameOf(cell) {
  const rank = Number(labelOf(cell[0])) || RANK_NAMES[RANKS.indexOf(cell[0])];
  return cell[1] ? t("{rank} of {suit}", { rank, suit: SUIT_NAMES[SUITS.indexOf(cell[1])] }) : String(rank);
}

export class Editor {
  #draft = draftOf([]);
  /** @type {Draft[]} */
  #history = [];
  /** @type {HTMLButtonElement[]} */
  #tiles = [];
  /** @type {Slot[]} */
  #layout = [];
  #lastKey = "";
  #root;
  #keys;
  #onEdit;

  /** @param {HTMLElement} root @param {() => void} onEdit */
  constructor(root, onEdit) {
    this.#root = root;
    this.#onEdit = onEdit;
    this.#keys = RANKS.map((rank) => {
      const onclick = () => this.#change(drafts.enter(this.#draft, rank));
      const left = element("span", { "aria-hidden": "true" });
      return element("button", { type: "button", class: "button", onclick }, labelOf(rank), left);
    });
    find(".editor-keys", HTMLElement, root).prepend(...this.#keys);
    for (const tool of root.querySelectorAll("[data-edit]"))
      tool.addEventListener("click", () => this.#edit(tool.getAttribute("data-edit") ?? ""));
    root.addEventListener("keydown", (event) => this.#press(event));
  }

  get cells() {
    return drafts.withSuitsFilled(this.#draft.cells);
  }

  get text() {
    return drafts.textOf(this.#draft.cells, this.#layout);
  }

  /** Whether the tiles hold a whole deck. */
  get sound() {
    return this.cells.length === DECK_SIZE && !drafts.missingFrom(this.cells).length;
  }

  /** @param {Slot[]} layout */
  arrange(layout) {
    this.#layout = layout;
    this.#tiles = [];
    this.#show();
  }

  /** Shows what was understood of a text. @param {Cell[]} cells */
  load(cells) {
    if (draftOf(cells).cells.join() === this.cells.join()) return;
    this.#root.classList.remove("is-in-use");
    this.#history = [];
    this.#draft = draftOf(cells);
    this.#show();
  }

  /** Goes to the first place that needs attention. */
  attend() {
    this.#root.classList.remove("is-in-use");
    this.#moveTo(draftOf(this.cells).cursor);
    const empty = this.cells.filter((cell) => !cell).length;
    const status = find(".editor-status", HTMLElement, this.#root);
    if (!empty || status.classList.contains("field-error")) return;
    status.classList.add("field-error");
    const plea = tn(
      "Every card is needed: {count} still to go.",
      "Every card is needed: {count} still to go.",
      empty,
    );
    status.replaceChildren(element("span", {}, plea));
  }

  /** @param {string} name */
  #edit(name) {
    if (name !== "undo") return this.#change(EDITS[name](this.#draft));
    const earlier = this.#history.pop();
    if (earlier) this.#adopt(earlier);
  }

  /** @param {Draft} draft */
  #change(draft) {
    this.#history.push(this.#draft);
    this.#adopt(draft);
  }

  /** @param {Draft} draft */
  #adopt(draft) {
    const typing = this.#tiles.some((tile) => tile === document.activeElement);
    this.#draft = draft;
    this.#show();
    this.#reveal(typing);
    this.#onEdit();
  }

  /** @param {number} place */
  #moveTo(place) {
    this.#draft = draftOf(this.#draft.cells, place);
    this.#show();
    this.#reveal(true);
  }

  /** @param {boolean} focus */
  #reveal(focus) {
    const tile = this.#tiles[this.#draft.cursor];
    if (focus) tile.focus({ preventScroll: true });
    if (!this.#root.classList.contains("is-in-use")) this.#root.scrollIntoView({ block: "end" });
    this.#root.classList.add("is-in-use");
    tile.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // Named keys, such as Backspace, keep their names.
    const key = event.key.length > 1 ? event.key : keyOf(event);
    if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
    const rank = { 0: "T", 1: "A" }[key] ?? key.toUpperCase();
    // Someone typing 10 means a ten, not an ace and a ten.
    if (key === "0" && this.#lastKey === "1") this.#edit("undo");
    this.#lastKey = key;
    if (RANKS.includes(rank)) this.#change(drafts.enter(this.#draft, rank));
    else if (key in EDIT_KEYS) this.#edit(EDIT_KEYS[key]);
    else if (event.ctrlKey || event.metaKey) this.#edit("undo");
    else if (key.startsWith("Arrow")) this.#moveTo(this.#neighbour(key));
    else return;
    event.preventDefault();
  }

  /** @param {string} arrow */
  #neighbour(arrow) {
    const { cells, cursor } = this.#draft;
    if (arrow === "ArrowLeft" || arrow === "ArrowRight") return cursor + (arrow === "ArrowLeft" ? -1 : 1);
    const rows = drafts.rowsOf(this.#layout, cells.length).map((row) => row.places);
    const at = rows.findIndex((row) => row.includes(cursor));
    const next = rows[at + (arrow === "ArrowUp" ? -1 : 1)];
    return next?.[Math.min(next.length - 1, cursor - rows[at][0])] ?? cursor;
  }

  #build() {
    const { length } = this.#draft.cells;
    this.#tiles = Array.from({ length }, (_, place) =>
      element("button", { type: "button", class: "tile", onclick: () => this.#moveTo(place) }),
    );
    /** @type {Record<string, HTMLElement>} */
    const areas = {};
    for (const { area, places } of drafts.rowsOf(this.#layout, length)) {
      const caption = CAPTIONS[area] && element("h3", { class: "eyebrow" }, CAPTIONS[area]);
      areas[area] ??= element("div", { "data-area": area }, caption);
      areas[area].append(element("div", { class: "tile-row" }, ...places.map((place) => this.#tiles[place])));
    }
    find(".editor-tiles", HTMLElement, this.#root).replaceChildren(...Object.values(areas));
  }

  #show() {
    const { cells } = this;
    if (this.#tiles.length !== cells.length) this.#build();
    const surplus = drafts.surplusIn(cells);
    for (const [place, cell] of cells.entries()) this.#showTile(place, cell, surplus.includes(place));
    const others = cells.map((cell, place) => (place === this.#draft.cursor ? null : cell));
    for (const [index, key] of this.#keys.entries()) {
      const left = Math.max(0, SUITS.length - countOf(others, RANKS[index]));
      key.dataset.left = String(left);
      key.children[0].textContent = "•".repeat(left);
    }
    find('[data-edit="undo"]', HTMLElement, this.#root).ariaDisabled = String(!this.#history.length);
    find("#done", HTMLElement, this.#root).classList.toggle("primary", this.sound);
    const status = find(".editor-status", HTMLElement, this.#root);
    status.classList.toggle("field-error", surplus.length > 0);
    status.replaceChildren(
      element("span", {}, ...(surplus.length ? this.#faults(surplus) : this.#progress())),
    );
  }

  /** @param {number} place @param {Cell} cell @param {boolean} wrong */
  #showTile(place, cell, wrong) {
    const tile = this.#tiles[place];
    const current = place === this.#draft.cursor;
    const names = { place: nameOfPlace(this.#layout, place), card: cell ? nameOf(cell) : "" };
    if (!cell) tile.ariaLabel = t("{place}: empty", names);
    else tile.ariaLabel = wrong ? t("{place}: {card}, too many", names) : t("{place}: {card}", names);
    tile.ariaCurrent = String(current);
    tile.tabIndex = current ? 0 : -1;
    tile.classList.toggle("is-wrong", wrong);
    if (tile.dataset.cell === (cell ?? "")) return;
    Object.assign(tile.dataset, { cell: cell ?? "", suit: cell?.[1] ?? "" });
    tile.replaceChildren(cell ? labelOf(cell[0]) : "");
    if (!cell?.[1]) return;
    const suit = svgElement("use", { href: `${DECK_ART}#suit-${cell[1]}` });
    tile.append(svgElement("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, suit));
  }

  #progress() {
    if (this.sound) return [t("All 52 cards are in.")];
    const entered = this.cells.filter(Boolean).length;
    const place = element("b", {}, nameOfPlace(this.#layout, this.#draft.cursor));
    return tParts("{entered} of 52. Next: {place}", { entered, place });
  }

  /** @param {number[]} surplus */
  #faults(surplus) {
    const { cells } = this;
    const kinds = surplus.map((place) => cells[place] ?? "").map((c) => (countOf(cells, c) > 1 ? c : c[0]));
    const extra = [...new Set(kinds)].slice(0, MOST_NAMED).map((kind) => {
      const count = countOf(cells, kind);
      if (count === 2) return tParts("{card} is in twice.", { card: inText(kind) });
      return [
        tn("{card} is in {count} time.", "{card} is in {count} times.", count, { card: labelOf(kind) }),
      ];
    });
    const missing = cells.includes(null) ? [] : drafts.missingFrom(cells).slice(0, MOST_NAMED).map(inText);
    const cards = element(
      "span",
      {},
      ...missing.flatMap((card, index) => (index ? [t(", "), card] : [card])),
    );
    const advice = missing.length ? tParts("Missing: {cards}.", { cards }) : [t("Tap the wrong one.")];
    return [...extra.flatMap((sentence) => [...sentence, " "]), ...advice];
  }
}
