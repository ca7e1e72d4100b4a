import DECK_ART from "../../art/deck.svg";
import { RANKS, rankOf } from "../../engine/cards.js";
import { t } from "../../i18n/messages.js";
import { element, svgElement } from "../dom.js";

export const RANK_NAMES = [
  // Translators: this, and "two" to "king", are the ranks of cards as in "{rank} of {suit}".
  t("ace"),
  t("two"),
  t("three"),
  t("four"),
  t("five"),
  t("six"),
  t("seven"),
  t("eight"),
  t("nine"),
  t("ten"),
  t("jack"),
  t("queen"),
  t("king"),
];
const SUITS = "cdhs";
// Translators: the four suits, as in "{rank} of {suit}".
export const SUIT_NAMES = [t("clubs"), t("diamonds"), t("hearts"), t("spades")];
const SUIT_SYMBOLS = "\u2663\u2666\u2665\u2660";
const LABEL = new RegExp(`((?:10|[2-9AJQK])[${SUIT_SYMBOLS}])`);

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
  // Translators: a card's name, such as "six of diamonds".
  return t("{rank} of {suit}", {
    rank: RANK_NAMES[rankOf(code) - 1],
    suit: SUIT_NAMES[SUITS.indexOf(code[1])],
  });
}

/**
 * A card for running text.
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
  return text.split(LABEL).map((part, index) => (index % 2 ? inlineCard(codeOf(part)) : part));
}

/** A card as a value in a sentence, for `withSuits` to draw. @param {string} code */
export const cardLabel = (code) => rankLabel(rankOf(code)) + SUIT_SYMBOLS[SUITS.indexOf(code[1])];

/** The cards that `withSuits` would draw. @param {string} text */
export const cardsIn = (text) =>
  text.split(LABEL).flatMap((part, index) => (index % 2 ? [codeOf(part)] : []));

/** @param {string} label */
const codeOf = (label) => label.replace("10", "T")[0] + SUITS[SUIT_SYMBOLS.indexOf(label.slice(-1))];
