// The next round: a form for the host, and the same in words for everyone else.

import { element, find, write } from "../../components/dom.js";
import { houseIn, keepCompatible, showFieldsOf, showHouse } from "../../components/house-fields.js";
import { t } from "../../i18n/messages.js";
import { part, patch } from "./parts.js";
import { DEALS, houseInWords, limitInWords, MODES } from "./words.js";

/** @import { Sent, Settings } from "../../server/protocol.js" */
/** @import { Table } from "./table.js" */

const TIME_LIMITS = [60, 120, 180, 300, 600, 900, 1800];
const USUAL_RACE = 300;

const form = find("#setup", HTMLFormElement);
const game = find("#setup-game", HTMLSelectElement);
const time = find("#setup-time", HTMLSelectElement);
const deals = find("#setup-deals", HTMLSelectElement);
const mode = /** @type {RadioNodeList} */ (form.elements.namedItem("mode"));
const house = part("setup-house");

/** @param {string} id */
export function gameNamed(id) {
  const option = [...game.options].find(({ value }) => value === id);
  return { name: option?.text ?? id, tagline: option?.dataset.tagline ?? "" };
}

/** @param {Table} table */
export function bindSetup(table) {
  deals.append(...Object.entries(DEALS).map(([value, label]) => element("option", { value }, label)));
  keepCompatible(house);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    const settings = {
      game: game.value,
      house: target === game ? {} : houseIn(house),
      mode: /** @type {Sent<"set_up">["mode"]} */ (mode.value),
      time_limit: Number(time.value) || null,
      deals: /** @type {NonNullable<Sent<"set_up">["deals"]>} */ (deals.value),
    };
    if (target instanceof HTMLInputElement && target.name === "mode") {
      settings.time_limit = settings.mode === "race" ? USUAL_RACE : null;
    }
    fillForm(settings);
    table.client.command({ type: "set_up", ...settings }).then(show);
  });

  // While changes are on their way, the server's view is older than the form.
  const show = () => table.awaits("set_up") || fillForm(table.view.settings);
  table.on("company", () => {
    show();
    patch(part("setup-words"), inWords(table.view.settings));
  });
}

/** @param {Settings} settings */
function fillForm(settings) {
  game.value = settings.game;
  mode.value = settings.mode;
  deals.value = settings.deals;
  const limits = [...new Set([...TIME_LIMITS, settings.time_limit ?? USUAL_RACE])].sort((a, b) => a - b);
  const choices = settings.mode === "race" ? limits : [null, ...limits];
  patch(
    time,
    choices.map((seconds) => element("option", { value: seconds ?? "" }, limitInWords(seconds))),
  );
  time.value = String(settings.time_limit ?? "");
  showFieldsOf(house, settings.game);
  showHouse(house, settings.house);
  write("#setup-tagline", gameNamed(settings.game).tagline);
  write("#setup-mode", MODES[settings.mode].about);
  write("#setup-house-words", houseInWords(settings.house));
}

/** @param {Settings} settings */
function inWords(settings) {
  const { name, tagline } = gameNamed(settings.game);
  return [
    [t("Game"), name, tagline],
    [t("Mode"), MODES[settings.mode].name, MODES[settings.mode].about],
    [t("Time limit"), limitInWords(settings.time_limit)],
    [t("Deals"), DEALS[settings.deals]],
    [t("House rules"), houseInWords(settings.house)],
  ].map(([term, value, note]) =>
    element(
      "div",
      {},
      element("dt", {}, term),
      element("dd", {}, element("b", {}, value), note && " ", note && element("small", {}, note)),
    ),
  );
}
