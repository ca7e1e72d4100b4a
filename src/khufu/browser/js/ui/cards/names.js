import { element, svgElement } from "../dom.js";

export const DECK_ART = new URL("../../../art/deck.svg", import.meta.url).href;

const RANKS = "A23456789TJQK";
const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUITS = "cdhs";
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];
const SUIT_SYMBOLS = "\u2663\u2666\u2665\u2660";
const LABEL = new RegExp(`((?:10|[2-9AJQK])[${SUIT_SYMBOLS}])`);

/**
 * 1 for an ace to 13 for a king.
 * @param {string} code Such as `6d` or `Th`.
 */
export function rankOf(code) {
  return RANKS.indexOf(code[0]) + 1;
}

/**
 * A rank as players see it: `10`, never `T`.
 * @param {number} rank
 */
export function rankLabel(rank) {
  return rank === 10 ? "10" : RANKS[rank - 1];
}

/**
 * Such as "six of diamonds".
 * @param {string} code
 */
export function spokenName(code) {
  return `${RANK_NAMES[rankOf(code) - 1]} of ${SUIT_NAMES[SUITS.indexOf(code[1])]}`;
}

/**
 * A card for running text. Mirrors `inline_card` in templates/macros.html.
 * @param {string} code
 */
export function inlineCard(code) {
  const suit = svgElement("use", { href: `${DECK_ART}#suit-${code[1]}` });
  return element(
    "span",
    { class: "inline-card", "data-suit": code[1], role: "img", "aria-label": spokenName(code) },
    rankLabel(rankOf(code)),
    svgElement("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, suit),
  );
}

/**
 * Turns the card labels in the server's sentences into inline cards, since phones draw suit characters as emoji.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function withSuits(text) {
  return text.split(LABEL).map((part, index) => {
    if (index % 2 === 0) return part;
    return inlineCard(part.replace("10", "T")[0] + SUITS[SUIT_SYMBOLS.indexOf(part.slice(-1))]);
  });
}
