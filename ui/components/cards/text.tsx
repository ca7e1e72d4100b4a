// Cards in running text.

import DECK_ART from "../../art/deck.svg";
import { rankOf } from "../../engine/cards";
import { cardFace } from "./face";
import { rankLabel, splitAtCards, spokenName } from "./names";

export const Suit = ({ suit }: { suit: string }) => (
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <use href={`${DECK_ART}#suit-${suit}`} />
  </svg>
);

export const InlineCard = ({ code }: { code: string }) => (
  <span class="inline-card" data-suit={code[1]} role="img" aria-label={spokenName(code)}>
    {rankLabel(rankOf(code))}
    <Suit suit={code[1]} />
  </span>
);

/** Draws the cards that a sentence names, since phones show suit characters as emoji. */
export const withSuits = (text: string) =>
  splitAtCards(text).map((part, index) => (index % 2 ? <InlineCard code={part} /> : part));

/** A whole card, in a span that needs an aspect ratio of 5:7. */
export const CardFace = ({ code }: { code: string }) => (
  <span key={code} ref={(box) => box?.replaceChildren(cardFace(code))} />
);
