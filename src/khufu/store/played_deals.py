"""The numbered deals that a player has already met."""

from sqlalchemy import Connection, select

from khufu.store.schema import results


def numbers_played(connection: Connection, player_id: str, game: str) -> set[int]:
    alone = select(results.c.deal_number).filter_by(player_id=player_id, game=game, mode="solo", daily=None)
    return set(connection.scalars(alone.where(results.c.deal_number.is_not(None))))
