"""The daily deal as a player meets it: where they stand on a day, their streak, and their calendar."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection

from khufu.engine import DAILY_GAMES, GAMES, Deal, Message
from khufu.live import codes, limits
from khufu.services import dealing
from khufu.services.context import Services
from khufu.services.identity import Viewer, counting_new_guest
from khufu.store import daily
from khufu.store.daily import Attempt
from khufu.tables.commands import OpenSolo
from khufu.tables.refusal import RefusalError
from khufu.tables.views import Json

FIRST_DAY = date(2025, 1, 1)
ONE_DAY = timedelta(days=1)

_LEADERS = 10

Attempts = Mapping[tuple[str, str], list[Attempt]]
"""A player's games by day and game, each list in the order they were started."""


class Streak(NamedTuple):
    """Days in a row with a move in a ranked attempt at either game. Today cannot break it yet."""

    current: int
    best: int


def day_of(now: int) -> date:
    return datetime.fromtimestamp(now / 1000, UTC).date()


def day_in(text: str | None, today: date) -> date:
    """The day that a request names, or today."""
    try:
        day = date.fromisoformat(text) if text else today
    except ValueError:
        raise RefusalError("malformed", Message("A day is written like {day}.", day=str(today))) from None
    if day > today:
        raise RefusalError(
            "not_found", Message("That day’s deals are not out yet. Days begin at midnight UTC.")
        )
    if day < FIRST_DAY:
        raise RefusalError("not_found", Message("The daily deals go back to {day}.", day=str(FIRST_DAY)))
    return day


async def start(services: Services, viewer: Viewer, game: str, typed_day: str | None) -> str | None:
    """The code of the unfinished attempt, or of a new one. None if the deal is still being looked for.

    An attempt is ranked if it is the first at today's deal.
    """
    if game not in DAILY_GAMES:
        games = tuple(GAMES[each].title for each in DAILY_GAMES)
        raise RefusalError("not_found", Message("There is a daily deal for {games} only.", games=games))
    day = day_in(typed_day, day_of(services.clock.now()))
    await services.limits.spend(limits.NEW_GAMES, viewer.address)
    try:
        deal = await _deal_of(services, viewer, day, game)
    except RefusalError as refusal:
        if refusal.code != "busy":
            raise
        return None
    tries = (await services.database.read(attempts_of, viewer.player_id)).get((str(day), game), [])
    if resumed := unfinished(tries):
        return resumed.code
    # Two tabs that start together agree on the code, and so open one game between them.
    code = codes.derived(f"{viewer.player_id} daily {game} {day} {len(tries)}")
    ranked = not tries and day == day_of(services.clock.now())
    try:
        async with counting_new_guest(services, viewer):
            await services.tables.open(code, OpenSolo(GAMES[game], deal, str(day), ranked), viewer.player_id)
    except RefusalError as refusal:
        if refusal.code != "stale":
            raise
    return code


async def _deal_of(services: Services, viewer: Viewer, day: date, game: str) -> Deal:
    """Whoever first starts a day's deal causes it to be chosen."""
    if deal := await services.database.read(daily.stored_deal, str(day), game):
        return deal
    await services.limits.spend_search(viewer.player_id, viewer.address)
    found = await dealing.secret_deal(services, GAMES[game], "winnable")
    return await services.database.write(daily.settle_deal, str(day), game, found)


def attempts_of(connection: Connection, player_id: str) -> Attempts:
    grouped: dict[tuple[str, str], list[Attempt]] = {}
    for attempt in daily.attempts(connection, player_id):
        grouped.setdefault((attempt.day, attempt.game), []).append(attempt)
    return grouped


def unfinished(tries: list[Attempt]) -> Attempt | None:
    """The game to go back to: the first until it is over, and after that the latest practice."""
    practice = [attempt for attempt in tries[1:] if not attempt.ranked]
    return next((attempt for attempt in tries[:1] + practice[-1:] if not attempt.finished), None)


def _still_ranked(attempts: Attempts, day: date, game: str) -> str | None:
    """The code of the attempt that was started on that day itself, if it has not ended."""
    tries = attempts.get((str(day), game))
    return tries[0].code if tries and not tries[0].finished and day_of(tries[0].started_at) == day else None


def day_json(connection: Connection, attempts: Attempts, day: date, now: int) -> Json:
    """Scores and times only: nothing here tells of a card."""
    today = day_of(now)
    midnight = datetime.combine(today + ONE_DAY, datetime.min.time(), UTC)
    games = [
        _game_json(connection, attempts.get((str(day), game), []), day, game)
        | {"unfinished_yesterday": _still_ranked(attempts, today - ONE_DAY, game) if day == today else None}
        for game in DAILY_GAMES
    ]
    return {
        "day": str(day),
        "today": str(today),
        "next_in": int(midnight.timestamp() * 1000) - now,
        "streak": streak_of(attempts, today)._asdict(),
        "games": games,
    }


def streak_of(attempts: Attempts, today: date) -> Streak:
    firsts = (tries[0] for tries in attempts.values())
    days = {date.fromisoformat(first.day) for first in firsts if first.counts}

    def run_up_to(last: date) -> int:
        return next(length for length in count() if last - length * ONE_DAY not in days)

    best = max((run_up_to(day) for day in days if day + ONE_DAY not in days), default=0)
    return Streak(run_up_to(today) or run_up_to(today - ONE_DAY), best)


def month_of(attempts: Attempts, day: date) -> list[list[tuple[date, dict[str, str | None]] | None]]:
    """Weeks from Monday. A day of the month comes with how each game went, and other days are None."""

    def cell(each: date) -> tuple[date, dict[str, str | None]]:
        return each, {game: _mark(attempts.get((str(each), game), [])) for game in DAILY_GAMES}

    weeks = Calendar().monthdatescalendar(day.year, day.month)
    return [[cell(each) if each.month == day.month else None for each in week] for week in weeks]


def _mark(tries: list[Attempt]) -> str | None:
    first = tries[0] if tries else None
    if first and first.counts:
        return "won" if first.outcome == "won" else "played"
    practised = any(attempt.finished and attempt.moves and not attempt.ranked for attempt in tries)
    return "late" if practised else None


def _game_json(connection: Connection, tries: list[Attempt], day: date, game: str) -> Json:
    rules, first = GAMES[game], tries[0] if tries else None
    board = daily.leaderboard(
        connection, str(day), game, goal=rules.winning_score, own=first, length=_LEADERS
    )
    resumed = unfinished(tries)
    return {
        "game": game,
        "name": rules.title,
        "goal": rules.winning_score,
        "unfinished": resumed and resumed.code,
        "result": _result_json(first) if first and first.finished else None,
        "players": board.players,
        "winners": board.winners,
        "leaderboard": [entry._asdict() for entry in board.entries],
    }


def _result_json(attempt: Attempt) -> Json:
    return {name: getattr(attempt, name) for name in ("code", "ranked", "outcome", "score", "ms")}
