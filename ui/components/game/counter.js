// The card counter: where the cards of each rank are, and the odds of the next draw. It needs css/counter.css.
//
//   const counter = new Counter(host);
//   counter.show(position);

import { DECK_SIZE, KING } from "../../engine/cards.js";
import { countRanks, nextDraw } from "../../engine/counting.js";
import { t, tn, tParts } from "../../i18n/messages.js";
import { percent } from "../../i18n/numbers.js";
import { rankLabel } from "../cards/names.js";
import { element } from "../dom.js";

/** @import { Position } from "../../engine/position.js" */

const ROWS = /** @type {const} */ ([
  ["gone", t("Gone")],
  ["inView", t("In view")],
  ["waste", t("Waste")],
  ["stock", t("Stock")],
  ["unseen", t("Unseen")],
]);
const RANKS = Array.from({ length: KING }, (_, index) => index + 1);

export class Counter {
  #odds = element("p", { class: "counter-odds" });
  #rows = ROWS.map(([, title]) =>
    element("tr", {}, element("th", { scope: "row" }, title), ...RANKS.map(() => element("td"))),
  );

  /** @param {HTMLElement} host */
  constructor(host) {
    // Translators: of a card, ace to king.
    const heads = [t("Rank"), ...RANKS.map(rankLabel)].map((label) => element("th", { scope: "col" }, label));
    const table = element("table", { "aria-label": t("Cards by rank") });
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
    const shown = {
      gone: true,
      inView: true,
      waste: hasStock,
      stock: any("stock"),
      unseen: hasStock || position.rules.face_down,
    };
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
    this.#odds.replaceChildren(...describeOdds(nextDraw(position)));
  }
}

/** @param {ReturnType<typeof nextDraw>} draw */
function describeOdds(draw) {
  if (!draw) return [element("b", {}, "–"), " ", t("No card is left to turn up in this pass.")];
  const chance = percent(draw.pairs / draw.of);
  return [
    ...tParts("<b>{chance}</b> chance of a pair on the next draw", { chance }),
    " ",
    describeCount(draw),
  ];
}

/** @param {{cards: number, pairs: number, kings: number, of: number}} draw */
function describeCount({ cards, pairs, kings, of }) {
  if (cards > 1 && of === 1) return t("(those cards are known)");
  if (cards > 1) return t("(and {chance} of a king)", { chance: percent(kings / of) });
  if (of === 1) return kings ? t("(that card is known, and is a king)") : t("(that card is known)");
  if (!kings) return tn("({pairs} of {count} card)", "({pairs} of {count} cards)", of, { pairs });
  return tn(
    "({pairs} of {of} cards, and {count} king)",
    "({pairs} of {of} cards, and {count} kings)",
    kings,
    { pairs, of },
  );
}
