// An event is a table whose only known member is the viewer. This adds the standings, and how it stands in words.

import { signal } from "@preact/signals";
import { formatTime } from "../../components/clock";
import { dotted, t, tn } from "../../i18n/messages";
import { ordinal } from "../../i18n/numbers";
import type { Programme } from "../../server/protocol";
import { nameOf } from "../table/people";
import { secondsTo, session, table } from "../table/table";
import { beginsIn, GAMES, limitInWords } from "../table/words";
import type { Place, PlacesMessage } from "./protocol";

export const standings = signal<Omit<PlacesMessage, "type">>({
  players: 0,
  playing: 0,
  leaders: [],
  near: [],
});
session.on("places", (message) => (standings.value = message));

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

export const playersInWords = () => tn("{count} player", "{count} players", standings.value.players);

export const stillPlaying = () =>
  tn("{count} still playing", "{count} still playing", standings.value.playing);

/** What everyone is waiting for. */
export function awaited() {
  const { round, deals_at } = table.view;
  if (programme().over) return playersInWords();
  if (round?.phase === "countdown") return t("Get ready");
  if (round?.phase === "playing") return stillPlaying();
  if (deals_at === null) return t("Waiting for the host to start");
  return beginsIn((round?.number ?? 0) + 1, Math.max(1, secondsTo(deals_at)));
}

type RowProps = preact.ComponentProps<"li"> & { row: Place; badge?: preact.ComponentChild };
type ListProps = preact.ComponentProps<"ol"> & {
  rows: Place[];
  you?: string | null;
  further?: Place | false;
};

export const PODIUM = 3;

/** Nobody has a place before they have scored. */
export function StandingRow({ row: { member, name, place, score, ms }, badge, children, ...item }: RowProps) {
  const style = { "--longest-word": Math.max(...name.split(" ").map((word) => word.length)) };
  return (
    <li data-member={member} data-place={score ? place : null} style={style} {...item}>
      <span class="place-number">{score ? ordinal(place) : "–"}</span> {nameOf({ name })}
      {badge}{" "}
      <small class="place-time" title={t("Time")}>
        {formatTime(ms)}
      </small>{" "}
      <b class="place-score" title={t("Cards")}>
        {score}
      </b>
      {children}
    </li>
  );
}

/** @param props `further` follows a gap. */
export const Standings = ({ rows, you, further, ...list }: ListProps) => (
  <ol class="places" {...list}>
    {rows.map((row) => (
      <StandingRow
        key={row.member}
        row={row}
        aria-current={row.member === you || undefined}
        class={row === further ? "is-further" : undefined}
      />
    ))}
  </ol>
);
