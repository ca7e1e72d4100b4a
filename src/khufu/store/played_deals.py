"""The numbered deals that a player has already met."""

from sqlalchemy import Connection, select

from khufu.store.schema import members, results


def numbers_played(connection: Connection, player_id: str, game: str) -> set[int]:
    theirs = (results.c.table_code == members.c.table_code) & (results.c.member == members.c.member)
    return set(
        connection.scalars(
            select(results.c.deal_number)
            .join_from(members, results, theirs)
            .where(members.c.player_id == player_id, members.c.shelf == game)
            .where(results.c.deal_number.is_not(None))
        )
    )
