// The game, its house rules and the question, as the form has them.

import { boot } from "../../boot.js";
import { tn } from "../../i18n/messages.js";
import { find } from "../../ui/dom.js";
import { houseIn, keepCompatible, showFieldsOf, showHouse } from "../../ui/house-fields.js";

/** @import { House, Rules, Slot } from "../../protocol.js" */
/** @typedef {{game: string, house: House, question: string}} Choices */

const game = find("#game", HTMLSelectElement);
const houseRules = find("#house", HTMLDetailsElement);
const fields = find("#house-fields", HTMLElement);

/** @returns {{rules: Rules, layout: Slot[]}} */
export const plainGame = () => boot.setups[game.value];

/** @returns {Choices} */
export function chosen() {
  const house = houseIn(fields);
  return { game: game.value, house, question: find("[name=question]:checked", HTMLInputElement).value };
}

/** @param {Partial<Choices>} choices Without `house`, a `game` is the plain one. */
export function choose(choices) {
  if (choices.question) find(`[name=question][value=${choices.question}]`, HTMLInputElement).checked = true;
  if (!choices.game || !boot.setups[choices.game]) return;
  game.value = choices.game;
  showFieldsOf(fields, choices.game);
  showHouse(fields, choices.house ?? {});
  countHouseRules();
}

/** The query of a link to this deal under the chosen house rules. @param {string} deal */
export function queryFor(deal) {
  const house = Object.entries(chosen().house).map(([rule, value]) => [
    rule,
    String(typeof value === "boolean" ? Number(value) : value),
  ]);
  return new URLSearchParams([["deal", deal], ...house]);
}

function countHouseRules() {
  const count = Object.keys(chosen().house).length;
  // Translators: of house rules.
  const textContent = tn("{count} changed", "{count} changed", count);
  Object.assign(find(".badge", HTMLElement, houseRules), { hidden: !count, textContent });
}

keepCompatible(fields);
game.addEventListener("change", () => choose({ game: game.value }));
houseRules.addEventListener("change", countHouseRules);
