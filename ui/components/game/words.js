// The board in words, for screen readers. Pure.

import { KING } from "../../engine/cards.js";
import {
  coversOf,
  freePlaces,
  partnersOf,
  pileTops,
  rankAt,
  stockMove,
  uncoveredPlaces,
} from "../../engine/position.js";
import { inTurn, t, tn } from "../../i18n/messages.js";
import { spokenName } from "../cards/names.js";

/** @import { Position } from "../../engine/position.js" */

/** @param {Position} position @param {number} place */
const nameAt = ({ cards }, place) => (cards[place] ? spokenName(cards[place]) : t("face-down card"));

/** @param {Position} position @param {number[]} places */
function names({ cards }, places) {
  return places.map((place) =>
    // Translators: a card in a list of cards, such as "the six of diamonds".
    cards[place] ? t("the {card}", { card: spokenName(cards[place]) }) : t("a face-down card"),
  );
}

/** The name of the pile that a card lies in. @param {Position} position @param {number} place */
export function pileOf({ wastes }, place) {
  const number = 1 + wastes.findIndex((waste) => waste.includes(place));
  if (!number) return t("stock");
  return wastes.length > 1 ? t("waste {number}", { number }) : t("waste");
}

/** The cards that are spread out under a waste's top, nearest first. @param {Position} position @param {number} top */
function fannedUnder({ rules, wastes }, top) {
  return (wastes.find((waste) => waste.includes(top)) ?? []).slice(-rules.draw, -1).reverse();
}

/** @param {Position} position @param {number} place */
function whereIs(position, place) {
  const slot = position.layout[place];
  if (!slot) return pileOf(position, place);
  if (slot.area === "pyramid") return t("row {number}", { number: slot.row + 1 });
  return slot.area === "reserve" ? t("reserve") : t("column {number}", { number: slot.column + 1 });
}

/** @param {Position} position @param {number} place */
export function describeCard(position, place) {
  const covers = position.cards[place] ? names(position, coversOf(position, place)) : [];
  const values = { card: nameAt(position, place), place: whereIs(position, place), covers };
  const under = names(position, fannedUnder(position, place));
  if (under.length) return t("{card}, {place}, lying on {under}", { ...values, under });
  return covers.length ? t("{card}, {place}, covered by {covers}", values) : t("{card}, {place}", values);
}

/** @param {Position} position */
export function describeDeal(position) {
  return t("New deal. Free are {cards}.", { cards: names(position, uncoveredPlaces(position)) });
}

/** @param {Position} position @param {number} place */
export function describeCovers(position, place) {
  if (!position.cards[place]) return t("This card turns over when nothing covers it.");
  const covers = names(position, coversOf(position, place));
  return t("The {card} is covered by {covers}.", { card: nameAt(position, place), covers });
}

/** The word on the button beside an open stock. @param {Position} position */
export function stockCaption(position) {
  if (stockMove(position) === "draw") return t("Draw");
  // Translators: a verb, which must be short: turn the waste over.
  return t("Turn");
}

/** @param {Position} position */
export function describePass({ rules: { passes }, pass }) {
  return passes ? t("Pass {pass} of {passes}", { pass, passes }) : t("Pass {pass}", { pass });
}

/** @param {Position} position */
export function describeStock(position) {
  const state = {
    draw: tn("Stock, {count} card. Draw.", "Stock, {count} cards. Draw.", position.stock.length),
    redeal: t("Stock, empty. Turn the waste over."),
    none: t("Stock, empty."),
  }[stockMove(position) ?? "none"];
  return inTurn(state, describePass(position));
}

/** @param {Position} position @param {number} place */
function describePartners(position, place) {
  const cards = names(position, partnersOf(position, place));
  return cards.length > 0 && t("It pairs with {cards}.", { cards });
}

/** @param {Position} position @param {number | null} place @param {boolean} withPartners */
export function describeSelection(position, place, withPartners) {
  // Translators: the player has let go of a card.
  if (place === null) return t("Put down.");
  const partners = withPartners && rankAt(position, place) !== KING;
  return inTurn(
    t("Picked up the {card}.", { card: nameAt(position, place) }),
    partners && (describePartners(position, place) || t("No partner is free.")),
  );
}

/**
 * What happened, or null if nothing did. "reveal" is the arrival of a card that was drawn or freed unseen.
 * @param {Position} before @param {Position} after
 * @returns {"take" | "draw" | "redeal" | "back" | "reveal" | null}
 */
export function changeBetween(before, after) {
  if (after.gone.length !== before.gone.length)
    return after.gone.length > before.gone.length ? "take" : "back";
  if (after.pass !== before.pass) return after.pass > before.pass ? "redeal" : "back";
  if (after.stock.length !== before.stock.length)
    return after.stock.length < before.stock.length ? "draw" : "back";
  return freePlaces(after).some((place) => after.cards[place] !== before.cards[place]) ? "reveal" : null;
}

/** @param {Position} before @param {Position} after */
export function describeChange(before, after) {
  const change = changeBetween(before, after);
  const turned = pileTops(after).filter(
    (place) => after.cards[place] && !(before.cards[place] && pileTops(before).includes(place)),
  );
  const showing = turned.flatMap((place) => {
    const card = nameAt(after, place);
    const drawn = change === "draw" || change === "reveal";
    const onWaste = drawn ? t("Drew the {card}.", { card }) : t("The waste shows the {card}.", { card });
    const shown = after.stock[0] === place ? t("The stock shows the {card}.", { card }) : onWaste;
    const cards = names(after, drawn ? fannedUnder(after, place) : []);
    return [shown, describePartners(after, place), cards.length > 0 && t("It lies on {cards}.", { cards })];
  });
  const turnedUp = uncoveredPlaces(after).filter((place) => after.cards[place] && !before.cards[place]);
  return inTurn(
    change === "take" && describeTake(before, after),
    change === "back" && describeUndo(before, after),
    change === "redeal" && describeRedeal(after),
    change === "reveal" && turnedUp.length > 0 && t("Turned up {cards}.", { cards: names(after, turnedUp) }),
    ...showing,
    change === "draw" && !after.stock.length && t("The stock is empty."),
  );
}

/** @param {Position} before @param {Position} after */
function describeTake(before, after) {
  const taken = after.gone.filter((place) => !before.gone.includes(place));
  const freed = uncoveredPlaces(after).filter(
    (place) => after.cards[place] && coversOf(before, place).length,
  );
  return inTurn(
    t("Took {cards}.", { cards: names(after, taken) }),
    freed.length > 0 && t("That frees {cards}.", { cards: names(after, freed) }),
  );
}

/** @param {Position} before @param {Position} after */
function describeUndo(before, after) {
  const returned = before.gone.filter((place) => !after.gone.includes(place));
  if (!returned.length && after.pass === before.pass)
    returned.push(...after.stock.filter((place) => !before.stock.includes(place)));
  if (returned.length > 2 || !returned.length) return t("Went back.");
  return t("Put back {cards}.", { cards: names(after, returned) });
}

/** @param {Position} position */
function describeRedeal({ rules: { passes }, pass }) {
  return passes
    ? t("Turned the waste over. Pass {pass} of {passes}.", { pass, passes })
    : t("Turned the waste over. Pass {pass}.", { pass });
}
