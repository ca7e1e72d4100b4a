"""A player's games alone: which are current, and which were set aside."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from khufu.store.schema import RESULT_OF_MEMBER, members, results

_UNDER_WAY_LISTED = 50


class Shelved(NamedTuple):
    code: str
    shelf: str
    active_at: int


def current_games(connection: Connection, player_id: str) -> list[Shelved]:
    """Latest first. A shelf has several after a sign-in, or after play on two devices."""
    rows = connection.execute(
        select(members.c.table_code, members.c.shelf, members.c.active_at)
        .where(members.c.player_id == player_id, members.c.current)
        .order_by(members.c.active_at.desc(), members.c.table_code)
    )
    return [Shelved(*row) for row in rows]


def games_under_way(connection: Connection, player_id: str, shelves: Sequence[str]) -> list[str]:
    """The codes of the current games on these shelves that have not ended, latest first."""
    return list(
        connection.scalars(
            select(members.c.table_code)
            .outerjoin(results, RESULT_OF_MEMBER)
            .where(members.c.player_id == player_id, members.c.current, results.c.round.is_(None))
            .where(members.c.shelf.in_(shelves))
            .order_by(members.c.active_at.desc())
            .limit(_UNDER_WAY_LISTED)
        )
    )


def set_aside_games(
    connection: Connection, player_id: str, limit: int, deal_key: str | None = None, skip: int = 0
) -> list[str]:
    """The codes of unfinished games that another took the place of, latest first."""
    query = (
        select(members.c.table_code)
        .join(results, RESULT_OF_MEMBER)
        .where(members.c.player_id == player_id, results.c.outcome == "left")
        .order_by(members.c.active_at.desc())
        .limit(limit)
        .offset(skip)
    )
    return list(connection.scalars(query.where(results.c.deal_key == deal_key) if deal_key else query))
