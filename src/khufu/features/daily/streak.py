"""A player's streak: the days on which they played anything, with one missed day a week forgiven."""

from collections.abc import Collection
from datetime import UTC, date, tzinfo
from typing import NamedTuple

from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common.days import DAY, ONE_DAY, day_of, end_of
from khufu.features.daily.calendar import Attempts
from khufu.features.daily.queries import Attempt, deadline, times_played
from khufu.tables.clocks import OVERTIME

_WEEK = 7 * ONE_DAY


class Streak(TypedDict):
    """Days in a row with any play. One missed day in seven is forgiven, and today cannot break it yet."""

    current: int
    best: int


class DaysPlayed(NamedTuple):
    """`forgiven` has the missed days that did not break a streak."""

    streak: Streak
    played: Collection[date]
    forgiven: Collection[date]


def days_of(connection: Connection, player_id: str, attempts: Attempts, now: int, zone: tzinfo) -> DaysPlayed:
    """A ranked daily deal counts for its own date, and other play for the date that it had in this zone."""
    played = {*_ranked_days(attempts), *(day_of(at, zone) for at in times_played(connection, player_id))}
    return count_days(played, day_of(now, zone), lost_days(connection, attempts, now, zone))


def count_days(played: Collection[date], today: date, lost: Collection[date] = ()) -> DaysPlayed:
    """`lost` days neither count nor break it. After a journey west, a day played may be later than today."""
    run = best = 0
    forgiven: list[date] = []
    last_missed = None
    day, last = min(played, default=today), max([today, *played])
    while day <= last:
        if day in played:
            run += 1
            best = max(best, run)
        elif run and day != last and day not in lost:
            if last_missed and day - last_missed < _WEEK:
                run, last_missed = 0, None
            else:
                last_missed = day
                forgiven.append(day)
        day += ONE_DAY
    return DaysPlayed({"current": run, "best": best}, played, forgiven)


def lost_days(connection: Connection, attempts: Attempts, now: int, zone: tzinfo) -> set[date]:
    """The days that a change of time zone passed over.

    Their deals were not played, yet by the calendar of the old zone or the new one no day was missed.
    """
    played, today, lost = _ranked_days(attempts), day_of(now, zone), set()

    def midnight_after(attempt: Attempt) -> int:
        """Where its player was then, wherever they have gone since."""
        ends_at = deadline(connection, attempt.code)  # The oldest stored attempts have none.
        return ends_at - OVERTIME if ends_at else end_of(date.fromisoformat(attempt.day), UTC)

    for day, before in played.items():
        skipped, following = day + ONE_DAY, day + 2 * ONE_DAY
        if skipped in played:
            continue
        if after := played.get(following):
            back_at, midnight = after.started_at, midnight_after(after)
        elif following == today:
            back_at, midnight = now, end_of(today, zone)
        else:
            continue
        if back_at < midnight_after(before) + DAY or before.started_at >= midnight - 2 * DAY:
            lost.add(skipped)
    return lost


def _ranked_days(attempts: Attempts) -> dict[date, Attempt]:
    """Each day with a move in a ranked attempt, and the last such attempt."""
    firsts = sorted((tries[0] for tries in attempts.values()), key=lambda first: first.started_at)
    return {date.fromisoformat(first.day): first for first in firsts if first.counts}
