"""A player's games alone: which are current, and which were set aside."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, exists, select, update

from khufu.engine import GAMES
from khufu.store import logs
from khufu.store.schema import RESULT_OF_MEMBER, TRY_OF_MEMBER, members, results, tries
from khufu.tables.model import SOLO_MEMBER, Round

_UNDER_WAY_LISTED = 50
_IN_PROGRESS_LISTED = 20


class CurrentGame(NamedTuple):
    code: str
    current_key: str
    active_at: int


def current_games(connection: Connection, player_id: str) -> list[CurrentGame]:
    """Latest first. One key has several after a sign-in, or after play on two devices."""
    rows = connection.execute(
        select(members.c.table_code, members.c.shelf, members.c.active_at)
        .where(members.c.player_id == player_id, members.c.current)
        .order_by(members.c.active_at.desc(), members.c.table_code)
    )
    return [CurrentGame(*row) for row in rows]


def games_under_way(connection: Connection, player_id: str, keys: Sequence[str]) -> list[str]:
    """The codes of the current games under these keys that have not ended, latest first."""
    return list(
        connection.scalars(
            select(members.c.table_code)
            .outerjoin(results, RESULT_OF_MEMBER)
            .where(members.c.player_id == player_id, members.c.current, results.c.round.is_(None))
            .where(members.c.shelf.in_(keys))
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


def games_in_progress(connection: Connection, player_id: str) -> dict[str, Round]:
    """The current games alone that have no result yet, by their codes. Their logs are read."""
    codes = connection.scalars(
        select(members.c.table_code)
        .outerjoin(results, RESULT_OF_MEMBER)
        .outerjoin(tries, TRY_OF_MEMBER)
        .where(members.c.player_id == player_id, members.c.current, results.c.round.is_(None))
        .where(tries.c.table_code.is_(None))
        .order_by(members.c.active_at.desc())
        .limit(_IN_PROGRESS_LISTED)
    ).all()
    loaded = {code: logs.load(connection, code) for code in codes}
    return {code: game.table.round for code, game in loaded.items() if game and game.table.round}


def favour_games_in_progress(connection: Connection, player_id: str, other_id: str) -> None:
    """The latest current game is the one that opens. One that is over, or was never begun, must not hide
    the other side's game in progress, so it is dated just before.
    """
    begun = {
        code
        for owner in (player_id, other_id)
        for code, round_ in games_in_progress(connection, owner).items()
        if round_.boards[SOLO_MEMBER].touched
    }
    others = [game for game in current_games(connection, other_id) if game.current_key in GAMES]
    for game in current_games(connection, player_id):
        if game.code in begun or game.current_key not in GAMES:
            continue
        rivals = [other for other in others if other.current_key == game.current_key or other is others[0]]
        dates = [rival.active_at for rival in rivals if rival.code in begun]
        if dates and min(dates) <= game.active_at:
            connection.execute(
                update(members).where(members.c.table_code == game.code).values(active_at=min(dates) - 1)
            )


def has_played(connection: Connection, player_id: str) -> bool:
    """Whether they have a result of any kind, or a try at a level or a run."""
    theirs = members.c.player_id == player_id
    return bool(
        connection.scalar(
            select(exists().where(theirs, RESULT_OF_MEMBER) | exists().where(theirs, TRY_OF_MEMBER))
        )
    )
