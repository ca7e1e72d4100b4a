// The board in words, for screen readers. Pure.

import {
  coversOf,
  KING,
  partnersOf,
  pileTops,
  rankAt,
  stockMove,
  uncoveredPlaces,
} from "../engine/position.js";
import { spokenName } from "../ui/cards/names.js";

/** @import { Position } from "../engine/position.js" */

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Position} position @param {number[]} places */
function names({ cards }, places) {
  const all = places.map((place) => (cards[place] ? `the ${spokenName(cards[place])}` : "a face-down card"));
  // Not Intl.ListFormat, whose first use would delay the cards by over 100 ms on a slow processor.
  return [all.slice(0, -1).join(", "), all.at(-1)].filter(Boolean).join(" and ");
}

/** @param {Position} position @param {number} place */
export function describeCard(position, place) {
  const card = position.cards[place];
  const slot = position.layout[place];
  const covers = coversOf(position, place);
  let where = position.stock[0] === place ? "stock" : "waste";
  if (slot)
    where = { pyramid: `row ${slot.row + 1}`, reserve: "reserve", column: `column ${slot.column + 1}` }[
      slot.area
    ];
  if (!card) return `face-down card, ${where}`;
  return `${spokenName(card)}, ${where}${covers.length ? `, covered by ${names(position, covers)}` : ""}`;
}

/** @param {Position} position */
export const describeDeal = (position) => `New deal. Free are ${names(position, uncoveredPlaces(position))}.`;

/** @param {Position} position @param {number} place */
export function describeCovers(position, place) {
  return `T${names(position, [place]).slice(1)} is covered by ${names(position, coversOf(position, place))}.`;
}

/** @param {Position} position */
export const describePass = ({ rules, pass }) => `Pass ${pass}${rules.passes ? ` of ${rules.passes}` : ""}`;

/** @param {Position} position */
export function describeStock(position) {
  const state = {
    draw: `${plural(position.stock.length, "card")}. Draw`,
    redeal: "empty. Turn the waste over",
    none: "empty",
  }[stockMove(position) ?? "none"];
  return `Stock, ${state}. ${describePass(position)}`;
}

/** @param {Position} position @param {number} place */
function describePartners(position, place) {
  const partners = partnersOf(position, place);
  return partners.length ? ` It pairs with ${names(position, partners)}.` : "";
}

/** @param {Position} position @param {number | null} place @param {boolean} withPartners */
export function describeSelection(position, place, withPartners) {
  if (place === null) return "Put down.";
  const partners = withPartners && rankAt(position, place) !== KING;
  const more = partners ? describePartners(position, place) || " No partner is free." : "";
  return `Picked up ${names(position, [place])}.${more}`;
}

/**
 * What happened, or null if nothing did. "reveal" is the arrival of a card that was drawn unseen.
 * @param {Position} before @param {Position} after
 * @returns {"take" | "draw" | "redeal" | "back" | "reveal" | null}
 */
export function changeBetween(before, after) {
  if (after.gone.length !== before.gone.length)
    return after.gone.length > before.gone.length ? "take" : "back";
  if (after.pass !== before.pass) return after.pass > before.pass ? "redeal" : "back";
  if (after.stock.length !== before.stock.length)
    return after.stock.length < before.stock.length ? "draw" : "back";
  return pileTops(after).some((place) => after.cards[place] !== before.cards[place]) ? "reveal" : null;
}

/** @param {Position} before @param {Position} after */
export function describeChange(before, after) {
  const change = changeBetween(before, after);
  const turned = pileTops(after).filter(
    (place) => after.cards[place] && !(before.cards[place] && pileTops(before).includes(place)),
  );
  const showing = turned.map((place) => {
    const pile = after.stock[0] === place ? "stock" : "waste";
    const lead =
      pile === "waste" && (change === "draw" || change === "reveal") ? "Drew" : `The ${pile} shows`;
    return `${lead} ${names(after, [place])}.${describePartners(after, place)}`;
  });
  const said = [];
  if (change === "take") {
    const freed = uncoveredPlaces(after).filter((place) => coversOf(before, place).length);
    said.push(
      `Took ${names(
        after,
        after.gone.filter((place) => !before.gone.includes(place)),
      )}.`,
    );
    if (freed.length) said.push(`That frees ${names(after, freed)}.`);
  } else if (change === "back") {
    const returned = before.gone.filter((place) => !after.gone.includes(place));
    if (!returned.length && after.pass === before.pass)
      returned.push(...before.waste.slice(after.waste.length));
    said.push(returned.length > 2 || !returned.length ? "Went back." : `Put back ${names(after, returned)}.`);
  } else if (change === "redeal") said.push(`Turned the waste over. ${describePass(after)}.`);
  if (change === "draw" && !after.stock.length) showing.push("The stock is empty.");
  return [...said, ...showing].join(" ");
}
