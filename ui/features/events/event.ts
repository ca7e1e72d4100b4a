// An event is a table whose only known member is the viewer. This adds the places, and how it stands in words.

import { signal } from "@preact/signals";
import { t, tn } from "../../i18n/messages";
import type { PlacesMessage, Programme } from "../../server/protocol";
import { secondsTo, session, table } from "../table/table";
import { beginsIn, dotted, GAMES, limitInWords } from "../table/words";

export const places = signal<Omit<PlacesMessage, "type">>({ players: 0, playing: 0, leaders: [], near: [] });
session.on("places", (message) => (places.value = message));

export const programme = () => table.view.event as Programme;

export const SCORING = t(
  "Everyone plays the same deals. The most cards over all rounds wins, and the shorter time breaks a tie.",
);

export function planInWords() {
  const { round, inPlay, view } = table;
  const { name } = GAMES[(inPlay && round ? round.rules : view.settings).game];
  return dotted(
    name,
    tn("{count} round", "{count} rounds", programme().rounds),
    limitInWords(view.settings.time_limit),
  );
}

export function roundInWords() {
  const { over, rounds } = programme();
  if (over) return t("Final results");
  return table.round ? t("Round {number} of {rounds}", { number: table.round.number, rounds }) : "";
}

export const playersInWords = () => tn("{count} player", "{count} players", places.value.players);

export const stillPlaying = () => tn("{count} still playing", "{count} still playing", places.value.playing);

/** What everyone is waiting for. */
export function awaited() {
  const { round, deals_at } = table.view;
  if (programme().over) return playersInWords();
  if (round?.phase === "countdown") return t("Get ready");
  if (round?.phase === "playing") return stillPlaying();
  if (deals_at === null) return t("Waiting for the host to start");
  return beginsIn((round?.number ?? 0) + 1, Math.max(1, secondsTo(deals_at)));
}
