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

const ENGLISH_LETTERS = [..."AJQK"];
const TRANSLATED = t("A J Q K").split(" ");
const LETTERS = TRANSLATED.length === 4 && TRANSLATED.join("").length === 4 ? TRANSLATED : ENGLISH_LETTERS;

/** A rank as it is sent and stored in a sentence or an address: `10`, never `T`, and letters in English. */
export const plainRank = (rank: number) => (rank === 10 ? "10" : RANKS[rank - 1]);

/** A plain rank in the letters of the player's language. */
export const lettered = (rank: string) => LETTERS[ENGLISH_LETTERS.indexOf(rank)] ?? rank;

/** A rank as players see it. */
export const rankLabel = (rank: number) => lettered(plainRank(rank));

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
export const cardLabel = (code: string) => plainRank(rankOf(code)) + SUIT_SYMBOLS[SUITS.indexOf(code[1])];

/** The cards that `withSuits` would draw. */
export const cardsIn = (text: string) => splitAtCards(text).filter((_, index) => index % 2);

const codeOf = (label: string) => label.replace("10", "T")[0] + SUITS[SUIT_SYMBOLS.indexOf(label.slice(-1))];
