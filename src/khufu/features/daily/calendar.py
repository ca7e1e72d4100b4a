"""A player's month with its medal, and the game that each day features."""

from calendar import Calendar, monthrange
from collections.abc import Container, Mapping
from datetime import date
from typing import NamedTuple

from khufu.engine import DAILY_GAMES
from khufu.features.daily.queries import Attempt

Attempts = Mapping[tuple[str, str], list[Attempt]]
"""A player's games by day and game, each list in the order they were started."""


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
