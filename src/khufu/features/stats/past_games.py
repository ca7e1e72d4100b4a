"""A player's stats and history as pages, the API and the download show them."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Literal
from urllib.parse import parse_qsl

from khufu.coach.dealing.journey import shipped_levels
from khufu.common import Json, asked
from khufu.features.stats.history import History, Played
from khufu.features.stats.totals import Stats
from khufu.tables.results import NO_PLACE
from khufu.tables.rules.tries import Summary

GAMES_A_PAGE = 20

Filter = Literal["all", "won", "unfinished", "friends"]

_FILTERS: dict[Filter, Callable[[Played], bool]] = {
    "all": lambda game: True,
    "won": lambda game: game.won,
    "unfinished": lambda game: game.outcome in ("playing", "left"),
    "friends": lambda game: game.mode != "solo",
}
_SHOWN_AS_STORED = (
    *("code", "kind", "round", "mode", "game", "daily", "outcome", "score", "goal"),
    *("moves", "ms", "players", "started_at", "ended_at", "accuracy"),
)


def stats_json(stats: Stats, stars: Mapping[str, int]) -> Json:
    """`stars` are the best of each level and daily level."""
    of_levels = [count for level, count in stars.items() if level.isdecimal()]
    return {
        "alone": [asdict(game) | _rules_json(game.game, game.house) for game in stats.alone],
        "friends": asdict(stats.friends),
        "journey": {
            "stars": sum(of_levels),
            "most_stars": 3 * len(shipped_levels()),
            "levels": len(of_levels),
            "most_levels": len(shipped_levels()),
        },
        "daily_challenges": {
            "met": len(stars) - len(of_levels),
            "stars": sum(stars.values()) - sum(of_levels),
        },
        "ms": stats.ms,
    }


def history_json(history: History, show: Filter, page: int) -> Json:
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


def game_json(game: Played, history: History) -> Json:
    return {
        **{name: getattr(game, name) for name in _SHOWN_AS_STORED},
        **_rules_json(game.game, game.house),
        "deal": None if game.ranked else game.deal_number,
        "place": None if game.place == NO_PLACE else game.place,
        "ranked": game.ranked,
        "secret_until": history.secret_until(game),
        "won": game.won,
        "clean": history.is_clean(game),
        "run": _run_json(game.run) if game.run else None,
    }


def _run_json(run: Summary) -> Json:
    level = int(run.level) if run.level and run.level.isdecimal() else run.level
    return {
        "level": level,
        "stars": run.stars,
        "points": run.points,
        "boards": run.boards,
        "dealt": run.dealt,
    }


def _rules_json(game: str, house: str) -> Json:
    rules = asked.rules_in(game, dict(parse_qsl(house)))
    return {"name": rules.title, "house": rules.house_rules}
