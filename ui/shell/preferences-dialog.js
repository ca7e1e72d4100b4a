import { cardFace } from "../components/cards/face.js";
import { element, find } from "../components/dom.js";
import { playSound } from "../components/sound.js";
import { toast } from "../components/toast.js";
import { onPreferences, preferences, setPreference } from "../device/preferences.js";
import { ApiError, request } from "../server/api.js";

/** @typedef {keyof import("../device/preferences.js").Preferences} Name */

const SAMPLE_CARDS = ["Ks", "Qh", "Jc", "Td", "As"];

/** The server remembers a link's language for the rest of the visit. */
export function dropLanguageFromAddress() {
  const asked = location.search.slice(1).split("&");
  const rest = asked.filter((part) => !part.startsWith("lang="));
  if (rest.length === asked.length) return;
  const query = rest.length ? `?${rest.join("&")}` : "";
  history.replaceState(history.state, "", location.pathname + query + location.hash);
}

/** Unlike the other preferences this cannot wait for the server, which has the words. @param {HTMLSelectElement} menu */
function bindLanguage(menu) {
  const before = menu.value;
  menu.addEventListener("change", async () => {
    try {
      await request("PATCH", "/api/preferences", { language: menu.value });
      dropLanguageFromAddress();
      location.reload();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      menu.value = before;
      toast(error.message);
    }
  });
}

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
  bindLanguage(find("[name=language]", HTMLSelectElement, dialog));
  onPreferences(show);
  dialog.addEventListener("open", () => {
    show();
    const samples = SAMPLE_CARDS.map((code) => element("span", {}, cardFace(code)));
    find(".sample-cards", HTMLElement, dialog).replaceChildren(...samples);
  });
}
