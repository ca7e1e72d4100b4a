import DECK_ART from "../../art/deck.svg";
import { element, svgElement } from "../dom";
import { lettered } from "./names";

const COURTS: Record<string, { black: string; red: string }> = {
  J: { black: "anubis", red: "horus" },
  Q: { black: "queen", red: "goddess" },
  K: { black: "king", red: "king" },
};

/**
 * A card's face, which fills a box of aspect ratio 5:7. The box carries the spoken name.
 * @param code Such as `6d` or `Th`.
 */
export function cardFace(code: string) {
  const [rank, suit] = code;
  return svgElement(
    "svg",
    { class: "card-face", "data-suit": suit, viewBox: "0 0 100 140", "aria-hidden": "true" },
    ...picture(rank, suit),
    art(`rank-${glyphOf(rank)}`, "card-rank"),
    art(`suit-${suit}`, "card-suit"),
  );
}

/** A card's back, which fills a box of aspect ratio 5:7. */
export function cardBack() {
  return element("span", { class: "card-back" });
}

/** The deck names a letter outside ASCII by its code point. */
const glyphOf = (rank: string) =>
  lettered(rank).replace(/[^ -~]/, (letter) => `u${letter.charCodeAt(0).toString(16)}`);

/** What lies under the rank and suit. */
function picture(rank: string, suit: string) {
  if (rank in COURTS) return [art(COURTS[rank]["dh".includes(suit) ? "red" : "black"], "card-picture")];
  if (rank === "A") return [art("ace", "card-picture"), art(`suit-${suit}`, "card-jewel")];
  return [
    art("lotus", "card-picture"),
    art(`suit-${suit}`, "card-pip"),
    art(`shade-${suit}`, "card-pip card-shade"),
  ];
}

function art(id: string, className: string) {
  return svgElement("use", { href: `${DECK_ART}#${id}`, class: className });
}
