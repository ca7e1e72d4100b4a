"""What a day offers besides its deal: a puzzle, and the player's next level."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from random import Random
from typing import Literal

from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.coach.dealing.journey import shipped_levels
from khufu.coach.dealing.puzzles import PuzzleView, shipped_puzzles
from khufu.features import daily, puzzles, solo

_HARDEST_PUZZLE = 60


class NextUp(TypedDict):
    """The first that is still to do of today's deal, today's puzzle and the Journey.

    `id` is the deal's game, the puzzle's id or the level's number.
    """

    kind: Literal["deal", "puzzle", "level"]
    id: str


@cache
def _daily_puzzles() -> list[PuzzleView]:
    """Everyone gets the same one, so none is among the hardest. The shuffle mixes the games and the ideas."""
    fair = [each for each in shipped_puzzles()["puzzles"] if (each["difficulty"] or 0) <= _HARDEST_PUZZLE]
    return Random(0).sample(fair, len(fair))


def puzzle_of(day: date) -> PuzzleView:
    return _daily_puzzles()[day.toordinal() % len(_daily_puzzles())]


def answers_to_puzzle(connection: Connection, player_id: str, day: date) -> list[bool]:
    """For each of the player's tries at the day's puzzle, whether it was solved."""
    wanted = puzzle_of(day)["id"]
    return [each["solved"] for each in puzzles.answers_of(connection, player_id) if each["puzzle"] == wanted]


def next_level(stars: Mapping[str, int]) -> int:
    """The one after the furthest with a star. After the last, the first that lacks a star, as on the map."""
    numbers = range(1, len(shipped_levels()) + 1)
    furthest = max((number for number in numbers if stars.get(str(number))), default=0)
    if furthest < numbers[-1]:
        return furthest + 1
    return next((number for number in numbers if stars.get(str(number), 0) < 3), furthest)


def next_up(connection: Connection, player_id: str, today: date) -> NextUp:
    game, attempts = daily.featured_game(today), daily.attempts_by(connection, player_id)
    if not any(each.finished and (each.game, each.day) == (game, str(today)) for each in attempts):
        return {"kind": "deal", "id": game}
    if not answers_to_puzzle(connection, player_id, today):
        return {"kind": "puzzle", "id": puzzle_of(today)["id"]}
    return {"kind": "level", "id": str(next_level(solo.stars_of(connection, player_id)))}
