// Entering and correcting a deal or a position with a keypad. A real keyboard works too.

import { inlineCard, withSuits } from "../../components/cards/names.js";
import { element, find, hide } from "../../components/dom.js";
import { keyOf } from "../../components/keys.js";
import { DECK_SIZE } from "../../engine/cards.js";
import { GONE } from "../../engine/text.js";
import { t, tn, tParts } from "../../i18n/messages.js";
import * as drafts from "./draft.js";
import { countOf, Keypad, rankOfKey } from "./keypad.js";
import { labelOf } from "./places.js";
import { isSame, nameOfSpot, rowsOf, Tiles } from "./tiles.js";

/** @import { Rules, Slot } from "../../server/protocol.js" */
/** @import { Draft, Entered, Spot } from "./draft.js" */

/** @type {Record<string, string>} */
const EDIT_KEYS = { Backspace: "erase", Delete: "remove", Insert: "insert", "-": "gone", "?": "unknown" };
const MOST_NAMED = 4;

/** @param {string} cell */
const inText = (cell) => (cell[1] ? inlineCard(cell) : element("b", {}, labelOf(cell)));

export class Editor {
  #draft = drafts.draftOf([], 0, { cards: [] });
  /** @type {Draft[]} */
  #history = [];
  /** @type {number | null} */
  #passes = 1;
  #lastKey = "";
  #root;
  #status;
  #tiles;
  #keypad;
  #onEdit;

