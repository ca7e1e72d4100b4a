"""Who a cookie belongs to, and their preferences."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, select, update

from khufu.store.database import upsert
from khufu.store.schema import accounts, players, sessions, tombstones

NAMES = ("nickname", "public_name")
"""The preferences that hold a name."""


class SignedIn(NamedTuple):
    player_id: str
    username: str


def signed_in(connection: Connection, token_hash: str) -> SignedIn | None:
    row = connection.execute(
        select(accounts.c.player_id, accounts.c.username)
        .join(sessions, sessions.c.player_id == accounts.c.player_id)
        .where(sessions.c.token_hash == token_hash)
    ).first()
    return SignedIn(*row) if row else None


def valid_sessions(connection: Connection, token_hashes: Sequence[str]) -> set[str]:
    return set(
        connection.scalars(select(sessions.c.token_hash).where(sessions.c.token_hash.in_(token_hashes)))
    )


def stored_preferences(connection: Connection, player_id: str) -> dict[str, Any] | None:
    """None for a guest who has never acted."""
    stored = connection.scalar(select(players.c.preferences).where(players.c.id == player_id))
    return None if stored is None else dict(orjson.loads(stored))


def preferences(connection: Connection, player_id: str) -> dict[str, Any]:
    """Only those that the player has set."""
    return stored_preferences(connection, player_id) or {}


def public_names(connection: Connection, player_ids: Iterable[str | None]) -> defaultdict[str | None, str]:
    """By player, and empty for anyone who has none."""
    rows = connection.execute(
        select(*players.c["id", "preferences"]).where(players.c.id.in_(set(player_ids)))
    )
    return defaultdict(str, {player: orjson.loads(chosen).get("public_name", "") for player, chosen in rows})


def maker_name(connection: Connection, maker_id: str | None, is_link: bool, link_name: str) -> str:
    """Of a recording, as those who race it see it."""
    if maker_id is None:
        return ""
    return link_name if is_link else public_names(connection, [maker_id])[maker_id]


def has_acted_since(connection: Connection, player_id: str, since: int) -> bool:
    return (connection.scalar(select(players.c.active_at).where(players.c.id == player_id)) or 0) > since


def note_activity(connection: Connection, player_id: str, now: int) -> None:
    connection.execute(
        upsert(connection, players)
        .values(id=player_id, preferences="{}", active_at=now)
        .on_conflict_do_update(index_elements=["id"], set_={"active_at": now})
    )


def change_preferences(
    connection: Connection, player_id: str, changes: dict[str, Any], now: int
) -> dict[str, Any]:
    note_activity(connection, player_id, now)
    return _change(connection, player_id, changes)


def set_names(connection: Connection, player_id: str, names: dict[str, str]) -> None:
    """For someone else to do: it does not count as the player's activity."""
    _change(connection, player_id, names)


def _change(connection: Connection, player_id: str, changes: dict[str, Any]) -> dict[str, Any]:
    changed = preferences(connection, player_id) | changes
    connection.execute(
        update(players).where(players.c.id == player_id).values(preferences=orjson.dumps(changed).decode())
    )
    return changed


def deleted_among(connection: Connection, hashes: Iterable[str]) -> list[str]:
    return list(connection.scalars(select(tombstones.c.hash).where(tombstones.c.hash.in_(list(hashes)))))
