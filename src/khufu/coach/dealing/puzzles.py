"""Puzzles, and those that scripts/make_puzzles.py wrote. docs/develop/methods.md has the method."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from typing_extensions import TypedDict

from khufu.coach.ideas import IDEAS
from khufu.engine import Deal, Game, Message, Position, Rules
from khufu.engine.messages import Plural, Value

Kind = Literal["choose", "clear"]

DATA = files("khufu.coach") / "data" / "puzzles.json"


class WrongMove(TypedDict):
    """Why `move` is wrong once the first `after` moves of the solution have been made."""

    after: int
    move: str
    reason: Message


class PuzzleView(TypedDict):
    """It starts where `moves` leave the deal. `difficulty` is from 0 to 100, or null for a player's own.

    To `choose`, any `right` move will do, and `solution` is the best. To `clear`, it is a shortest win.
    """

    id: str
    kind: Kind
    idea: str | None
    difficulty: int | None
    game: str
    house: dict[str, Any]
    deal: int | str
    moves: list[str]
    solution: list[str]
    right: list[str]
    wrong: list[WrongMove]


class IdeaView(TypedDict):
    name: Message
    advice: Message


class PuzzlesAnswer(TypedDict):
    puzzles: list[PuzzleView]
    ideas: dict[str, IdeaView]


def start_of(puzzle: PuzzleView) -> Position:
    game = Game(Rules.named(puzzle["game"], **puzzle["house"]), Deal.parse(str(puzzle["deal"])))
    for move in puzzle["moves"]:
        game.play(move)
    return game.position


@cache
def shipped_puzzles() -> PuzzlesAnswer:
    return {
        "puzzles": unpack(json.loads(DATA.read_bytes())),
        "ideas": {idea.id: {"name": idea.name, "advice": idea.advice} for idea in IDEAS.values()},
    }


def pack(puzzles: list[PuzzleView]) -> dict[str, Any]:
    """For JSON: a row each. A reason is kept as a key and values, so that any language can say it."""
    keys: dict[tuple[str, ...], int] = {}

    def packed(value: Value) -> Any:
        if isinstance(value, Message):
            key = (value.key, value.plural) if isinstance(value, Plural) else (value.key,)
            return {"": keys.setdefault(key, len(keys))} | {
                name: packed(each) for name, each in value.values.items()
            }
        return [packed(each) for each in value] if isinstance(value, tuple) else value

    rows = [
        [
            *(
                each["id"],
                each["kind"],
                each["idea"],
                each["difficulty"],
                each["game"],
                each["house"],
                each["deal"],
            ),
            *(" ".join(moves) for moves in (each["moves"], each["solution"], each["right"])),
            [[wrong["after"], wrong["move"], packed(wrong["reason"])] for wrong in each["wrong"]],
        ]
        for each in puzzles
    ]
    return {"sentences": list(keys), "puzzles": rows}


def unpack(stored: dict[str, Any]) -> list[PuzzleView]:
    def unpacked(value: Any) -> Any:
        if not isinstance(value, dict):
            return tuple(map(unpacked, value)) if isinstance(value, list) else value
        values = {name: unpacked(each) for name, each in value.items()}
        key, *plural = stored["sentences"][values.pop("")]
        return Plural(key, plural[0], values.pop("count"), **values) if plural else Message(key, **values)

    return [
        {
            "id": name,
            "kind": kind,
            "idea": idea,
            "difficulty": difficulty,
            "game": game,
            "house": house,
            "deal": deal,
            "moves": moves.split(),
            "solution": solution.split(),
            "right": right.split(),
            "wrong": [{"after": after, "move": move, "reason": unpacked(why)} for after, move, why in wrong],
        }
        for name, kind, idea, difficulty, game, house, deal, moves, solution, right, wrong in stored[
            "puzzles"
        ]
    ]
