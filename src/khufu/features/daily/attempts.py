"""The daily deals as a player meets them: starting one, and where they stand on a day."""

from datetime import date
from typing import Literal, cast

from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common import codes, limits, refusals
from khufu.common.days import LAST_ZONE, ONE_DAY, day_of, end_of
from khufu.common.refusals import RefusalError
from khufu.engine import DAILY_GAMES, GAMES, Deal, Message
from khufu.engine.notation import plain
from khufu.features import solo
from khufu.features.daily import dealing, queries
from khufu.features.daily.calendar import Attempts, featured_game
from khufu.features.daily.queries import Attempt
from khufu.features.daily.streak import DaysPlayed, Streak, days_of
from khufu.features.solo import LevelView
from khufu.server.identity import Viewer
from khufu.server.jobs.search_pool import NotReady
from khufu.server.services import Services, counting_new_guest
from khufu.tables import clocks
from khufu.tables.clocks import MEAN_PACE
from khufu.tables.commands import OpenSolo

FIRST_DAY = date(2025, 1, 1)

_LEADERS = 10


class DailyLevelAnswer(TypedDict):
    ready: Literal[True]
    level: LevelView


class DailyResult(TypedDict):
    code: str
    ranked: bool | None
    outcome: str | None
    score: int | None
    ms: int | None
    moves: int | None
    too_fast: bool


class DailyLeader(TypedDict):
    place: int
    name: str
    score: int
    ms: int
    you: bool


class BotResult(TypedDict):
    bot: str
    score: int
    ms: int


class DailyGame(TypedDict):
    """Both `unfinished` fields are codes. `yesterday_until` is when yesterday's attempt runs out of time.

    `result` and `fewest_moves` are null until the first attempt has ended.
    """

    game: str
    name: Message
    goal: int
    unfinished: str | None
    result: DailyResult | None
    players: int
    winners: int
    leaderboard: list[DailyLeader]
    average_score: float
    bots: list[BotResult]
    fewest_moves: int | None
    unfinished_yesterday: str | None
    yesterday_until: int | None


class DayAnswer(TypedDict):
    """`secret_until` is when the day closes, or null once it has."""

    day: str
    today: str
    next_in: int
    secret_until: int | None
    streak: Streak
    games: list[DailyGame]


def secret_until(connection: Connection, deal: Deal, now: int) -> int | None:
    """As `solo.secret_until`, for cards that come without a day: in a recording, or from a device."""
    return clocks.secret_until(dealing.dealt_on(connection, deal, str(day_of(now, LAST_ZONE) - ONE_DAY)), now)


async def check_not_secret(services: Services, deal: Deal) -> None:
    """Refuses the cards of a daily deal whose day has not closed. No such deal has a number."""
    now = services.clock.now()
    if not deal.number and (until := await services.database.read(secret_until, deal, now)):
        raise refusals.still_secret(until, now)


def day_in(text: str | None, today: date) -> date:
    """The day that a request names, or today."""
    try:
        day = date.fromisoformat(plain(text)) if text else today
    except ValueError:
        raise RefusalError("malformed", Message("A day is written like {day}.", day=str(today))) from None
    if day > today:
        raise RefusalError("not_found", Message("That day’s deals are not out yet."))
    if day < FIRST_DAY:
        raise RefusalError("not_found", Message("The daily deals go back to {day}.", day=str(FIRST_DAY)))
    return day


async def start(services: Services, viewer: Viewer, game: str, typed_day: str | None) -> str | None:
    """The code of the unfinished attempt, or of a new one. None if the deal is still being looked for.

    An attempt is ranked if it is the player's first at that deal, and its day is today where they are.
    """
    if game not in DAILY_GAMES:
        games = tuple(GAMES[each].title for each in DAILY_GAMES)
        raise RefusalError("not_found", Message("There is a daily deal for {games} only.", games=games))
    day = day_in(typed_day, day_of(services.clock.now(), viewer.zone))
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
    ranked = not tries and day == day_of(services.clock.now(), viewer.zone)
    opening = OpenSolo(GAMES[game], deal, str(day), ranked, midnight=end_of(day, viewer.zone))
    with refusals.unless_stale():
        async with counting_new_guest(services, viewer):
            await services.tables.open(code, opening, viewer.player_id)
    return code


async def _deal_of(services: Services, viewer: Viewer, day: date, game: str) -> Deal:
    """The bots play it meanwhile, if they have not yet."""
    deal = await services.database.read(dealing.stored_deal, str(day), game)
    marks = await services.database.read(dealing.stored_marks, str(day), game)
    if deal and marks:
        return deal
    await services.limits.spend_search(viewer.player_id, viewer.address)
    deal = deal or await dealing.new_deal(services, day, game)
    if services.searches.ready and services.searches.has_room:
        services.background.do(dealing.set_marks(services, day, game, deal))
    return deal


