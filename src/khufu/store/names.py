"""Takes a name off a player wherever they go by it, and puts it back."""

import orjson
from sqlalchemy import Connection, select, update

from khufu.store import players
from khufu.store.schema import members


def is_in_use(connection: Connection, player_id: str, name: str) -> bool:
    return any(_uses(connection, player_id, name))


def take(connection: Connection, player_id: str, name: str) -> str:
    """Gives what `give_back` needs."""
    nickname, seats = _uses(connection, player_id, name)
    if nickname:
        players.set_nickname(connection, player_id, "")
    for code, member, _ in seats:
        connection.execute(update(members).filter_by(table_code=code, member=member).values(name=""))
    return orjson.dumps({"nickname": nickname, "seats": seats}).decode()


def give_back(connection: Connection, player_id: str, taken: str) -> None:
    """A name that the player has chosen since then stays."""
    was = orjson.loads(taken)
    if was["nickname"] and not players.nicknames(connection, [player_id])[player_id]:
        players.set_nickname(connection, player_id, was["nickname"])
    for code, member, name in was["seats"]:
        connection.execute(
            update(members).filter_by(table_code=code, member=member, name="").values(name=name)
        )


def _uses(connection: Connection, player_id: str, name: str) -> tuple[str, list[tuple[str, str, str]]]:
    """The nickname, if it is this name in any case, and each seat that has it."""
    nickname = players.nicknames(connection, [player_id])[player_id]
    named = connection.execute(
        select(*members.c["table_code", "member", "name"]).where(
            members.c.player_id == player_id, members.c.name != ""
        )
    )
    seats = [(code, member, used) for code, member, used in named if used.casefold() == name.casefold()]
    return nickname if nickname.casefold() == name.casefold() else "", seats
