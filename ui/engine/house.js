// House rules on top of a plain game. Pure.

import { DECK_SIZE } from "./cards.js";
import { plainDigits } from "./digits.js";
import { goalOf } from "./position.js";

/** @import { House, Round } from "../server/protocol.js" */
/** @typedef {Pick<Round, "rules" | "layout" | "rows" | "goal">} GameSetup All that follows from a game's rules. */

const SWITCH = [false, true];
/** @type {Record<string, boolean>} */
const SWITCHES = { 1: true, true: true, on: true, 0: false, false: false, off: false };
/** @type {Record<string, House[string][]>} */
export const HOUSE_RULES = {
  passes: [1, 2, 3, "unlimited"],
  open_stock: SWITCH,
  covered_partner: SWITCH,
  clear_all: SWITCH,
  draw: [1, 3],
  face_down: SWITCH,
};

/** Null if the game cannot take these rules. @param {GameSetup} plain @param {House} asked @returns {GameSetup | null} */
export function withHouse(plain, asked) {
  /** @type {Record<string, unknown>} */
  const usual = { ...plain.rules, passes: plain.rules.passes ?? "unlimited" };
  const house = Object.fromEntries(Object.entries(asked).filter(([rule, value]) => value !== usual[rule]));
  const rules = { ...plain.rules, ...house, house };
  if (house.passes === "unlimited") rules.passes = null;
  const unknown = Object.entries(house).some(([rule, value]) => !HOUSE_RULES[rule]?.includes(value));
  const lacksStock = plain.layout.length === DECK_SIZE && (house.passes || house.open_stock || house.draw);
  const clashes = (house.draw && rules.wastes > 1) || (rules.face_down && rules.covered_partner);
  if (unknown || lacksStock || clashes) return null;
  return { ...plain, rules, goal: goalOf({ ...plain, rules, cards: [] }) };
}

/** @param {House} one @param {House} other */
export function isSameHouse(one, other) {
  return Object.keys({ ...one, ...other }).every((rule) => one[rule] === other[rule]);
}

/** The house rules that an address names, sound or not. @param {{get: (name: string) => string | null}} query */
export function houseIn(query) {
  /** @type {House} */
  const house = {};
  for (const [rule, values] of Object.entries(HOUSE_RULES)) {
    const text = plainDigits(query.get(rule) ?? "").toLowerCase();
    if (text) house[rule] = values === SWITCH ? SWITCHES[text] : Number(text) || text;
  }
  return house;
}
