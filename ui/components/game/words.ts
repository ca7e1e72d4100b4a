// The board in words, for screen readers. Pure.

import { KING } from "../../engine/cards";
import {
  coversOf,
  freePlaces,
  type Position,
  partnersOf,
  pileTops,
  rankAt,
  stockMove,
  uncoveredPlaces,
} from "../../engine/position";
import { inTurn, t, tn } from "../../i18n/messages";
import { spokenName } from "../cards/names";

const nameAt = ({ cards }: Position, place: number) =>
  cards[place] ? spokenName(cards[place]) : t("face-down card");

function names({ cards }: Position, places: number[]) {
  return places.map((place) =>
    // Translators: a card in a list of cards, such as "the six of diamonds".
    cards[place] ? t("the {card}", { card: spokenName(cards[place]) }) : t("a face-down card"),
  );
}

/** The name of the pile that a card lies in. */
export function pileOf({ wastes }: Position, place: number) {
  const number = 1 + wastes.findIndex((waste) => waste.includes(place));
  if (!number) return t("stock");
  return wastes.length > 1 ? t("waste {number}", { number }) : t("waste");
}

/** The cards that are spread out under a waste's top, nearest first. */
function fannedUnder({ rules, wastes }: Position, top: number) {
  return (wastes.find((waste) => waste.includes(top)) ?? []).slice(-rules.draw, -1).reverse();
}

function whereIs(position: Position, place: number) {
  const slot = position.layout[place];
  if (!slot) return pileOf(position, place);
  if (slot.area === "pyramid") return t("row {number}", { number: slot.row + 1 });
  return slot.area === "reserve" ? t("reserve") : t("column {number}", { number: slot.column + 1 });
}

export function describeCard(position: Position, place: number) {
  const covers = position.cards[place] ? names(position, coversOf(position, place)) : [];
  const values = { card: nameAt(position, place), place: whereIs(position, place), covers };
  const under = names(position, fannedUnder(position, place));
  if (under.length) return t("{card}, {place}, lying on {under}", { ...values, under });
  return covers.length ? t("{card}, {place}, covered by {covers}", values) : t("{card}, {place}", values);
}

export function describeDeal(position: Position) {
  return t("New deal. Free are {cards}.", { cards: names(position, uncoveredPlaces(position)) });
}

export function describeCovers(position: Position, place: number) {
  if (!position.cards[place]) return t("This card turns over when nothing covers it.");
  const covers = names(position, coversOf(position, place));
  return t("The {card} is covered by {covers}.", { card: nameAt(position, place), covers });
}

/** The word on the button beside an open stock. */
export function stockCaption(position: Position) {
  if (stockMove(position) === "draw") return t("Draw");
  // Translators: a verb, which must be short: turn the waste over.
  return t("Turn");
}

export function describePass({ rules: { passes }, pass }: Position) {
  return passes ? t("Pass {pass} of {passes}", { pass, passes }) : t("Pass {pass}", { pass });
}

export function describeStock(position: Position) {
  const state = {
    draw: tn("Stock, {count} card. Draw.", "Stock, {count} cards. Draw.", position.stock.length),
    redeal: t("Stock, empty. Turn the waste over."),
    none: t("Stock, empty."),
  }[stockMove(position) ?? "none"];
  return inTurn(state, describePass(position));
}

function describePartners(position: Position, place: number) {
  const cards = names(position, partnersOf(position, place));
  return cards.length > 0 && t("It pairs with {cards}.", { cards });
}

export function describeSelection(position: Position, place: number | null, withPartners: boolean) {
  // Translators: the player has let go of a card.
  if (place === null) return t("Put down.");
  const partners = withPartners && rankAt(position, place) !== KING;
  return inTurn(
    t("Picked up the {card}.", { card: nameAt(position, place) }),
    partners && (describePartners(position, place) || t("No partner is free.")),
  );
}

/** What happened, or null if nothing did. "reveal" is the arrival of a card that was drawn or freed unseen. */
export function changeBetween(before: Position, after: Position) {
  if (after.gone.length !== before.gone.length)
    return after.gone.length > before.gone.length ? "take" : "back";
  if (after.pass !== before.pass) return after.pass > before.pass ? "redeal" : "back";
  if (after.stock.length !== before.stock.length)
    return after.stock.length < before.stock.length ? "draw" : "back";
  return freePlaces(after).some((place) => after.cards[place] !== before.cards[place]) ? "reveal" : null;
}

export function describeChange(before: Position, after: Position) {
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

function describeTake(before: Position, after: Position) {
  const taken = after.gone.filter((place) => !before.gone.includes(place));
  const freed = uncoveredPlaces(after).filter(
    (place) => after.cards[place] && coversOf(before, place).length,
  );
  return inTurn(
    t("Took {cards}.", { cards: names(after, taken) }),
    freed.length > 0 && t("That frees {cards}.", { cards: names(after, freed) }),
  );
}

function describeUndo(before: Position, after: Position) {
  const returned = before.gone.filter((place) => !after.gone.includes(place));
  if (!returned.length && after.pass === before.pass)
    returned.push(...after.stock.filter((place) => !before.stock.includes(place)));
  if (returned.length > 2 || !returned.length) return t("Went back.");
  return t("Put back {cards}.", { cards: names(after, returned) });
}

function describeRedeal({ rules: { passes }, pass }: Position) {
  return passes
    ? t("Turned the waste over. Pass {pass} of {passes}.", { pass, passes })
    : t("Turned the waste over. Pass {pass}.", { pass });
}
