// The game, its house rules and the question, as the form has them.

import { find, hide } from "../../components/dom.js";
import { houseIn, keepCompatible, showFieldsOf, showHouse } from "../../components/house-fields.js";
import { tn } from "../../i18n/messages.js";
import { boot } from "../../server/boot.js";
import { isForPrize } from "./verdict.js";

/** @import { House, Rules, Slot } from "../../server/protocol.js" */
/** @typedef {{game: string, house: House, question: string, rank: string, need: number | null}} Choices */

const game = find("#game", HTMLSelectElement);
const houseRules = find("#house", HTMLDetailsElement);
const fields = find("#house-fields", HTMLElement);
const rank = find("#rank", HTMLSelectElement);
const need = find("#need", HTMLInputElement);

/** @returns {{rules: Pick<Rules, "wastes" | "passes">, layout: Slot[]}} */
export function chosenSetup() {
  const { rules, layout } = boot.setups[game.value];
  const passes = houseIn(fields).passes ?? rules.passes;
  return { layout, rules: { wastes: rules.wastes, passes: Number(passes) || null } };
}

/** @returns {Choices} */
export function chosen() {
  const question = find("[name=question]:checked", HTMLInputElement).value;
  const needed = isForPrize(question) && need.validity.valid ? Number(need.value) : 0;
  return { game: game.value, house: houseIn(fields), question, rank: rank.value, need: needed || null };
}

/** @param {Partial<Choices>} choices Without `house`, a `game` is the plain one. */
export function choose(choices) {
  if (choices.question) find(`[name=question][value=${choices.question}]`, HTMLInputElement).checked = true;
  if ([...rank.options].some(({ value }) => value === choices.rank)) rank.value = choices.rank ?? "";
  if (choices.need) need.value = String(choices.need);
  showPrizeFields();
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

/** This page's query for a deal or a position, with all that is chosen. @param {string} deal */
export function addressOf(deal) {
  const choices = chosen();
  const query = new URLSearchParams([["game", choices.game], ...queryFor(deal)]);
  if (choices.question !== "win") query.set("question", choices.question);
  if (choices.question === "rank") query.set("rank", choices.rank);
  if (choices.need) query.set("need", String(choices.need));
  return `?${query}`;
}

function showPrizeFields() {
  const { question } = chosen();
  hide(find("#prize", HTMLElement), !isForPrize(question));
  hide(find("#rank-field", HTMLElement), question !== "rank");
  need.disabled = !isForPrize(question);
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
find("#question", HTMLElement).addEventListener("change", () => {
  need.value = "";
  showPrizeFields();
});
