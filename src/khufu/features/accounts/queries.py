"""Accounts and their sessions. Passwords, recovery codes and tokens arrive here already hashed."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from khufu.store import players
from khufu.store.database import upsert
from khufu.store.schema import accounts, sessions, tombstones

SESSIONS_AN_ACCOUNT = 50
"""Past this many, signing in ends the oldest session."""


class Account(NamedTuple):
    player_id: str
    username: str
    username_key: str
    password_hash: str
    recovery_hash: str
    created_at: int


def named(connection: Connection, username_key: str) -> Account | None:
    row = connection.execute(select(accounts).where(accounts.c.username_key == username_key)).first()
    return Account(**row._mapping) if row else None


def of_player(connection: Connection, player_id: str) -> Account | None:
    row = connection.execute(select(accounts).where(accounts.c.player_id == player_id)).first()
    return Account(**row._mapping) if row else None


def usernames(connection: Connection, player_ids: Iterable[str | None]) -> dict[str | None, str]:
    query = select(*accounts.c["player_id", "username"]).where(accounts.c.player_id.in_(set(player_ids)))
    return dict(connection.execute(query).all())


def create(connection: Connection, account: Account) -> None:
    """Raises `IntegrityError` if the username is taken."""
    connection.execute(insert(accounts).values(account._asdict()))


def replace_secrets(connection: Connection, checked: Account, changed: Account) -> bool:
    """False if the account has changed or gone since it was read, so that what was checked no longer holds.

    The row stays locked until the transaction ends, even when `changed` is the same as `checked`.
    """
    updated = connection.execute(
        update(accounts)
        .where(
            accounts.c.player_id == checked.player_id,
            accounts.c.password_hash == checked.password_hash,
            accounts.c.recovery_hash == checked.recovery_hash,
        )
        .values(password_hash=changed.password_hash, recovery_hash=changed.recovery_hash)
    )
    return updated.rowcount == 1


def start_session(connection: Connection, player_id: str, token_hash: str, now: int) -> None:
    players.note_activity(connection, player_id, now)
    theirs = sessions.c.player_id == player_id
    kept = select(sessions.c.token_hash).where(theirs).order_by(sessions.c.created_at.desc())
    connection.execute(
        delete(sessions).where(theirs, sessions.c.token_hash.not_in(kept.limit(SESSIONS_AN_ACCOUNT - 1)))
    )
    connection.execute(insert(sessions).values(token_hash=token_hash, player_id=player_id, created_at=now))


def end_session(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.token_hash == token_hash))


def end_all_sessions(connection: Connection, player_id: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.player_id == player_id))


def session_times(connection: Connection, player_id: str) -> list[int]:
    """When each browser that is signed in did so."""
    return sorted(connection.scalars(select(sessions.c.created_at).filter_by(player_id=player_id)))


def leave_tombstones(connection: Connection, player_id: str, owner: str) -> None:
    """So that the account's devices can tell its deletion from a sign-out, or from the wrong database."""
    hashes = [owner, *connection.scalars(select(sessions.c.token_hash).filter_by(player_id=player_id))]
    connection.execute(
        upsert(connection, tombstones).on_conflict_do_nothing(), [{"hash": each} for each in hashes]
    )
