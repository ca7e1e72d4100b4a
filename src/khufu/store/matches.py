"""Finds tables that have no host: the one that is gathering, a player's own, and the answers to a link."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select, update

from khufu.store.acts import standing
from khufu.store.database import upsert
from khufu.store.schema import RESULT_OF_MEMBER, acts, gatherings, members, recordings, results, tables

_ANSWERS_LISTED = 500


class Gathering(NamedTuple):
    code: str
    closes_at: int


class Answer(NamedTuple):
    """One player's race against a link. Until it has ended, `score` and `score_ms` are None."""

    link: str
    code: str
    member: str
    player_id: str | None
    name: str
    score: int | None
    score_ms: int | None


def gather(connection: Connection, game: str, offered: Gathering, now: int, unless: str | None) -> Gathering:
    """The table that racers are sent to just now, which is the same on every node.

    It is the one offered if the last has closed, or is the one named by `unless`.
    """
    row = {"table_code": offered.code, "closes_at": offered.closes_at}
    is_over = (gatherings.c.closes_at <= now) | (gatherings.c.table_code == unless)
    connection.execute(
        upsert(connection, gatherings)
        .values(game=game, **row)
        .on_conflict_do_update(index_elements=["game"], set_=row, where=is_over)
    )
    return Gathering(*connection.execute(select(*gatherings.c[*row]).filter_by(game=game)).one())


def matches_under_way(connection: Connection, player_id: str) -> Sequence[str]:
    return connection.scalars(
        select(tables.c.code)
        .join(members, members.c.table_code == tables.c.code)
        .where(members.c.player_id == player_id, tables.c.kind == "match", tables.c.due_at.is_not(None))
        .where(~exists().where(acts.c.table_code == tables.c.code, standing("close")))
    ).all()


def last_round_of(connection: Connection, code: str, member: str) -> int | None:
    """Of those that have ended."""
    last = select(func.max(results.c.round)).filter_by(table_code=code, member=member)
    number: int | None = connection.scalar(last)
    return number


def address_reply(connection: Connection, code: str, answered_at: str) -> None:
    """The game at `code` goes back for the link that was raced at another table, or that it went back for."""
    link = connection.scalar(
        select(func.max(func.coalesce(members.c.recording, members.c.replies_to)))
        .join(tables, tables.c.code == members.c.table_code)
        .where(tables.c.code == answered_at, tables.c.kind == "challenge")
    )
    connection.execute(update(members).filter_by(table_code=code).values(replies_to=link))


def reaches_a_sender(connection: Connection, code: str) -> bool:
    """Whether this game is sent back to someone who is still there."""
    is_theirs = (recordings.c.code == members.c.replies_to) & recordings.c.player_id.is_not(None)
    return bool(connection.scalar(select(exists().where(members.c.table_code == code, is_theirs))))


def answers_to(connection: Connection, links: Sequence[str], by: str | None = None) -> list[Answer]:
    """The latest first. `by` keeps only one player's."""
    rival = members.alias()
    query = (
        select(rival.c.recording, *members.c["table_code", "member", "player_id", "name"])
        .add_columns(*results.c["score", "score_ms"])
        .join_from(rival, members, members.c.table_code == rival.c.table_code)
        .outerjoin(results, RESULT_OF_MEMBER)
        .where(rival.c.recording.in_(links), members.c.recording.is_(None))
        .order_by(members.c.active_at.desc())
        .limit(_ANSWERS_LISTED)
    )
    return list(
        map(Answer._make, connection.execute(query.where(members.c.player_id == by) if by else query))
    )
