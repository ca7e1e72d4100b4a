// The dialog of house rules.

import { preferences, setPreference } from "../../preferences.js";
import { find } from "../../ui/dom.js";
import { houseIn, keepCompatible, showHouse } from "../../ui/house-fields.js";
import { dealAgain } from "./actions.js";

/** @import { SoloGame } from "./game.js" */

/** @param {SoloGame} game */
export function bindHouseRules(game) {
  const dialog = find("#house", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const error = find(".field-error", HTMLElement, dialog);

  keepCompatible(form);
  dialog.addEventListener("open", () => {
    error.textContent = "";
    showHouse(form, game.round.rules.house);
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const house = houseIn(form);
    const { deal, rules } = game.round;
    const same = Object.keys({ ...house, ...rules.house }).every((rule) => house[rule] === rules.house[rule]);
    error.textContent = same ? "" : await dealAgain(game, { house, deal: game.begun ? null : deal });
    if (error.textContent) return;
    dialog.close();
    setPreference("house_rules", { ...preferences.house_rules, [rules.game]: game.round.rules.house });
  });
}
