import { RANKS, rankOf, SUITS } from "../../engine/cards";
import { t } from "../../i18n/messages";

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

// Translators: the four suits, as in "{rank} of {suit}".
export const SUIT_NAMES = [t("clubs"), t("diamonds"), t("hearts"), t("spades")];
const SUIT_SYMBOLS = "\u2663\u2666\u2665\u2660";
const LABEL = new RegExp(`((?:10|[2-9AJQK])[${SUIT_SYMBOLS}])`);

/** A rank as players see it: `10`, never `T`. */
export function rankLabel(rank: number) {
  return rank === 10 ? "10" : RANKS[rank - 1];
}

/** Such as "six of diamonds". */
export function spokenName(code: string) {
  // Translators: a card's name, such as "six of diamonds".
  return t("{rank} of {suit}", {
    rank: RANK_NAMES[rankOf(code) - 1],
    suit: SUIT_NAMES[SUITS.indexOf(code[1])],
  });
}

/** A sentence in parts, of which every other is the code of a card that it names. */
export const splitAtCards = (text: string) =>
  text.split(LABEL).map((part, index) => (index % 2 ? codeOf(part) : part));

/** A card as a value in a sentence, for `withSuits` to draw. */
export const cardLabel = (code: string) => rankLabel(rankOf(code)) + SUIT_SYMBOLS[SUITS.indexOf(code[1])];

/** The cards that `withSuits` would draw. */
export const cardsIn = (text: string) => splitAtCards(text).filter((_, index) => index % 2);

const codeOf = (label: string) => label.replace("10", "T")[0] + SUITS[SUIT_SYMBOLS.indexOf(label.slice(-1))];
