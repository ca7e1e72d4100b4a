"""What is deleted in time: whatever dates from `before` a moment.

Finding is apart from deleting, so that a long search never holds the writer. Each deletion looks again.
"""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    ScalarSelect,
    delete,
    exists,
    func,
    literal_column,
    select,
    tuple_,
    update,
)

from khufu.store import erasing
from khufu.store.acts import standing
from khufu.store.schema import accounts, acts, chat, log, members, players, results, tables


class Retention(NamedTuple):
    """In days. An act that has a time is kept from its end."""

    guests: int = 180
    chat: int = 30
    reports: int = 90
    empty_tables: int = 30
    recordings: int = 180
    acts: int = 180


_FOUND_AT_ONCE = 1_000
ROWS_AT_ONCE = 500


def delete_some_chat(connection: Connection, before: int) -> bool:
    """False once there is none for this node to delete."""
    key = chat.c.table_code, chat.c.id
    old = select(*key).where(chat.c.at < before).limit(ROWS_AT_ONCE).with_for_update(skip_locked=True)
    return connection.execute(delete(chat).where(tuple_(*key).in_(old))).rowcount > 0


def delete_old_acts(connection: Connection, before: int) -> None:
    """A closed table and a removed result stay so for as long as they exist, without who or why."""
    is_old = func.coalesce(acts.c.until, acts.c.at) < before
    lasts = standing("close", "remove_result") & exists().where(tables.c.code == acts.c.table_code)
    connection.execute(delete(acts).where(is_old, ~lasts))
    forgotten = {"admin_id": None, "player_id": None, "subject": None, "name": "", "reason": ""}
    connection.execute(update(acts).where(is_old, acts.c.reason != "").values(forgotten))


def quiet_guests(connection: Connection, before: int, after: str) -> Sequence[str]:
    """Those who may be abandoned, in the order of their ids."""
    return connection.scalars(
        select(players.c.id)
        .where(_is_quiet_guest(before), players.c.id > after)
        .order_by(players.c.id)
        .limit(_FOUND_AT_ONCE)
    ).all()


def expire_guest(
    connection: Connection,
    player_id: str,
    before: int,
    now: int,
    in_use: Container[str],
    erase: Callable[[Connection, str], None],
) -> bool:
    """Delete some of an abandoned guest's games, or at last the guest. True if there is more to do."""
    is_them = players.c.id == player_id
    locked = select(players.c.id).where(is_them, _is_quiet_guest(before)).with_for_update(skip_locked=True)
    if connection.scalar(locked) is None:
        return False
    # A move does not touch `active_at`, so someone may have played at one table ever since.
    seats = connection.execute(
        select(members.c.table_code, _last_entry_at(members.c.table_code))
        .where(members.c.player_id == player_id)
        .with_for_update(of=members)
    ).all()
    latest = max((now if code in in_use else at or 0 for code, at in seats), default=0)
    if latest >= before:
        connection.execute(update(players).where(is_them).values(active_at=latest))
        return False
    if erasing.erase_some_games(connection, player_id):
        return True
    erase(connection, player_id)
    return False


def empty_tables(connection: Connection, before: int, after: str) -> Sequence[str]:
    """Tables of friends that nobody ever joined or whose players are all gone, in their codes' order."""
    return connection.scalars(
        select(tables.c.code)
        .where(_is_long_empty(before), tables.c.code > after)
        .order_by(tables.c.code)
        .limit(_FOUND_AT_ONCE)
    ).all()


def expire_table(connection: Connection, code: str, before: int, in_use: Container[str]) -> None:
    locked = select(tables.c.code).where(tables.c.code == code, _is_long_empty(before))
    if code not in in_use and connection.scalar(locked.with_for_update(skip_locked=True)):
        for table in (*erasing.LOG_TABLES, results, chat, members):
            connection.execute(delete(table).where(table.c.table_code == code))
        connection.execute(delete(tables).where(tables.c.code == code))


def _is_quiet_guest(before: int) -> ColumnElement[bool]:
    return (players.c.active_at < before) & ~exists().where(accounts.c.player_id == players.c.id)


def _is_long_empty(before: int) -> ColumnElement[bool]:
    """The kind is spelled out, since a partial index serves no bound value."""
    return (
        (tables.c.kind != literal_column("'solo'"))
        & (tables.c.created_at < before)
        & ~exists().where(members.c.table_code == tables.c.code, members.c.player_id.is_not(None))
        & (_last_entry_at(tables.c.code) < before)
    )


def _last_entry_at(code: ColumnElement[str]) -> ScalarSelect[int]:
    return (
        select(log.c.at).where(log.c.table_code == code).order_by(log.c.seq.desc()).limit(1).scalar_subquery()
    )
