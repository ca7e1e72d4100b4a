"""Takes a name off a player wherever they go by it, and puts it back."""

from typing import NamedTuple

import orjson
from sqlalchemy import Connection, select, update

from khufu.store import players
from khufu.store.schema import circle_members, circles, members, recordings


class _Uses(NamedTuple):
    """Each has the name as it was spelled there. An act stores these fields, so they only ever grow."""

    nickname: str
    seats: list[tuple[str, str, str]]
    public_name: str = ""
    links: tuple[tuple[str, str], ...] = ()
    in_circles: tuple[tuple[str, str], ...] = ()
    of_circles: tuple[tuple[str, str], ...] = ()


def is_in_use(connection: Connection, player_id: str, name: str) -> bool:
    return any(_uses(connection, player_id, name))


def take(connection: Connection, player_id: str, name: str) -> str:
    """Gives what `give_back` needs."""
    uses = _uses(connection, player_id, name)
    players.set_names(connection, player_id, {which: "" for which in players.NAMES if getattr(uses, which)})
    for code, member, _ in uses.seats:
        connection.execute(update(members).filter_by(table_code=code, member=member).values(name=""))
    for code, _ in uses.links:
        connection.execute(update(recordings).filter_by(code=code).values(name=""))
    for circle_id, _ in uses.in_circles:
        own = update(circle_members).filter_by(circle_id=circle_id, player_id=player_id)
        connection.execute(own.values(name=""))
    for circle_id, _ in uses.of_circles:
        connection.execute(update(circles).filter_by(id=circle_id).values(name=""))
    return orjson.dumps(uses._asdict()).decode()


def give_back(connection: Connection, player_id: str, taken: str) -> None:
    """A name that the player has chosen since then stays."""
    was, chosen = _Uses(**orjson.loads(taken)), players.preferences(connection, player_id)
    lost = {which: name for which in players.NAMES if (name := getattr(was, which)) and not chosen.get(which)}
    players.set_names(connection, player_id, lost)
    for code, member, name in was.seats:
        connection.execute(
            update(members).filter_by(table_code=code, member=member, name="").values(name=name)
        )
    for code, name in was.links:
        connection.execute(update(recordings).filter_by(code=code, name="").values(name=name))
    for circle_id, name in was.in_circles:
        own = update(circle_members).filter_by(circle_id=circle_id, player_id=player_id, removed=False)
        connection.execute(own.filter_by(name="").values(name=name))
    for circle_id, name in was.of_circles:
        connection.execute(update(circles).filter_by(id=circle_id, name="").values(name=name))


def _uses(connection: Connection, player_id: str, name: str) -> _Uses:
    """Of this name, in any case."""

    def if_it(used: str) -> str:
        return used if used.casefold() == name.casefold() else ""

    chosen = players.preferences(connection, player_id)
    seats = connection.execute(
        select(*members.c["table_code", "member", "name"]).where(
            members.c.player_id == player_id, members.c.name != ""
        )
    ).all()
    links = connection.execute(select(*recordings.c["code", "name"]).filter_by(player_id=player_id)).all()
    joined = connection.execute(select(*circle_members.c["circle_id", "name"]).filter_by(player_id=player_id))
    named = connection.execute(select(*circles.c["id", "name"]).filter_by(maker_id=player_id))
    return _Uses(
        nickname=if_it(chosen.get("nickname", "")),
        seats=[(code, member, used) for code, member, used in seats if if_it(used)],
        public_name=if_it(chosen.get("public_name", "")),
        links=tuple((code, used) for code, used in links if if_it(used)),
        in_circles=tuple((circle_id, used) for circle_id, used in joined if if_it(used)),
        of_circles=tuple((circle_id, used) for circle_id, used in named if if_it(used)),
    )
