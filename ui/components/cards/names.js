import { RANKS, rankOf } from "../../engine/cards.js";
import { t } from "../../i18n/messages.js";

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

/** A sentence in parts, of which every other is the code of a card that it names. @param {string} text */
export const splitAtCards = (text) =>
  text.split(LABEL).map((part, index) => (index % 2 ? codeOf(part) : part));

/** A card as a value in a sentence, for `withSuits` to draw. @param {string} code */
export const cardLabel = (code) => rankLabel(rankOf(code)) + SUIT_SYMBOLS[SUITS.indexOf(code[1])];

/** The cards that `withSuits` would draw. @param {string} text */
export const cardsIn = (text) => splitAtCards(text).filter((_, index) => index % 2);

/** @param {string} label */
const codeOf = (label) => label.replace("10", "T")[0] + SUITS[SUIT_SYMBOLS.indexOf(label.slice(-1))];
