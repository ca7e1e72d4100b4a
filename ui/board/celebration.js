// A win: the sun rises, the cards spread from it as a pair of wings, and gold falls. See celebration.css.

import { cardBack, cardFace } from "../components/cards/face.js";
import { element } from "../components/dom.js";
import { RANKS } from "../engine/cards.js";
import { pace } from "./motion.js";

const CONFETTI = 70;

/** @param {string} className @param {Record<string, number>} values @param {Node[]} children */
function part(className, values, ...children) {
  const node = element("span", { class: className }, ...children);
  for (const [name, value] of Object.entries(values)) node.style.setProperty(`--${name}`, value.toFixed(3));
  return node;
}

/** One row of a wing, from its tip inwards. @param {number} side @param {string | null} suit Null for backs. */
function feathers(side, suit) {
  return [...RANKS].map((_, index) => {
    const place = RANKS.length - 1 - index;
    const values = { side, out: place / (RANKS.length - 1), tier: suit ? 0 : 1 };
    return part("feather", values, suit ? cardFace(RANKS[index] + suit) : cardBack());
  });
}

/**
 * Gives the function that clears it away.
 * @param {HTMLElement} host @param {boolean} fresh False for a game that was already won when the page opened.
 */
export function celebrate(host, fresh) {
  const wings = [feathers(-1, null), feathers(1, null), feathers(-1, "s"), feathers(1, "h")].flat();
  const confetti = Array.from({ length: fresh && pace() ? CONFETTI : 0 }, () =>
    part("confetti", { x: Math.random(), wait: Math.random(), spin: Math.random() * 2 - 1 }),
  );
  host.replaceChildren(part("winged-sun", {}, part("rays", {}), ...wings, part("sun", {})), ...confetti);
  return () => host.replaceChildren();
}
