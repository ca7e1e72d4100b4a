// The cards of a deal. Pure.

import { DECK, DECK_SIZE } from "./cards";
import { plainDigits } from "./digits";

export const LAST_DEAL = 2 ** 31 - 1;

/** In dealing order. @param deal A number, or the cards as `dealIn` gives them. */
export const cardsOf = (deal: number | string) =>
  typeof deal === "number" ? shuffled(deal) : deal.split(" ");

/** The deal that a link names, by its number or its 52 codes. Null for any other text. */
export function dealIn(typed: string) {
  const text = plainDigits(typed);
  if (/^\d+$/.test(text)) return Number(text) >= 1 && Number(text) <= LAST_DEAL ? Number(text) : null;
  const cards: string[] = text.match(/\S\S?/g) ?? [];
  return cards.length === DECK_SIZE && DECK.every((card) => cards.includes(card)) ? cards.join(" ") : null;
}

/** The FreeCell shuffle. Its products stay under 2^53, so they are exact. */
function shuffled(number: number) {
  const cards = [...DECK];
  let state = number;
  for (let last = DECK_SIZE - 1; last > 0; last--) {
    state = (214013 * state + 2531011) % 2 ** 31;
    const other = (state >> 16) % (last + 1);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards.reverse();
}
