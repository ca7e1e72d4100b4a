"""A player's answers to puzzles, their own mistakes, and when those come back."""

from collections.abc import Sequence

import orjson
from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from khufu.coach.dealing.puzzles import PuzzleView, pack, unpack
from khufu.common import Json
from khufu.common.days import DAY
from khufu.store.database import upsert
from khufu.store.schema import members, own_puzzles, puzzle_answers

_FIRST_WAIT = DAY
_SECOND_WAIT = 7 * DAY
_OWN_LISTED = 30


class PuzzleAnswer(TypedDict):
    """`code` is that of the try's log. It is `solved` only if that took no wrong move, undo or hint."""

    code: str
    puzzle: str
    solved: bool
    at: int


class OwnPuzzle(PuzzleView):
    """It comes back at each of the times in `due`."""

    due: list[int]


def answers_of(connection: Connection, player_id: str) -> list[PuzzleAnswer]:
    """The oldest first."""
    rows = connection.execute(
        select(*puzzle_answers.c["table_code", "puzzle", "solved", "at"])
        .join(members, members.c.table_code == puzzle_answers.c.table_code)
        .where(members.c.player_id == player_id)
        .order_by(puzzle_answers.c.at, puzzle_answers.c.table_code)
    )
    return [{"code": code, "puzzle": puzzle, "solved": solved, "at": at} for code, puzzle, solved, at in rows]


def keep_own(connection: Connection, code: str, puzzle: PuzzleView, now: int) -> None:
    """Of the game with this code, unless that has been deleted meanwhile, or has this puzzle already."""
    if connection.scalar(select(members.c.member).filter_by(table_code=code)):
        row = {"table_code": code, "id": puzzle["id"], "puzzle": orjson.dumps(pack([puzzle])).decode()}
        connection.execute(
            upsert(connection, own_puzzles).values(row | {"made_at": now}).on_conflict_do_nothing()
        )


def own_to_come(connection: Connection, player_id: str, answers: Sequence[PuzzleAnswer]) -> list[OwnPuzzle]:
    """The latest of those that are still to come back."""
    answered: dict[str, list[int]] = {}
    for answer in answers:
        answered.setdefault(answer["puzzle"], []).append(answer["at"])
    coming: list[OwnPuzzle] = []
    for name, (stored, made_at) in reversed(_own(connection, player_id).items()):
        if len(coming) < _OWN_LISTED and (due := _due(made_at, answered.get(name, []))):
            coming.append({**unpack(orjson.loads(stored))[0], "due": due})
    return coming


def _due(made_at: int, answered: Sequence[int]) -> list[int]:
    """A day after the mistake, and a week after that was answered."""
    first = made_at + _FIRST_WAIT
    since = [at for at in answered if at >= first]
    if not since:
        return [first, first + _SECOND_WAIT]
    second = since[0] + _SECOND_WAIT
    return [second] if since[-1] < second else []


def _own(connection: Connection, player_id: str) -> dict[str, tuple[str, int]]:
    """By id, the oldest first. A mistake that was made again starts afresh."""
    rows = connection.execute(
        select(*own_puzzles.c["id", "puzzle", "made_at"])
        .join(members, members.c.table_code == own_puzzles.c.table_code)
        .where(members.c.player_id == player_id)
        .order_by(own_puzzles.c.made_at, own_puzzles.c.id)
    )
    return {name: (stored, made_at) for name, stored, made_at in rows}


def download(connection: Connection, player_id: str) -> Json:
    own = [
        {
            **puzzle,
            "wrong": [wrong | {"reason": str(wrong["reason"])} for wrong in puzzle["wrong"]],
            "made_at": at,
        }
        for stored, at in _own(connection, player_id).values()
        for puzzle in unpack(orjson.loads(stored))
    ]
    return {"puzzles": {"answers": answers_of(connection, player_id), "own": own}}
