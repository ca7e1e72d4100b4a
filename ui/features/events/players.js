// The host's list of all the players, with the buttons that rename and remove them.

import { confirmed } from "../../components/confirm.js";
import { openDialog } from "../../components/dialog.js";
import { element, find, hide, write } from "../../components/dom.js";
import { t } from "../../i18n/messages.js";
import { iconButton, part } from "../table/parts.js";
import { placeRow } from "./places.js";

/** @import { Place } from "../../server/protocol.js" */
/** @import { EventTable } from "./event-table.js" */
/** @import { Actions } from "../table/actions.js" */

/** A shorter list needs no search. */
const FEW = 12;
/** In play most places change every second, and a phone cannot redraw hundreds. The search finds the rest. */
const MOST_IN_PLAY = 100;

/** @param {EventTable} table @returns {Actions} */
export function bindPlayers(table) {
  bindList(table);
  const nameOf = (/** @type {string} */ id) =>
    table.places.leaders.find(({ member }) => member === id)?.name ?? "";
  const field = find("#new-name", HTMLInputElement);
  let renaming = "";
  part("rename").addEventListener("submit", async (event) => {
    event.preventDefault();
    const reason = await table.attempt({ type: "rename", member: renaming, name: field.value });
    write("#rename-error", reason ?? "");
    if (!reason) find("#rename", HTMLDialogElement).close();
  });
  return {
    rename: (member) => {
      renaming = member;
      field.value = nameOf(member);
      write("#rename-error", "");
      openDialog("rename");
      field.select();
    },
    remove: async (member) => {
      const question = t("Remove {name}?", { name: nameOf(member) });
      if (await confirmed(question, t("They will not be able to come back to this table."), t("Remove")))
        table.client.command({ type: "remove", member });
    },
  };
}

/** @param {EventTable} table */
function bindList(table) {
  const list = part("players");
  const search = find("#search", HTMLInputElement);
  /** By what they show, so that hundreds are not made anew every second. @type {Map<string, HTMLElement>} */
  let rows = new Map();
  let pressed = false;

  const show = () => {
    // A button that is replaced between press and release loses the tap.
    if (pressed) return;
    const { leaders, players } = table.places;
    const wanted = search.value.trim().toLocaleLowerCase();
    const found = leaders.filter(({ name }) => name.toLocaleLowerCase().includes(wanted));
    if (table.inPlay) found.splice(MOST_IN_PLAY);
    const [earlier, focused] = [rows, list.querySelector(":focus")];
    rows = new Map(
      found.map((row) => [JSON.stringify(row), earlier.get(JSON.stringify(row)) ?? playerRow(row)]),
    );
    for (const [key, row] of earlier) if (!rows.has(key)) row.remove();
    let next = list.firstElementChild;
    for (const row of rows.values()) {
      if (row === next) next = row.nextElementSibling;
      else list.insertBefore(row, next);
    }
    if (focused instanceof HTMLElement && focused !== document.activeElement) {
      const { action, member } = focused.dataset;
      const same = list.querySelector(`[data-action="${action}"][data-member="${member}"]`);
      if (same instanceof HTMLElement) same.focus({ preventScroll: true });
    }
    list.classList.toggle("is-unranked", !table.round);
    hide(search, players <= FEW && !wanted);
    write("#players-count", players);
  };
  table.onNews(show);
  search.addEventListener("input", show);
  list.addEventListener("pointerdown", () => {
    pressed = true;
  });
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => {
      if (pressed) setTimeout(show, 100);
      pressed = false;
    });
}

/** @param {Place} place */
function playerRow(place) {
  const { member, name, away } = place;
  const row = placeRow(place);
  if (away) row.querySelector(".name")?.after(element("span", { class: "badge" }, t("Away")));
  row.append(
    iconButton("rename", member, "edit", t("Rename {name}", { name })),
    iconButton("remove", member, "close", t("Remove {name}", { name })),
  );
  return row;
}
