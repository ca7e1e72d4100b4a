// What a player sees without a board: before the first round, between rounds, and at the end.

import { find, hide, write } from "../../components/dom.js";
import { t, tParts } from "../../i18n/messages.js";
import { ordinal } from "../../i18n/numbers.js";
import { nameOf, part, patch } from "../table/parts.js";
import { PODIUM, placeRow } from "./places.js";
import { awaited, playersInWords } from "./words.js";

/** @import { EventTable } from "./event-table.js" */

const TICK_MS = 250;

/** @param {EventTable} table */
export function bindBetween(table) {
  const showStatus = () => write("#between-status", status(table));
  setInterval(showStatus, TICK_MS);
  table.onNews(() => {
    const { view, round, event, places } = table;
    const ranked = Boolean(round?.board) || event.over;
    const podium = event.over ? places.leaders.filter(({ score }) => score) : [];
    const near = places.near.filter(({ member }) => !places.leaders.some((row) => row.member === member));
    const rows = [...places.leaders.slice(podium.length), ...near].map((row) => placeRow(row, view.you));
    if (near[0]?.place > PODIUM + 1) rows[rows.length - near.length].classList.add("is-further");
    part("between-title").replaceChildren(...headline(table));
    showStatus();
    patch(
      part("podium"),
      podium.map((row) => placeRow(row, view.you)),
    );
    patch(part("places"), ranked ? rows : []);
    hide(part("between-how"), ranked);
    hide(part("afterwards"), !event.over);
    hide(part("to-replay"), !round?.board);
    find("#to-replay", HTMLAnchorElement).href = `/t/${view.code}/rounds/${round?.number}`;
  });
}

/** @param {EventTable} table */
function headline({ me, round, event, places }) {
  const own = places.near.find(({ member }) => member === me?.id);
  if (!round?.board && !event.over) return me ? tParts("You are in, {name}", { name: nameOf(me) }) : [];
  if (!own?.score) return [t("The round is over")];
  if (event.over && own.place === 1) return [t("You win!")];
  return [t("{place} of {players}", { place: ordinal(own.place), players: places.players })];
}

/** @param {EventTable} table */
function status(table) {
  const { round, event, inPlay, places } = table;
  if (!round) return [playersInWords(places.players), awaited(table)].join(" · ");
  if (event.over) return t("Final results");
  if (!inPlay) return awaited(table);
  return round.number < event.rounds ? t("You play the next round.") : t("The last round has been dealt.");
}
