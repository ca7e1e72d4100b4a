"""A player's stats and history as pages, the API and the download show them."""

from collections.abc import Callable, Mapping
from typing import Literal

from typing_extensions import TypedDict

from khufu.coach.dealing.journey import SIDE, shipped_levels
from khufu.engine import Message
from khufu.features.stats.history import History, Played
from khufu.features.stats.totals import FriendsStats, GameStats, Stats
from khufu.tables.results import NO_PLACE
from khufu.tables.rules.tries import Summary
from khufu.tables.view_types import House

GAMES_A_PAGE = 20

Filter = Literal["all", "won", "unfinished", "friends"]

_FILTERS: dict[Filter, Callable[[Played], bool]] = {
    "all": lambda game: True,
    "won": lambda game: game.won,
    "unfinished": lambda game: game.outcome in ("playing", "left"),
    "friends": lambda game: game.mode != "solo",
}


class JourneyStats(TypedDict):
    stars: int
    most_stars: int
    levels: int
    most_levels: int


class DailyLevelStats(TypedDict):
    met: int
    stars: int


class StatsAnswer(TypedDict):
    alone: list[GameStats]
    friends: FriendsStats
    journey: JourneyStats
    daily_levels: DailyLevelStats
    ms: int


class PastRun(TypedDict):
    """`boards` were cleared, of those `dealt`."""

    level: int | str | None
    stars: int
    points: int
    boards: int
    dealt: int


class PastGame(TypedDict):
    """`kind` is that of its table. `secret_until` is when a daily deal's day closes, or null.

    A try has a `run`. A level ends with the `outcome` `won` or `lost`, and a run for points with `ended`.
    """

    code: str
    kind: str
    round: int
    mode: str
    game: str
    daily: str | None
    outcome: str
    score: int
    goal: int
    moves: int
    ms: int
    players: int
    started_at: int
    ended_at: int
    accuracy: int | None
    name: Message
    house: House
    deal: int | None
    place: int | None
    ranked: bool
    secret_until: int | None
    won: bool
    clean: bool
    run: PastRun | None


class HistoryAnswer(TypedDict):
    games: list[PastGame]
    count: int
    page: int
    pages: int


def stats_json(stats: Stats, stars: Mapping[str, int]) -> StatsAnswer:
    """`stars` are the best of each level and daily level. The Journey's total leaves out its side levels."""
    of_levels = [count for level, count in stars.items() if level.isdecimal() and int(level) <= SIDE]
    of_days = [count for level, count in stars.items() if not level.isdecimal()]
    return {
        "alone": stats.alone,
        "friends": stats.friends,
        "journey": {
            "stars": sum(of_levels),
            "most_stars": 3 * len(shipped_levels()),
            "levels": len(of_levels),
            "most_levels": len(shipped_levels()),
        },
        "daily_levels": {"met": len(of_days), "stars": sum(of_days)},
        "ms": stats.ms,
    }


def history_json(history: History, show: Filter, page: int) -> HistoryAnswer:
    """Games in progress, then the rest from the latest. A page past the end is the last page."""
    games = sorted(filter(_FILTERS[show], history.games), key=lambda game: game.outcome == "playing")[::-1]
    pages = max(1, -(-len(games) // GAMES_A_PAGE))
    page = min(page, pages)
    shown = games[(page - 1) * GAMES_A_PAGE : page * GAMES_A_PAGE]
    return {
        "games": [game_json(game, history) for game in shown],
        "count": len(games),
        "page": page,
        "pages": pages,
    }


def game_json(game: Played, history: History) -> PastGame:
    rules = game.rules
    return {
        "code": game.code,
        "kind": game.kind,
        "round": game.round,
        "mode": game.mode,
        "game": game.game,
        "daily": game.daily,
        "outcome": game.outcome,
        "score": game.score,
        "goal": game.goal,
        "moves": game.moves,
        "ms": game.ms,
        "players": game.players,
        "started_at": game.started_at,
        "ended_at": game.ended_at,
        "accuracy": game.accuracy,
        "name": rules.title,
        "house": rules.house_rules,
        "deal": None if game.ranked else game.deal_number,
        "place": None if game.place == NO_PLACE else game.place,
        "ranked": game.ranked,
        "secret_until": history.secret_until(game),
        "won": game.won,
        "clean": history.is_clean(game),
        "run": _run_json(game.run) if game.run else None,
    }


def _run_json(run: Summary) -> PastRun:
    level = int(run.level) if run.level and run.level.isdecimal() else run.level
    return {
        "level": level,
        "stars": run.stars,
        "points": run.points,
        "boards": run.boards,
        "dealt": run.dealt,
    }
