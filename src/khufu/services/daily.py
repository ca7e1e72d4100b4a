"""The daily deal as a player meets it: where they stand on a day, their streak, and their calendar."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection

from khufu import clock
from khufu.engine import GAMES
from khufu.store import daily
from khufu.store.daily import Attempt
from khufu.tables.commands import RefusalError
from khufu.tables.views import Json

DAILY_GAMES = ("pyramid", "pharaoh")
FIRST_DAY = date(2025, 1, 1)
ONE_DAY = timedelta(days=1)

_LEADERS = 10

Attempts = Mapping[tuple[str, str], list[Attempt]]
"""A player's games by day and game, each list in the order they were started."""


class Streak(NamedTuple):
    """Days in a row with a finished ranked attempt at either game. Today cannot break it yet."""

    current: int
    best: int


def today() -> date:
    return datetime.fromtimestamp(clock.now() / 1000, UTC).date()


def day_in(text: str | None) -> date:
    """The day that a request names, or today."""
    try:
        day = date.fromisoformat(text) if text else today()
    except ValueError:
        raise RefusalError("malformed", f"A day is written like {today()}.") from None
    if day > today():
        raise RefusalError("not_found", "That day’s deals are not out yet. Days begin at midnight UTC.")
    if day < FIRST_DAY:
        raise RefusalError("not_found", f"The daily deals go back to {FIRST_DAY}.")
    return day


def attempts_of(connection: Connection, player_id: str) -> Attempts:
    grouped: dict[tuple[str, str], list[Attempt]] = {}
    for attempt in daily.attempts(connection, player_id):
        grouped.setdefault((attempt.day, attempt.game), []).append(attempt)
    return grouped


def unfinished(tries: list[Attempt]) -> Attempt | None:
    """The game to go back to: the first until it is over, and after that the latest practice."""
    practice = [attempt for attempt in tries[1:] if not attempt.ranked]
    return next((attempt for attempt in tries[:1] + practice[-1:] if not attempt.finished), None)


def day_json(connection: Connection, attempts: Attempts, day: date) -> Json:
    """Scores and times only: nothing here tells of a card."""
    now = today()
    midnight = datetime.combine(now + ONE_DAY, datetime.min.time(), UTC)
    games = [_game_json(connection, attempts.get((str(day), game), []), day, game) for game in DAILY_GAMES]
    return {
        "day": str(day),
        "today": str(now),
        "next_in": int(midnight.timestamp() * 1000) - clock.now(),
        "streak": streak_of(attempts, now)._asdict(),
        "games": games,
    }


def streak_of(attempts: Attempts, now: date) -> Streak:
    firsts = (tries[0] for tries in attempts.values())
    days = {date.fromisoformat(first.day) for first in firsts if first.ranked and first.finished}

    def run_up_to(last: date) -> int:
        return next(length for length in count() if last - length * ONE_DAY not in days)

    best = max((run_up_to(day) for day in days if day + ONE_DAY not in days), default=0)
    return Streak(run_up_to(now) or run_up_to(now - ONE_DAY), best)


def month_of(attempts: Attempts, day: date) -> list[list[tuple[date, dict[str, str | None]] | None]]:
    """Weeks from Monday. A day of the month comes with how each game went, and other days are None."""

    def cell(each: date) -> tuple[date, dict[str, str | None]]:
        return each, {game: _mark(attempts.get((str(each), game), [])) for game in DAILY_GAMES}

    weeks = Calendar().monthdatescalendar(day.year, day.month)
    return [[cell(each) if each.month == day.month else None for each in week] for week in weeks]


def _mark(tries: list[Attempt]) -> str | None:
    first = tries[0] if tries else None
    if first and first.ranked and first.finished:
        return "won" if first.outcome == "won" else "played"
    return "late" if any(attempt.finished and not attempt.ranked for attempt in tries) else None


def _game_json(connection: Connection, tries: list[Attempt], day: date, game: str) -> Json:
    rules, first = GAMES[game], tries[0] if tries else None
    board = daily.leaderboard(
        connection, str(day), game, goal=rules.winning_score, own=first, length=_LEADERS
    )
    resumed = unfinished(tries)
    return {
        "game": game,
        "name": rules.name,
        "goal": rules.winning_score,
        "unfinished": resumed and resumed.code,
        "result": _result_json(first) if first and first.finished else None,
        "players": board.players,
        "winners": board.winners,
        "leaderboard": [entry._asdict() for entry in board.entries],
    }


def _result_json(attempt: Attempt) -> Json:
    return {name: getattr(attempt, name) for name in ("code", "ranked", "outcome", "score", "ms")}
