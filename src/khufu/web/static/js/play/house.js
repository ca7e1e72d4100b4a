// The dialog of house rules. Its fields are named after them.

import { find } from "../ui/dom.js";
import { dealAgain } from "./actions.js";

/** @import { House } from "../protocol.js" */
/** @import { SoloGame } from "./game.js" */

/** @param {SoloGame} game */
export function bindHouseRules(game) {
  const dialog = find("#house", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const error = find(".field-error", HTMLElement, dialog);
  const inputs = [...form.querySelectorAll("input")];

  // The fields start out as the plain game, which is also what the form's reset button brings back.
  dialog.addEventListener("open", () => {
    form.reset();
    error.textContent = "";
    for (const input of inputs) {
      const value = game.round.rules.house[input.name];
      if (value !== undefined) input.checked = value === true || String(value) === input.value;
    }
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    /** @type {House} */
    const house = {};
    for (const { type, name, value, checked, defaultChecked } of inputs) {
      if (checked === defaultChecked) continue;
      if (type === "checkbox") house[name] = checked;
      else if (checked) house[name] = Number(value) || value;
    }
    const { deal, rules } = game.round;
    const same = Object.keys({ ...house, ...rules.house }).every((rule) => house[rule] === rules.house[rule]);
    error.textContent = same ? "" : await dealAgain(game, { house, deal: game.begun ? null : deal });
    if (!error.textContent) dialog.close();
  });
}
