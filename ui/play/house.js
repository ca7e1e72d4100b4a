// The dialog of house rules.

import { find } from "../components/dom.js";
import { houseIn, keepCompatible, showFieldsOf, showHouse } from "../components/house-fields.js";
import { preferences, setPreference } from "../device/preferences.js";
import { isSameHouse } from "../engine/house.js";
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
    showFieldsOf(find("#house-fields", HTMLElement), game.round.rules.game);
    showHouse(form, game.round.rules.house);
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const house = houseIn(form);
    const { deal, rules } = game.round;
    const same = isSameHouse(house, rules.house);
    error.textContent = same ? "" : await dealAgain(game, { house, deal: game.begun ? null : deal });
    if (error.textContent) return;
    dialog.close();
    setPreference("house_rules", { ...preferences.house_rules, [rules.game]: game.round.rules.house });
  });
}
