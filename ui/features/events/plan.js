// The host's choice of the game, the number of rounds and their time.

import { element, find, write } from "../../components/dom.js";
import { part, patch } from "../table/parts.js";
import { limitInWords } from "../table/words.js";

/** @import { EventTable } from "./event-table.js" */

const TIME_LIMITS = [60, 120, 180, 300, 600, 900];

const game = find("#plan-game", HTMLSelectElement);
const rounds = find("#plan-rounds", HTMLSelectElement);
const time = find("#plan-time", HTMLSelectElement);

/** Sends what the form says. @param {EventTable} table @param {{rounds?: number}} [changes] */
export function plan({ client, view }, changes) {
  const house = game.value === view.settings.game ? view.settings.house : {};
  const chosen = { game: game.value, house, rounds: Number(rounds.value), time_limit: Number(time.value) };
  return client.command({ type: "plan", ...chosen, ...changes });
}

/** @param {EventTable} table */
export function bindPlan(table) {
  const show = () => {
    // While changes are on their way, the server's view is older than the form.
    if (table.awaits("plan")) return;
    const { settings } = table.view;
    const limits = [...new Set([...TIME_LIMITS, Number(settings.time_limit)])].sort((a, b) => a - b);
    patch(
      time,
      limits.map((value) => element("option", { value }, limitInWords(value))),
    );
    for (const option of rounds.options) option.disabled = Number(option.value) < (table.round?.number ?? 0);
    game.value = settings.game;
    rounds.value = String(table.event.rounds);
    time.value = String(settings.time_limit);
    write("#plan-tagline", game.selectedOptions[0].dataset.tagline ?? "");
  };
  table.on("company", show);
  part("plan").addEventListener("change", () => plan(table).then(show));
  // A choice made before now would have been overwritten.
  part("plan").hidden = false;
}
