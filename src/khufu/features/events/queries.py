"""Reads parts of an event's past, without replaying its hundreds of boards."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from khufu.store import logs
from khufu.store.schema import RESULT_OF_MEMBER, members, results, tables
from khufu.tables.kinds.event import Event
from khufu.tables.log import facts
from khufu.tables.log.apply import apply_fact, replay
from khufu.tables.model import Round

_LISTED = 50


class OwnBoard(NamedTuple):
    """`round` has ended, and holds this one player and their board."""

    round: Round
    name: str
    place: int


@dataclass(frozen=True)
class Attended:
    """An event that a player hosted, or joined under `name`. `rounds` are those that have ended."""

    code: str
    at: int
    host: bool
    name: str
    rounds: int
    under_way: bool


def attended_by(connection: Connection, player_id: str) -> list[Attended]:
    """The latest first. A host is a member who has neither a name nor a result."""
    played = exists().where(RESULT_OF_MEMBER)
    rounds = select(func.max(results.c.round)).where(results.c.table_code == tables.c.code)
    rows = connection.execute(
        select(tables.c.code, tables.c.created_at, tables.c.due_at, members.c.name)
        .add_columns(played, rounds.scalar_subquery())
        .join_from(members, tables, tables.c.code == members.c.table_code)
        .where(members.c.player_id == player_id, tables.c.kind == Event.name)
        .order_by(tables.c.created_at.desc(), tables.c.code, members.c.name.desc())
        .limit(_LISTED)
    )
    # Someone who joined both as a guest and signed in has two members there.
    by_code = {
        code: Attended(code, at, not (name or has_played), name, ended or 0, due_at is not None)
        for code, at, due_at, name, has_played, ended in rows
    }
    return list(by_code.values())


def own_board(connection: Connection, code: str, number: int, player_id: str) -> OwnBoard | None:
    result = connection.execute(
        select(results, members.c.name)
        .join(members, RESULT_OF_MEMBER)
        .where(members.c.player_id == player_id, members.c.table_code == code, results.c.round == number)
        .order_by(results.c.moves.desc())
    ).first()
    if result is None:
        return None
    table, member = replay(logs.entries(connection, code, result.first_seq, limit=1)), result.member
    moves = [
        (event, entry.at, entry.command_id)
        for entry in logs.entries(connection, code, result.first_seq, actor=member)
        for event in entry.facts
        if isinstance(event, facts.Moved)
    ]
    for move in moves[: result.moves]:
        table = apply_fact(table, *move)
    assert table.round
    board = table.round.boards[member]._replace(state=result.outcome, ms=result.ms)
    ended = table.round._replace(players=(member,), boards={member: board}, phase="ended")
    return OwnBoard(ended, result.name, result.place)


def scores(connection: Connection, code: str) -> dict[tuple[str, int], int]:
    """By member and round."""
    rows = connection.execute(
        select(*results.c["member", "round", "score"]).where(results.c.table_code == code)
    )
    return {(member, number): score for member, number, score in rows}
