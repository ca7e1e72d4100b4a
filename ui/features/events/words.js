// Where an event stands, in words.

import { t, tn } from "../../i18n/messages.js";
import { boot } from "../../server/boot.js";
import { limitInWords } from "../table/words.js";

/** @import { EventTable } from "./event-table.js" */

/** @param {EventTable} table @returns {string} */
export const gameName = ({ inPlay, round, view }) =>
  boot.game_names[inPlay && round ? round.rules.game : view.settings.game];

/** @param {EventTable} table */
export const planInWords = (table) =>
  [
    gameName(table),
    tn("{count} round", "{count} rounds", table.event.rounds),
    limitInWords(table.view.settings.time_limit),
  ].join(" · ");

/** @param {EventTable} table */
export function roundInWords({ round, event }) {
  if (event.over) return t("Final results");
  return round ? t("Round {number} of {rounds}", { number: round.number, rounds: event.rounds }) : "";
}

/** @param {number} count */
export const playersInWords = (count) => tn("{count} player", "{count} players", count);

/** @param {EventTable} table */
export const stillPlaying = ({ places }) =>
  tn("{count} still playing", "{count} still playing", places.playing);

/** What everyone is waiting for. @param {EventTable} table */
export function awaited(table) {
  const { round, view, event, places } = table;
  if (event.over) return playersInWords(places.players);
  if (round?.phase === "countdown") return t("Get ready");
  if (round?.phase === "playing") return stillPlaying(table);
  if (view.deals_at === null) return t("Waiting for the host to start");
  const number = (round?.number ?? 0) + 1;
  const count = Math.max(1, table.secondsTo(view.deals_at));
  return tn("Round {number} begins in {count} second.", "Round {number} begins in {count} seconds.", count, {
    number,
  });
}