  /** @param {HTMLElement} root @param {() => void} onEdit */
  constructor(root, onEdit) {
    this.#root = root;
    this.#onEdit = onEdit;
    this.#status = find(".editor-status", HTMLElement, root);
    this.#tiles = new Tiles(root, (spot) => this.#moveTo(spot));
    this.#keypad = new Keypad(find(".keypad", HTMLElement, root), (rank) => this.#enter(rank));
    for (const tool of root.querySelectorAll("[data-edit]"))
      tool.addEventListener("click", () => this.#edit(tool.getAttribute("data-edit") ?? ""));
    root.addEventListener("keydown", (event) => this.#press(event));
  }

  get entered() {
    return drafts.enteredIn(this.#draft);
  }

  get text() {
    return drafts.textIn(this.#draft);
  }

  get hasSuits() {
    return drafts.hasSuits(this.#draft.piles.flat());
  }

  /** Whether the tiles have no gap and no card too many. */
  get complete() {
    return !drafts.gapsIn(this.#draft).length && !drafts.surplusIn(this.#draft).length;
  }

  /** @param {Slot[]} layout @param {Pick<Rules, "wastes" | "passes">} rules */
  arrange(layout, { wastes, passes }) {
    this.#passes = passes;
    this.#history = [];
    this.#draft = drafts.draftOf(layout, wastes, this.entered);
    this.#show();
  }

  /** Shows what was understood of a text. @param {Entered} entered */
  load(entered) {
    const { layout, piles } = this.#draft;
    this.#root.classList.remove("is-in-use");
    this.#history = [];
    this.#draft = drafts.draftOf(layout, piles.length - 1, entered);
    this.#show();
  }

  /** Goes to the first place that needs attention. @param {string} [problem] One that the tiles cannot show. */
  attend(problem) {
    this.#root.classList.remove("is-in-use");
    this.#moveTo(drafts.attending(this.#draft).cursor);
    const plea = problem ?? this.#plea();
    if (plea && !drafts.surplusIn(this.#draft).length) this.#tell(withSuits(plea), true);
  }

  #plea() {
    const gaps = drafts.gapsIn(this.#draft);
    if (!gaps.length) return "";
    if (!gaps[0].pile && gaps[0].index >= this.#draft.layout.length && !drafts.isPosition(this.#draft))
      return t("Tap in the rest of the stock, or choose Rest unknown.");
    return tn("{count} card is still to go.", "{count} cards are still to go.", gaps.length);
  }

  /** @param {string} rank */
  #enter(rank) {
    this.#change(drafts.enter(this.#draft, rank));
  }

  /** @param {string} name */
  #edit(name) {
    if (name === "laterPass" && this.#draft.pass === this.#passes) return;
    if (name !== "undo") return this.#change(drafts.EDITS[name](this.#draft));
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
    const stays = isSame(draft.cursor, this.#draft.cursor) && this.#root.classList.contains("is-in-use");
    this.#draft = draft;
    this.#show();
    this.#onEdit();
    if (!stays) this.#reveal();
  }

  /** @param {Spot} spot */
  #moveTo(spot) {
    this.#draft = drafts.moved(this.#draft, spot);
    this.#show();
    this.#tiles.current.focus({ preventScroll: true });
    this.#reveal();
  }

  #reveal() {
    if (!this.#root.classList.contains("is-in-use")) this.#root.scrollIntoView({ block: "end" });
    this.#root.classList.add("is-in-use");
    this.#tiles.current.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const rank = rankOfKey(event);
    // Someone typing 10 means a ten, not an ace and a ten.
    if (event.key === "0" && this.#lastKey === "1") this.#edit("undo");
    this.#lastKey = event.key;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (event.altKey || keyOf(event) !== "z") return;
      this.#edit("undo");
    } else if (event.key in EDIT_KEYS) this.#edit(EDIT_KEYS[event.key]);
    else if (rank) this.#enter(rank);
    else if (event.key.startsWith("Arrow")) this.#moveTo(this.#neighbour(event.key));
    else return;
    event.preventDefault();
  }

  /** @param {string} arrow */
  #neighbour(arrow) {
    const { cursor } = this.#draft;
    const rows = rowsOf(this.#draft).map((row) => row.spots);
    const by = arrow === "ArrowLeft" || arrow === "ArrowUp" ? -1 : 1;
    if (arrow === "ArrowLeft" || arrow === "ArrowRight") {
      const spots = rows.flat();
      return spots[spots.findIndex((spot) => isSame(spot, cursor)) + by] ?? cursor;
    }
    const at = rows.findIndex((row) => row.some((spot) => isSame(spot, cursor)));
    return rows[at + by]?.slice(0, cursor.index - rows[at][0].index + 1).at(-1) ?? cursor;
  }

  #show() {
    const { piles, cursor, unknown, pass, gone } = this.#draft;
    /** @param {string} selector */
    const part = (selector) => find(selector, HTMLElement, this.#root);
    this.#tiles.show(this.#draft);
    const others = piles.flatMap((cells, pile) =>
      cells.filter((_, index) => !isSame({ pile, index }, cursor)),
    );
    this.#keypad.count([...others, ...gone]);

    const wasAsking = document.activeElement === part("#rest-unknown");
    hide(part("#rest-unknown"), unknown > 0 || !drafts.roomIn(this.#draft));
    hide(part("#unknown-count"), !unknown);
    if (wasAsking && unknown) part('[data-edit="fewer"]').focus({ preventScroll: true });
    part("#unknown-count output").textContent = tn("{count} unknown", "{count} unknown", unknown);
    hide(part("#pass"), this.#passes === 1 && pass === 1);
    part("#pass output").textContent = t("Pass {pass}", { pass });
    part('[data-edit="undo"]').ariaDisabled = String(!this.#history.length);
    part("#done").classList.toggle("primary", this.complete);
    const surplus = drafts.surplusIn(this.#draft).map(({ cell }) => cell);
    this.#tell(surplus.length ? this.#faults(surplus) : this.#progress(), surplus.length > 0);
  }

  /** @param {(Node | string)[]} words @param {boolean} isError */
  #tell(words, isError) {
    this.#status.classList.toggle("field-error", isError);
    this.#status.replaceChildren(element("span", {}, ...words));
  }

  #progress() {
    const draft = this.#draft;
    const place = element("b", {}, nameOfSpot(draft, draft.cursor));
    if (!drafts.isPosition(draft)) {
      const entered = draft.piles[0].filter(Boolean).length;
      return entered === DECK_SIZE
        ? [t("All 52 cards are in.")]
        : tParts("{entered} of 52. Next: {place}", { entered, place });
    }
    const mayBeShort = this.complete && draft.unknown && draft.piles[0].includes(GONE);
    return mayBeShort
      ? [t("Check how many cards are left in the stock.")]
      : tParts("Next: {place}", { place });
  }

  /** @param {string[]} surplus */
  #faults(surplus) {
    const cells = drafts.settled(this.#draft).flat();
    const kinds = surplus.map((cell) => (countOf(cells, cell) > 1 ? cell : cell[0]));
    const extra = [...new Set(kinds)].slice(0, MOST_NAMED).map((kind) => {
      const count = countOf(cells, kind);
      if (count === 2) return tParts("{card} is in twice.", { card: inText(kind) });
      return [
        tn("{card} is in {count} time.", "{card} is in {count} times.", count, { card: labelOf(kind) }),
      ];
    });
    const isWhole = cells.filter(drafts.isCard).length >= DECK_SIZE;
    const missing = isWhole ? drafts.missingFrom(cells).slice(0, MOST_NAMED).map(inText) : [];
    const cards = element(
      "span",
      {},
      ...missing.flatMap((card, index) => (index ? [t(", "), card] : [card])),
    );
    const advice = missing.length ? tParts("Missing: {cards}.", { cards }) : [t("Tap the wrong one.")];
    return [...extra.flatMap((sentence) => [...sentence, " "]), ...advice];
  }
}
