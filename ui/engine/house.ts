// House rules on top of a plain game. Pure.

import type { House, Round, Rules } from "../server/protocol";
import { DECK_SIZE } from "./cards";
import { plainDigits } from "./digits";
import { goalOf } from "./position";

/** A game, with the house rules that it is played under. */
export type NamedGame = { game: string; house: House };
/** All that follows from a game's rules. */
export type GameSetup = Pick<Round, "rules" | "layout" | "rows" | "goal">;

const SWITCH = [false, true];
const SWITCHES: House = { 1: true, true: true, on: true, 0: false, false: false, off: false };
export const HOUSE_RULES: Record<string, House[string][]> = {
  passes: [1, 2, 3, "unlimited"],
  open_stock: SWITCH,
  covered_partner: SWITCH,
  clear_all: SWITCH,
  draw: [1, 3],
  face_down: SWITCH,
};

/** A game's rules as house rules would spell them. */
export const asHouseRules = ({ house, ...rules }: Rules): House => ({
  ...rules,
  passes: rules.passes ?? "unlimited",
});

/** Null if the game cannot take these rules. */
export function withHouse(plain: GameSetup, asked: House): GameSetup | null {
  const usual = asHouseRules(plain.rules);
  const house = Object.fromEntries(Object.entries(asked).filter(([rule, value]) => value !== usual[rule]));
  const rules = { ...plain.rules, ...house, house };
  if (house.passes === "unlimited") rules.passes = null;
  const unknown = Object.entries(house).some(([rule, value]) => !HOUSE_RULES[rule]?.includes(value));
  const lacksStock = plain.layout.length === DECK_SIZE && (house.passes || house.open_stock || house.draw);
  const clashes = (house.draw && rules.wastes > 1) || (rules.face_down && rules.covered_partner);
  if (unknown || lacksStock || clashes) return null;
  return { ...plain, rules, goal: goalOf({ ...plain, rules, cards: [] }) };
}

export function isSameHouse(one: House, other: House) {
  return Object.keys({ ...one, ...other }).every((rule) => one[rule] === other[rule]);
}

/** The house rules that an address names, sound or not. */
export function houseIn(query: { get: (name: string) => string | null }) {
  const house: House = {};
  for (const [rule, values] of Object.entries(HOUSE_RULES)) {
    const text = plainDigits(query.get(rule) ?? "").toLowerCase();
    if (text) house[rule] = values === SWITCH ? SWITCHES[text] : Number(text) || text;
  }
  return house;
}
