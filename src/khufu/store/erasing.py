"""Deletes a player and what is theirs, and leaves other people's games whole."""

from sqlalchemy import Connection, delete, select, tuple_, update

from khufu.store import acts
from khufu.store.schema import (
    accounts,
    chat,
    log,
    log_packs,
    logs_to_pack,
    members,
    own_puzzles,
    players,
    puzzle_answers,
    results,
    sessions,
    tables,
    tries,
)
from khufu.tables.model import SOLO_MEMBER

LOG_TABLES = (logs_to_pack, log, log_packs)
"""In the order for deleting, in which nothing escapes by being packed meanwhile."""
_GAMES_AT_ONCE = 50


def erase_some_games(connection: Connection, player_id: str) -> bool:
    """Delete a few games alone, so that nobody's move waits behind thousands. False once none is left."""
    codes = connection.scalars(
        select(members.c.table_code)
        .where(members.c.player_id == player_id, members.c.member == SOLO_MEMBER)
        .limit(_GAMES_AT_ONCE)
    ).all()
    for column in (
        *(table.c.table_code for table in LOG_TABLES),
        results.c.table_code,
        tries.c.table_code,
        puzzle_answers.c.table_code,
        own_puzzles.c.table_code,
        members.c.table_code,
        tables.c.code,
    ):
        connection.execute(delete(column.table).where(column.in_(codes)))
    return bool(codes)


def erase_player(connection: Connection, player_id: str) -> None:
    """Among friends the player's moves stay, under a member that has neither an owner nor a name.

    `Features.erase` calls this, after each feature has deleted its own.
    """
    connection.execute(delete(accounts).where(accounts.c.player_id == player_id))
    connection.execute(delete(sessions).where(sessions.c.player_id == player_id))
    while erase_some_games(connection, player_id):
        pass
    acts.erase(connection, player_id)
    theirs = members.c.player_id == player_id
    seats = select(members.c.table_code, members.c.member).where(theirs)
    connection.execute(
        delete(chat).where(chat.c.kind == "said", tuple_(chat.c.table_code, chat.c.member).in_(seats))
    )
    connection.execute(update(members).where(theirs).values(player_id=None, name="", dealt_to=None))
    connection.execute(delete(players).where(players.c.id == player_id))
