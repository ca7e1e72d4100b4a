"""The links that challenges are, the races against them, and the boards that are sent back."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select, update

from khufu.features.racing import (
    Rating,
    Recording,
    keep_recording,
    maker_is_not_banned,
    recording_row,
    recordings_where,
)
from khufu.store.schema import RESULT_OF_MEMBER, members, recordings, results, tables
from khufu.tables.kinds.challenge import Challenge
from khufu.tables.model import Round

_ANSWERS_LISTED = 500


class Answer(NamedTuple):
    """One player's race against a link. Until it has ended, the last three are None."""

    link: str
    code: str
    member: str
    player_id: str | None
    name: str
    score: int | None
    score_ms: int | None
    ended_at: int | None


def address_reply(connection: Connection, code: str, answered_at: str) -> None:
    """The game at `code` goes back for the link that was raced at another table, or that it went back for."""
    link = connection.scalar(
        select(func.max(func.coalesce(members.c.recording, members.c.replies_to)))
        .join(tables, tables.c.code == members.c.table_code)
        .where(tables.c.code == answered_at, tables.c.kind == Challenge.name)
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
        .add_columns(*results.c["score", "score_ms", "ended_at"])
        .join_from(rival, members, members.c.table_code == rival.c.table_code)
        .outerjoin(results, RESULT_OF_MEMBER)
        .where(rival.c.recording.in_(links), members.c.recording.is_(None))
        .order_by(members.c.active_at.desc())
        .limit(_ANSWERS_LISTED)
    )
    return list(
        map(Answer._make, connection.execute(query.where(members.c.player_id == by) if by else query))
    )


def keep_link(
    connection: Connection, code: str, player_id: str, round_: Round, member: str, now: int, *, name: str
) -> None:
    """Unless it is here already."""
    keep_recording(
        connection,
        recording_row(code, player_id, round_, member, Rating(), now) | {"is_link": True, "name": name},
    )


def keep_reply(connection: Connection, table_code: str, round_: Round, now: int) -> None:
    """A game that was sent back becomes a link under its table's code, unless no move was made."""
    seat = connection.execute(
        select(members).where(members.c.table_code == table_code, members.c.replies_to.is_not(None))
    ).first()
    if seat and seat.player_id and round_.boards[seat.member].steps:
        keep_link(connection, table_code, seat.player_id, round_, seat.member, now, name=seat.name)


def rename_link(connection: Connection, code: str, name: str) -> None:
    connection.execute(update(recordings).filter_by(code=code).values(name=name))


def link(connection: Connection, code: str, now: int) -> Recording | None:
    is_it = recordings.c.is_link & (recordings.c.code == code) & maker_is_not_banned(now)
    return next(iter(recordings_where(connection, is_it)), None)


def latest_links(connection: Connection, player_id: str, most: int) -> list[Recording]:
    """Not those of a circle, which the player never sent. Only there is a deal raced as a day's."""
    raced_in_a_circle = exists().where(
        members.c.recording == recordings.c.code,
        results.c.table_code == members.c.table_code,
        results.c.daily.is_not(None),
    )
    is_theirs = recordings.c.is_link & (recordings.c.player_id == player_id)
    return recordings_where(connection, is_theirs & ~raced_in_a_circle, most)


def sent_back_to(connection: Connection, player_id: str, most: int, now: int) -> list[Recording]:
    answered = recordings.alias()
    replies = (
        select(members.c.table_code)
        .join(answered, answered.c.code == members.c.replies_to)
        .where(answered.c.player_id == player_id, members.c.player_id != player_id)
    )
    return recordings_where(connection, recordings.c.code.in_(replies) & maker_is_not_banned(now), most)
