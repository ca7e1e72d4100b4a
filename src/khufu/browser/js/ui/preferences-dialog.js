import { onPreferences, preferences, setPreference } from "../preferences.js";
import { cardFace } from "./cards/face.js";
import { element, find } from "./dom.js";
import { playSound } from "./sound.js";

/** @typedef {keyof import("../preferences.js").Preferences} Name */

const SAMPLE_CARDS = ["Ks", "Qh", "Jc", "Td", "As"];

/** Binds each field of the dialog to the preference of the same name. */
export function bindPreferencesDialog() {
  const dialog = find("#preferences", HTMLDialogElement);
  const inputs = [...dialog.querySelectorAll("input")];

  function show() {
    for (const input of inputs) {
      const value = preferences[/** @type {Name} */ (input.name)];
      if (input.type !== "text") input.checked = value === true || value === input.value;
      else if (input !== document.activeElement) input.value = String(value);
    }
  }

  for (const input of inputs) {
    input.addEventListener("change", () => {
      const value = input.type === "checkbox" ? input.checked : input.value.trim();
      setPreference(/** @type {Name} */ (input.name), value);
      if (input.name === "sound") playSound("take");
    });
  }
  onPreferences(show);
  dialog.addEventListener("open", () => {
    show();
    const samples = SAMPLE_CARDS.map((code) => element("span", {}, cardFace(code)));
    find(".sample-cards", HTMLElement, dialog).replaceChildren(...samples);
  });
}
