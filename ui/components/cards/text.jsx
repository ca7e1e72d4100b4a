// Cards in running text.

import DECK_ART from "../../art/deck.svg";
import { rankOf } from "../../engine/cards.js";
import { cardFace } from "./face.js";
import { rankLabel, splitAtCards, spokenName } from "./names.js";

/** @param {{code: string}} props */
export const InlineCard = ({ code }) => (
  <span class="inline-card" data-suit={code[1]} role="img" aria-label={spokenName(code)}>
    {rankLabel(rankOf(code))}
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <use href={`${DECK_ART}#suit-${code[1]}`} />
    </svg>
  </span>
);

/** Draws the cards that a sentence names, since phones show suit characters as emoji. @param {string} text */
export const withSuits = (text) =>
  splitAtCards(text).map((part, index) => (index % 2 ? <InlineCard code={part} /> : part));

/** A whole card, in a span that needs an aspect ratio of 5:7. @param {{code: string}} props */
export const CardFace = ({ code }) => <span key={code} ref={(box) => box?.replaceChildren(cardFace(code))} />;
