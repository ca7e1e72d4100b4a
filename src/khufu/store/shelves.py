"""A player's games alone: which are current, and which were set aside."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from khufu.store.schema import RESULT_OF_MEMBER, members, results


class Shelved(NamedTuple):
    code: str
    shelf: str
    active_at: int


def current_games(connection: Connection, player_id: str) -> list[Shelved]:
    """Latest first. A shelf has two for a moment after a new deal or a sign-in."""
    rows = connection.execute(
        select(members.c.table_code, members.c.shelf, members.c.active_at)
        .where(members.c.player_id == player_id, members.c.current)
        .order_by(members.c.active_at.desc(), members.c.table_code)
    )
    return [Shelved(*row) for row in rows]


def set_aside_games(
    connection: Connection, player_id: str, limit: int, deal_key: str | None = None
) -> list[str]:
    """The codes of unfinished games that another took the place of, latest first."""
    query = (
        select(members.c.table_code)
        .join(results, RESULT_OF_MEMBER)
        .where(members.c.player_id == player_id, results.c.outcome == "left")
        .order_by(members.c.active_at.desc())
        .limit(limit)
    )
    return list(connection.scalars(query.where(results.c.deal_key == deal_key) if deal_key else query))
