// Rows of places, for a list or a podium.

import { formatTime } from "../../components/clock";
import { t } from "../../i18n/messages";
import { ordinal } from "../../i18n/numbers";
import type { Place } from "../../server/protocol";
import { nameOf } from "../table/people";

export const PODIUM = 3;

/** Nobody has a place before they have scored. */
export function PlaceRow({
  row: { member, name, place, score, ms },
  badge,
  children,
  ...item
}: preact.ComponentProps<"li"> & { row: Place; badge?: preact.ComponentChild }) {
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
export const Places = ({
  rows,
  you,
  further,
  ...list
}: preact.ComponentProps<"ol"> & { rows: Place[]; you?: string | null; further?: Place | false }) => (
  <ol class="places" {...list}>
    {rows.map((row) => (
      <PlaceRow
        key={row.member}
        row={row}
        aria-current={row.member === you || undefined}
        class={row === further ? "is-further" : undefined}
      />
    ))}
  </ol>
);
