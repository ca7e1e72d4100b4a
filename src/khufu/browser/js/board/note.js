// The line beside the cards: the pairs that make 13, what the card in hand needs, or why a tap did nothing.

import { countRanks } from "../engine/counting.js";
import { coversOf, KING, rankAt } from "../engine/position.js";
import { inlineCard, rankLabel } from "../ui/cards/names.js";
import { element } from "../ui/dom.js";

/** @import { Position } from "../engine/position.js" */

const NUMBERS = ["none", "one", "two", "three", "all four"];

/** @param {(Node | string)[]} headline @param {(Node | string)[]} detail */
function note(headline, detail) {
  return element("p", {}, element("span", { class: "board-headline" }, ...headline), " ", ...detail);
}

/** @param {number} rank */
const bold = (rank) => element("b", {}, rankLabel(rank));

export function pairsNote() {
  const pairs = [1, 2, 3, 4, 5, 6].map((rank) => element("span", {}, bold(rank), "+", bold(KING - rank)));
  const all = element("span", { class: "board-pairs" }, ...pairs, element("span", {}, bold(KING), " alone"));
  return element("p", {}, element("span", { class: "board-caption" }, "Make 13"), " ", all);
}

/** @param {Position} position @param {number} place */
export function needsNote(position, place) {
  const rank = rankAt(position, place);
  if (rank === KING) return note([bold(KING), " goes alone"], []);
  const wanted = KING - rank;
  const { free, inView, waste, stock, unseen } = countRanks(position)[wanted - 1];
  /** @type {[number, string][]} */
  const whereabouts = [
    [free, "free"],
    [inView - free, "covered"],
    [waste, "down in the waste"],
    [stock + unseen, "still in the stock"],
  ];
  const text = whereabouts
    .filter(([count]) => count)
    .map(([count, where], index) => `${NUMBERS[count]}${index ? "" : count > 1 ? " are" : " is"} ${where}`)
    .join(", ");
  const article = wanted === 1 || wanted === 8 ? "an" : "a";
  const detail = text ? text[0].toUpperCase() + text.slice(1) : "All four are gone";
  return note([bold(rank), ` needs ${article} `, bold(wanted)], [detail]);
}

/** @param {Position} position @param {number} place */
export function coveredNote(position, place) {
  const card = (/** @type {number} */ at) => inlineCard(position.cards[at] ?? "");
  const covers = coversOf(position, place).flatMap((cover, index) => [index ? " and " : "by ", card(cover)]);
  return note([card(place), " is covered"], covers);
}

/** @param {string} text */
export const plainNote = (text) => element("p", { class: "board-reason" }, text);
