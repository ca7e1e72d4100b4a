import { svgElement } from "../ui/dom.js";
import { DECK_ART } from "./names.js";

const CARD = { viewBox: "0 0 100 140", "aria-hidden": "true" };

/**
 * A card's face, which fills a box of aspect ratio 5:7. The box carries the spoken name.
 * @param {string} code Such as `6d` or `Th`.
 */
export function cardFace(code) {
  const [rank, suit] = code;
  const picture = `suit-${suit}`;
  return svgElement(
    "svg",
    { ...CARD, class: "card-face", "data-suit": suit },
    art(picture, "card-pip"),
    art(`rank-${rank}`, "card-rank"),
    art(`suit-${suit}`, "card-suit"),
  );
}

/** A card's back, which fills a box of aspect ratio 5:7. */
export function cardBack() {
  return svgElement("svg", { ...CARD, class: "card-back" }, art("back"));
}

/**
 * @param {string} id
 * @param {string} [className]
 */
function art(id, className) {
  return svgElement("use", { href: `${DECK_ART}#${id}`, class: className });
}
