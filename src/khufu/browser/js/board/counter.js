// The card counter: where the cards of each rank are, and the odds of the next draw. It needs css/counter.css.
//
//   const counter = new Counter(host);
//   counter.show(position);

import { countRanks, nextDraw } from "../engine/counting.js";
import { DECK_SIZE, KING } from "../engine/position.js";
import { rankLabel } from "../ui/cards/names.js";
import { element } from "../ui/dom.js";
import { plural } from "./words.js";

/** @import { Position } from "../engine/position.js" */

const ROWS = /** @type {const} */ ([
  ["gone", "Gone"],
  ["inView", "In view"],
  ["waste", "Waste"],
  ["stock", "Stock"],
  ["unseen", "Unseen"],
]);
const RANKS = Array.from({ length: KING }, (_, index) => index + 1);

export class Counter {
  #odds = element("p", { class: "counter-odds" });
  #rows = ROWS.map(([, title]) =>
    element("tr", {}, element("th", { scope: "row" }, title), ...RANKS.map(() => element("td"))),
  );

  /** @param {HTMLElement} host */
  constructor(host) {
    const heads = ["Rank", ...RANKS.map(rankLabel)].map((label) => element("th", { scope: "col" }, label));
    const table = element("table", { "aria-label": "Cards by rank" });
    table.append(element("thead", {}, element("tr", {}, ...heads)), element("tbody", {}, ...this.#rows));
    this.element = host.appendChild(element("div", { class: "counter" }, table, this.#odds));
  }

  get odds() {
    return this.#odds.hidden ? "" : this.#odds.textContent;
  }

  /** @param {Position} position */
  show(position) {
    const counts = countRanks(position);
    const hasStock = position.layout.length < DECK_SIZE;
    // Once the stock holds cards that were seen before, their row takes the place of the unseen one.
    const any = (/** @type {"stock" | "unseen"} */ field) => counts.some((count) => count[field]);
    const shown = { gone: true, inView: true, waste: hasStock, stock: any("stock"), unseen: hasStock };
    if (shown.stock) shown.unseen = any("unseen");
    for (const [index, [field]] of ROWS.entries()) {
      this.#rows[index].hidden = !shown[field];
      for (const count of counts) {
        const cell = this.#rows[index].cells[count.rank];
        if (cell.textContent === String(count[field])) continue;
        cell.textContent = String(count[field]);
        cell.classList.toggle("is-zero", !count[field]);
      }
    }
    this.#odds.hidden = !hasStock;
    const [headline, detail] = describeOdds(nextDraw(position));
    this.#odds.replaceChildren(element("b", {}, headline), " ", element("span", {}, detail));
  }
}

/** @param {ReturnType<typeof nextDraw>} draw */
function describeOdds(draw) {
  if (!draw) return ["–", "No card is left to turn up in this pass."];
  const { pairs, kings, of } = draw;
  const count = of === 1 ? "that card is known" : `${pairs} of ${of} cards`;
  const bonus = kings ? `, and ${of === 1 ? "is a king" : plural(kings, "king")}` : "";
  return [`${Math.round((100 * pairs) / of)}%`, `chance of a pair on the next draw (${count}${bonus})`];
}
