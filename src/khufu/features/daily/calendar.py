"""A player's days: their streak, and their month with its medal."""

from calendar import Calendar, monthrange
from collections.abc import Collection, Container, Mapping
from datetime import UTC, date, tzinfo
from typing import NamedTuple

from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common.days import ONE_DAY, day_of, end_of
from khufu.engine import DAILY_GAMES
from khufu.features.daily.queries import Attempt, deadline
from khufu.tables.clocks import OVERTIME

_DAY = 24 * 3_600_000

Attempts = Mapping[tuple[str, str], list[Attempt]]
"""A player's games by day and game, each list in the order they were started."""


class Streak(TypedDict):
    """Days in a row with a move in a ranked attempt at any of the games. Today cannot break it yet."""

    current: int
    best: int


class Day(NamedTuple):
    """`marks` says how each game went. A day is `won` by any of its deals or its level, at any time."""

    date: date
    marks: dict[str, str | None]
    won: bool


class Month(NamedTuple):
    """`weeks` run from Monday, with None for the days of other months. `needs` is each medal's won days."""

    weeks: list[list[Day | None]]
    won: int
    needs: dict[str, int]


def featured_game(day: date) -> str:
    """The game of the day's one featured deal, which goes by the weekday."""
    return DAILY_GAMES[day.weekday() % len(DAILY_GAMES)]


def streak_of(attempts: Attempts, today: date, lost_days: Collection[date] = ()) -> Streak:
    """`lost_days` neither count nor break it. After a journey west, a day played may be later than today."""
    run = best = 0
    missed = date.max
    for day in sorted(_days_played(attempts)):
        run = run + 1 if day <= missed else 1
        best, missed = max(best, run), day + ONE_DAY
        while missed in lost_days:
            missed += ONE_DAY
    return {"current": run if today <= missed else 0, "best": best}


def lost_days(connection: Connection, attempts: Attempts, now: int, zone: tzinfo) -> set[date]:
    """The days that a change of time zone passed over.

    Their deals were not played, yet by the calendar of the old zone or the new one no day was missed.
    """
    played, today, lost = _days_played(attempts), day_of(now, zone), set()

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
        if back_at < midnight_after(before) + _DAY or before.started_at >= midnight - 2 * _DAY:
            lost.add(skipped)
    return lost


def _days_played(attempts: Attempts) -> dict[date, Attempt]:
    """Each day that counts for the streak, with the last attempt that made it count."""
    firsts = sorted((tries[0] for tries in attempts.values()), key=lambda first: first.started_at)
    return {date.fromisoformat(first.day): first for first in firsts if first.counts}


def month_of(attempts: Attempts, levels_met: Container[str], day: date) -> Month:
    def cell(each: date) -> Day:
        tries = {game: attempts.get((str(each), game), []) for game in DAILY_GAMES}
        won = any(attempt.outcome == "won" for some in tries.values() for attempt in some)
        return Day(each, {game: _mark(some) for game, some in tries.items()}, won or str(each) in levels_met)

    weeks = [
        [cell(each) if each.month == day.month else None for each in week]
        for week in Calendar().monthdatescalendar(day.year, day.month)
    ]
    needs = {"bronze": 10, "silver": 20, "gold": monthrange(day.year, day.month)[1]}
    return Month(weeks, sum(each.won for week in weeks for each in week if each), needs)


def _mark(tries: list[Attempt]) -> str | None:
    first = tries[0] if tries else None
    if first and first.counts:
        return "won" if first.outcome == "won" else "played"
    practised = any(attempt.finished and attempt.moves and not attempt.ranked for attempt in tries)
    return "late" if practised else None
