"""The numbered deals that a player has already met."""

from sqlalchemy import Connection, select

from khufu.store.schema import RESULT_OF_MEMBER, members, results


def numbers_played(connection: Connection, player_id: str, game: str) -> set[int]:
    numbers = (
        select(results.c.deal_number)
        .join(members, RESULT_OF_MEMBER)
        .where(members.c.player_id == player_id, members.c.shelf == game, results.c.deal_number.is_not(None))
    )
    return set(connection.scalars(numbers))