async def level_of(services: Services, viewer: Viewer, typed_day: str | None) -> DailyLevelAnswer | NotReady:
    """A level, as the Journey has them. It is not ranked, so its deals are no secret."""
    day = day_in(typed_day, day_of(services.clock.now(), viewer.zone))
    level = await services.database.read(solo.stored_daily_level, str(day))
    if level is None:
        if not services.searches.ready:
            return {"ready": False}
        await services.limits.spend_search(viewer.player_id, viewer.address)
        level = await dealing.new_level(services, day)
    return {"ready": True, "level": cast(LevelView, {"id": str(day), **level})}


def attempts_of(connection: Connection, player_id: str) -> Attempts:
    grouped: dict[tuple[str, str], list[Attempt]] = {}
    for attempt in queries.attempts_by(connection, player_id):
        grouped.setdefault((attempt.day, attempt.game), []).append(attempt)
    return grouped


def unfinished(tries: list[Attempt]) -> Attempt | None:
    """The game to go back to: the first until it is over, and after that the latest practice."""
    practice = [attempt for attempt in tries[1:] if not attempt.ranked]
    return next((attempt for attempt in tries[:1] + practice[-1:] if not attempt.finished), None)


def _resumable(connection: Connection, tries: list[Attempt], now: int) -> tuple[str | None, int | None]:
    """The code and the deadline of the ranked attempt, while it can be resumed."""
    if tries and not tries[0].finished and (until := queries.deadline(connection, tries[0].code) or 0) > now:
        return tries[0].code, until
    return None, None


def day_json(
    connection: Connection, viewer: Viewer, attempts: Attempts, day: date, now: int, *, public: bool
) -> DayAnswer:
    """Scores and times only: nothing here tells of a card. Unless `public`, nothing names another player."""
    zone = viewer.zone
    today = day_of(now, zone)
    return {
        "day": str(day),
        "today": str(today),
        "next_in": end_of(today, zone) - now,
        "secret_until": clocks.secret_until(str(day), now),
        "streak": days_of(connection, viewer.player_id, attempts, now, zone).streak,
        "games": [_game_json(connection, attempts, day, today, game, now, public) for game in DAILY_GAMES],
    }


def featured_today(connection: Connection, viewer: Viewer, now: int) -> tuple[DailyGame, DaysPlayed]:
    """Where the player stands at today's featured deal, and their streak. It names no other player."""
    attempts, today = attempts_of(connection, viewer.player_id), day_of(now, viewer.zone)
    game = _game_json(connection, attempts, today, today, featured_game(today), now, public=False)
    return game, days_of(connection, viewer.player_id, attempts, now, viewer.zone)


def leaderboard(
    connection: Connection, day: date, game: str, own: Attempt | None, now: int
) -> queries.Leaderboard:
    goal, left_off = (
        GAMES[game].winning_score,
        queries.off_daily_leaderboard(connection, f"{game}/{day}", now),
    )
    return queries.leaderboard(
        connection, str(day), game, goal=goal, own=own, length=_LEADERS, left_off=left_off
    )


def _game_json(
    connection: Connection, attempts: Attempts, day: date, today: date, game: str, now: int, public: bool
) -> DailyGame:
    tries = attempts.get((str(day), game), [])
    yesterdays = attempts.get((str(day - ONE_DAY), game), []) if day == today else []
    unfinished_yesterday, yesterday_until = _resumable(connection, yesterdays, now)
    rules, first = GAMES[game], tries[0] if tries else None
    board = leaderboard(connection, day, game, first, now)
    resumed = unfinished(tries)
    marks = dealing.stored_marks(connection, str(day), game) or {"bots": {}, "fewest_moves": None}
    ended = first if first and first.finished else None
    return {
        "game": game,
        "name": rules.title,
        "goal": rules.winning_score,
        "unfinished": resumed.code if resumed else None,
        "result": _result_json(ended) if ended else None,
        "players": board.players,
        "winners": board.winners,
        "leaderboard": [
            {"place": entry.place, "name": entry.name, "score": entry.score, "ms": entry.ms, "you": entry.you}
            for entry in board.entries
            if public or entry.you
        ],
        "average_score": board.average_score,
        "bots": [
            {"bot": level, "score": mark["score"], "ms": mark["moves"] * MEAN_PACE[level]}
            for level, mark in marks["bots"].items()
        ],
        "fewest_moves": marks["fewest_moves"] if ended else None,
        "unfinished_yesterday": unfinished_yesterday,
        "yesterday_until": yesterday_until,
    }


def _result_json(attempt: Attempt) -> DailyResult:
    return {
        "code": attempt.code,
        "ranked": attempt.ranked,
        "outcome": attempt.outcome,
        "score": attempt.score,
        "ms": attempt.ms,
        "moves": attempt.moves,
        "too_fast": bool(attempt.ranked) and attempt.is_too_fast,
    }
