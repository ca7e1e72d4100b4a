// Giving a name: on the way in, and later to change it.

import { element, find, write } from "../../components/dom.js";
import { setPreference } from "../../device/preferences.js";
import { t, tParts } from "../../i18n/messages.js";
import { avatar, nameOf, part, patch } from "./parts.js";
import { gameNamed } from "./setup.js";
import { SEATS } from "./table.js";
import { limitInWords, MODES } from "./words.js";

/** @import { Table } from "./table.js" */

/**
 * Joins under the name in a form's field, or shows why not.
 * @param {Table} table @param {HTMLFormElement} form @param {"sit" | "watch"} type
 */
async function joinAs(table, form, type) {
  const field = find("input", HTMLInputElement, form);
  const name = field.value.trim();
  const reason = name ? await table.attempt({ type, name }) : t("Type a name first.");
  find(".field-error", HTMLElement, form).textContent = reason;
  if (reason) field.focus();
  else setPreference("nickname", name);
  return !reason;
}

/** @param {Table} table */
export function bindDoor(table) {
  const form = find("#door", HTMLFormElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    joinAs(table, form, event.submitter?.getAttribute("value") === "watch" ? "watch" : "sit");
  });

  table.on("company", () => {
    if (table.stage !== "door") return;
    const { view, seated } = table;
    const { game, mode, time_limit } = view.settings;
    const host = view.host && table.member(view.host);
    part("door-title").replaceChildren(
      ...(host ? tParts("Join {name}’s table", { name: nameOf(host) }) : [t("Your table is ready")]),
    );
    const limit = time_limit && limitInWords(time_limit);
    write("#door-summary", [gameNamed(game).name, MODES[mode].name, limit].filter(Boolean).join(" · "));
    patch(
      part("door-company"),
      seated.map((member) => element("li", {}, avatar(member), nameOf(member))),
    );
    write("#door-note", prospects(table));
  });
}

/** What sitting down would bring. @param {Table} table */
function prospects({ view, seated, round }) {
  const inPlay = round && round.phase !== "ended";
  const bots = seated.filter(({ bot }) => bot).length;
  if (!view.host) return t("Sit down first, then invite your friends or add a bot.");
  if (seated.length === SEATS && bots <= view.members.filter(({ waiting }) => waiting).length) {
    return t("The table is full. You can watch and chat, and sit down when a seat comes free.");
  }
  if (inPlay) return t("A round is under way. You watch this one, and play the next.");
  return seated.length === SEATS ? t("A bot will give you its seat.") : t("No account needed.");
}

/** @param {Table} table */
export function bindRename(table) {
  const dialog = find("#rename", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  dialog.addEventListener("open", () => {
    find("input", HTMLInputElement, form).value = table.ownName;
    write("#rename-error", "");
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await joinAs(table, form, table.hasSeat ? "sit" : "watch")) dialog.close();
  });
}
