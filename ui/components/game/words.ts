// The board in words, for screen readers. Pure.

import { KING } from "../../engine/cards";
import {
  coversOf,
  freeSlots,
  type Position,
  partnersOf,
  pileTops,
  rankAt,
  stockMove,
  uncoveredSlots,
} from "../../engine/position";
import { inTurn, t, tn } from "../../i18n/messages";
import { spokenName } from "../cards/names";

const nameAt = ({ cards }: Position, slot: number) =>
  cards[slot] ? spokenName(cards[slot]) : t("face-down card");

function names({ cards }: Position, slots: number[]) {
  return slots.map((slot) =>
    // Translators: a card in a list of cards, such as "the six of diamonds".
    cards[slot] ? t("the {card}", { card: spokenName(cards[slot]) }) : t("a face-down card"),
  );
}

/** The name of the pile that a card lies in. */
export function pileOf({ wastes }: Position, slot: number) {
  const number = 1 + wastes.findIndex((waste) => waste.includes(slot));
  if (!number) return t("stock");
  return wastes.length > 1 ? t("waste {number}", { number }) : t("waste");
}

/** The cards that are spread out under a waste's top, nearest first. */
function fannedUnder({ rules, wastes }: Position, top: number) {
  return (wastes.find((waste) => waste.includes(top)) ?? []).slice(-rules.draw, -1).reverse();
}

function whereIs(position: Position, slot: number) {
  const laid = position.layout[slot];
  if (!laid) return pileOf(position, slot);
  if (laid.area === "pyramid") return t("row {number}", { number: laid.row + 1 });
  return laid.area === "reserve" ? t("reserve") : t("column {number}", { number: laid.column + 1 });
}

export function describeCard(position: Position, slot: number) {
  const covers = position.cards[slot] ? names(position, coversOf(position, slot)) : [];
  const values = { card: nameAt(position, slot), place: whereIs(position, slot), covers };
  const under = names(position, fannedUnder(position, slot));
  if (under.length) return t("{card}, {place}, lying on {under}", { ...values, under });
  return covers.length ? t("{card}, {place}, covered by {covers}", values) : t("{card}, {place}", values);
}

export function describeDeal(position: Position) {
  return t("New deal. Free are {cards}.", { cards: names(position, uncoveredSlots(position)) });
}

export function describeCovers(position: Position, slot: number) {
  if (!position.cards[slot]) return t("This card turns over when nothing covers it.");
  const covers = names(position, coversOf(position, slot));
  return t("The {card} is covered by {covers}.", { card: nameAt(position, slot), covers });
}

/** The word on the button beside an open stock. */
export function stockCaption(position: Position) {
  if (stockMove(position) === "draw") return t("Draw");
  // Translators: a verb, which must be short: turn the waste over.
  return t("Turn");
}

/** Nothing in a game of one pass. */
export function describePass({ rules: { passes }, pass }: Position) {
  if (passes === 1) return "";
  return passes ? t("Pass {pass} of {passes}", { pass, passes }) : t("Pass {pass}", { pass });
}

export function describeStock(position: Position) {
  const state = {
    draw:
      position.unsure === "stock"
        ? t("Stock, not counted. Draw.")
        : tn("Stock, {count} card. Draw.", "Stock, {count} cards. Draw.", position.stock.length),
    redeal: t("Stock, empty. Turn the waste over."),
    none: t("Stock, empty."),
  }[stockMove(position) ?? "none"];
  return inTurn(state, describePass(position));
}

function describePartners(position: Position, slot: number) {
  const cards = names(position, partnersOf(position, slot));
  return cards.length > 0 && t("It pairs with {cards}.", { cards });
}

export function describeSelection(position: Position, slot: number | null, withPartners: boolean) {
  // Translators: the player has let go of a card.
  if (slot === null) return t("Put down.");
  const partners = withPartners && rankAt(position, slot) !== KING;
  return inTurn(
    t("Picked up the {card}.", { card: nameAt(position, slot) }),
    partners && (describePartners(position, slot) || t("No partner is free.")),
  );
}

/** What happened, or null if nothing did. "reveal" is the arrival of a card that was drawn or freed unseen. */
export function changeBetween(before: Position, after: Position) {
  if (after.gone.length !== before.gone.length)
    return after.gone.length > before.gone.length ? "take" : "back";
  if (after.pass !== before.pass) return after.pass > before.pass ? "redeal" : "back";
  if (after.stock.length !== before.stock.length)
    return after.stock.length < before.stock.length ? "draw" : "back";
  return freeSlots(after).some((slot) => after.cards[slot] !== before.cards[slot]) ? "reveal" : null;
}

export function describeChange(before: Position, after: Position) {
  const change = changeBetween(before, after);
  const turned = pileTops(after).filter(
    (slot) => after.cards[slot] && !(before.cards[slot] && pileTops(before).includes(slot)),
  );
  const showing = turned.flatMap((slot) => {
    const card = nameAt(after, slot);
    const drawn = change === "draw" || change === "reveal";
    const onWaste = drawn ? t("Drew the {card}.", { card }) : t("The waste shows the {card}.", { card });
    const shown = after.stock[0] === slot ? t("The stock shows the {card}.", { card }) : onWaste;
    const cards = names(after, drawn ? fannedUnder(after, slot) : []);
    return [shown, describePartners(after, slot), cards.length > 0 && t("It lies on {cards}.", { cards })];
  });
  const turnedUp = uncoveredSlots(after).filter((slot) => after.cards[slot] && !before.cards[slot]);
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
  const taken = after.gone.filter((slot) => !before.gone.includes(slot));
  const freed = uncoveredSlots(after).filter((slot) => after.cards[slot] && coversOf(before, slot).length);
  return inTurn(
    t("Took {cards}.", { cards: names(after, taken) }),
    freed.length > 0 && t("That frees {cards}.", { cards: names(after, freed) }),
  );
}

function describeUndo(before: Position, after: Position) {
  const returned = before.gone.filter((slot) => !after.gone.includes(slot));
  if (!returned.length && after.pass === before.pass)
    returned.push(...after.stock.filter((slot) => !before.stock.includes(slot)));
  if (returned.length > 2 || !returned.length) return t("Went back.");
  return t("Put back {cards}.", { cards: names(after, returned) });
}

function describeRedeal({ rules: { passes }, pass }: Position) {
  return passes
    ? t("Turned the waste over. Pass {pass} of {passes}.", { pass, passes })
    : t("Turned the waste over. Pass {pass}.", { pass });
}
