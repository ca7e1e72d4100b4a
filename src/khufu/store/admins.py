"""Which accounts are admins. Only `khufu admin` changes that."""

from sqlalchemy import Connection, delete, select

from khufu.store.database import upsert
from khufu.store.schema import admins


def is_admin(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(admins).filter_by(player_id=player_id)) is not None


def grant(connection: Connection, player_id: str) -> None:
    connection.execute(upsert(connection, admins).values(player_id=player_id).on_conflict_do_nothing())


def revoke(connection: Connection, player_id: str) -> bool:
    """False if they were no admin."""
    return connection.execute(delete(admins).filter_by(player_id=player_id)).rowcount > 0
