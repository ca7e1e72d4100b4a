// A draft's cells as tiles, laid out as the game lays its cards.

import DECK_ART from "../../art/deck.svg";
import { element, find, svgElement } from "../../components/dom.js";
import { DECK_SIZE } from "../../engine/cards.js";
import { GONE, UNKNOWN } from "../../engine/text.js";
import { t } from "../../i18n/messages.js";
import { isCard, settled, surplusIn } from "./draft.js";
import { labelOf, nameOf, nameOfPlace } from "./places.js";

/** @import { Cell, Draft, Spot } from "./draft.js" */
/** @typedef {{area: string, spots: Spot[]}} Row */

const ROW_OF_A_PILE = 8;

/** @param {Spot} one @param {Spot} other */
export const isSame = (one, other) => one.pile === other.pile && one.index === other.index;

/** @param {Draft} draft @param {Spot} spot */
export function nameOfSpot({ layout, piles }, { pile, index }) {
  if (!pile) return nameOfPlace(layout, index);
  const number = index + 1;
  return piles.length > 2
    ? t("waste {waste}, card {number}", { waste: pile, number })
    : t("waste card {number}", { number });
}

/** The rows as they show. Above unknown cards, the stock has only one empty tile. @param {Draft} draft */
export function rowsOf({ layout, piles, unknown, cursor }) {
  const entered = Math.max(
    layout.length,
    piles[0].findLastIndex(Boolean) + 1,
    cursor.pile ? 0 : cursor.index,
  );
  /** @type {Row[]} */
  const rows = [];
  for (const [pile, cells] of piles.entries()) {
    for (const index of (unknown && !pile ? cells.slice(0, entered + 1) : cells).keys()) {
      const slot = pile ? undefined : layout[index];
      const area = pile ? "waste" : (slot?.area ?? (index < DECK_SIZE ? "stock" : "extra"));
      const last = rows.at(-1);
      const fits = slot ? slot.column > 0 : index > 0 && last && last.spots.length < ROW_OF_A_PILE;
      if (last?.area === area && fits) last.spots.push({ pile, index });
      else rows.push({ area, spots: [{ pile, index }] });
    }
  }
  return rows;
}

export class Tiles {
  /** @type {{spot: Spot, tile: HTMLButtonElement}[]} */
  #tiles = [];
  #shape = "";
  #root;
  #onTap;

  /** @param {HTMLElement} root @param {(spot: Spot) => void} onTap */
  constructor(root, onTap) {
    this.#root = root;
    this.#onTap = onTap;
  }

  /** The tile under the cursor. */
  get current() {
    return find('.tile[aria-current="true"]', HTMLElement, this.#root);
  }

  /** @param {Draft} draft */
  show(draft) {
    const hadFocus = this.#tiles.some(({ tile }) => tile === document.activeElement);
    this.#build(rowsOf(draft));
    const piles = settled(draft);
    const surplus = surplusIn(draft);
    for (const { spot, tile } of this.#tiles) {
      const wrong = surplus.some((other) => isSame(spot, other));
      const current = isSame(spot, draft.cursor);
      const cell = piles[spot.pile][spot.index];
      Object.assign(tile, { ariaCurrent: String(current), tabIndex: current ? 0 : -1 });
      tile.ariaLabel = described(nameOfSpot(draft, spot), cell, wrong);
      tile.classList.toggle("is-wrong", wrong);
      if (tile.dataset.cell !== (cell ?? "")) paint(tile, cell);
    }
    if (hadFocus) this.current.focus({ preventScroll: true });
  }

  /** @param {Row[]} rows */
  #build(rows) {
    if (this.#shape === JSON.stringify(rows)) return;
    this.#shape = JSON.stringify(rows);
    this.#tiles = [];
    for (const host of this.#root.querySelectorAll("[data-area]")) {
      const own = rows.filter(({ area }) => area === host.getAttribute("data-area"));
      host.toggleAttribute("hidden", !own.length);
      find(".tile-rows", HTMLElement, host).replaceChildren(
        ...own.map(({ spots }) =>
          element("div", { class: "tile-row" }, ...spots.map((at) => this.#tile(at))),
        ),
      );
    }
  }

  /** @param {Spot} spot */
  #tile(spot) {
    const tile = element("button", { type: "button", class: "tile", onclick: () => this.#onTap(spot) });
    this.#tiles.push({ spot, tile });
    return tile;
  }
}

/** @param {string} place @param {Cell} cell @param {boolean} wrong */
function described(place, cell, wrong) {
  if (cell === GONE) return t("{place}: gone", { place });
  if (cell === UNKNOWN) return t("{place}: unknown", { place });
  if (!cell) return t("{place}: empty", { place });
  const card = nameOf(cell);
  return wrong ? t("{place}: {card}, too many", { place, card }) : t("{place}: {card}", { place, card });
}

/** @param {HTMLElement} tile @param {Cell} cell */
function paint(tile, cell) {
  const [rank = "", suit = ""] = isCard(cell) ? cell : "";
  Object.assign(tile.dataset, { cell: cell ?? "", suit });
  tile.replaceChildren(rank && labelOf(rank));
  if (!suit) return;
  const picture = svgElement("use", { href: `${DECK_ART}#suit-${suit}` });
  tile.append(svgElement("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, picture));
}
