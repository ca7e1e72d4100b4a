"""Reads parts of an event's past, without replaying its hundreds of boards."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from khufu.store import logs
from khufu.store.schema import RESULT_OF_MEMBER, members, results
from khufu.tables import events
from khufu.tables.apply import apply_event, replay
from khufu.tables.model import Round


class OwnBoard(NamedTuple):
    """`round` has ended, and holds this one player and their board."""

    round: Round
    name: str
    place: int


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
        for event in entry.events
        if isinstance(event, events.Moved)
    ]
    for move in moves[: result.moves]:
        table = apply_event(table, *move)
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
