// What the rules and the board both call things. A card is a code such as `6d` or `Th`, and its slot is its
// index in the deal.

export const DECK_SIZE = 52;
export const KING = 13;
export const RANKS = "A23456789TJQK";
export const SUITS = [..."cdhs"];
export const DECK = [...RANKS].flatMap((rank) => SUITS.map((suit) => rank + suit));
/** Stands for the stock's button wherever a slot is expected. */
export const STOCK = -1;

/** 1 for an ace to 13 for a king. */
export const rankOf = (card: string) => RANKS.indexOf(card[0]) + 1;
