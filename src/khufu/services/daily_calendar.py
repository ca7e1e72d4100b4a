"""A player's days: their streak, and their month with its medal."""

from calendar import Calendar, monthrange
from collections.abc import Container, Mapping
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from khufu.engine import DAILY_GAMES
from khufu.store.daily import Attempt

ONE_DAY = timedelta(days=1)

Attempts = Mapping[tuple[str, str], list[Attempt]]
"""A player's games by day and game, each list in the order they were started."""


class Streak(NamedTuple):
    """Days in a row with a move in a ranked attempt at any of the games. Today cannot break it yet."""

    current: int
    best: int


class Day(NamedTuple):
    """`marks` says how each game went. A day is `won` by any of its deals or its challenge, at any time."""

    date: date
    marks: dict[str, str | None]
    won: bool


class Month(NamedTuple):
    """`weeks` run from Monday, with None for the days of other months. `needs` is each medal's won days."""

    weeks: list[list[Day | None]]
    won: int
    needs: dict[str, int]


def streak_of(attempts: Attempts, today: date) -> Streak:
    firsts = (tries[0] for tries in attempts.values())
    days = {date.fromisoformat(first.day) for first in firsts if first.counts}

    def run_up_to(last: date) -> int:
        return next(length for length in count() if last - length * ONE_DAY not in days)

    best = max((run_up_to(day) for day in days if day + ONE_DAY not in days), default=0)
    return Streak(run_up_to(today) or run_up_to(today - ONE_DAY), best)


def month_of(attempts: Attempts, challenges_met: Container[str], day: date) -> Month:
    def cell(each: date) -> Day:
        tries = {game: attempts.get((str(each), game), []) for game in DAILY_GAMES}
        won = any(attempt.outcome == "won" for some in tries.values() for attempt in some)
        return Day(
            each, {game: _mark(some) for game, some in tries.items()}, won or str(each) in challenges_met
        )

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
