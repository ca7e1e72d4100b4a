// A table's settings and people in words.

import { plural } from "../../board/words.js";

/** @import { BoardState, House } from "../../protocol.js" */

/** @type {Record<string, {name: string, about: string}>} */
export const MODES = {
  race: { name: "Race", about: "One deal, and a board each. The highest score wins." },
  together: { name: "Together", about: "One board for the whole table. Take turns, and win or lose as one." },
};

/** @type {Record<string, string>} */
export const DEALS = {
  any: "Any deal",
  winnable: "Winnable",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
};

/** @type {Record<BoardState, string>} */
export const STATES = {
  playing: "Playing",
  won: "Cleared",
  lost: "Out of moves",
  gave_up: "Gave up",
  timed_out: "Out of time",
};

/** Each switch's words when it is off, and on. @type {Record<string, string[]>} */
const SWITCHES = {
  open_stock: ["closed stock", "open stock"],
  covered_partner: ["no covered partner", "covered partner"],
  clear_all: ["clear the pyramid only", "clear all 52"],
};

/** @param {string} text */
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {string} level */
export const botInWords = (level) => `${capitalised(level)} bot`;

/** @param {number | null} seconds */
export function limitInWords(seconds) {
  if (seconds === null) return "No limit";
  return seconds % 60 ? plural(seconds, "second") : plural(seconds / 60, "minute");
}

/** @param {House} house */
export function houseInWords(house) {
  const rules = Object.entries(house).map(([rule, value]) =>
    rule === "passes" ? `${value} pass${value === 1 ? "" : "es"}` : (SWITCHES[rule]?.[Number(value)] ?? rule),
  );
  return capitalised(rules.join(", ") || "none");
}
