// Typing a name and joining.

import { find, write } from "../../components/dom.js";
import { setPreference } from "../../device/preferences.js";
import { t } from "../../i18n/messages.js";
import { part } from "../table/parts.js";
import { planInWords } from "./words.js";

/** @import { EventTable } from "./event-table.js" */

/** @param {EventTable} table */
export function bindDoor(table) {
  const field = find("#door-name", HTMLInputElement);
  part("door").addEventListener("submit", async (event) => {
    event.preventDefault();
    const name = field.value.trim();
    const reason = name ? await table.attempt({ type: "sit", name }) : t("Type a name first.");
    write("#door-error", reason ?? "");
    if (reason) field.focus();
    else setPreference("nickname", name);
  });
  table.on("company", () => {
    write("#door-summary", planInWords(table));
    write("#door-note", prospects(table));
  });
}

/** @param {EventTable} table */
function prospects({ view, event, inPlay, round }) {
  if (view.locked) return t("The host has locked the door.");
  if (event.over || (inPlay && round?.number === event.rounds)) return t("The last round has been dealt.");
  return inPlay ? t("You play the next round.") : t("No account needed.");
}
