"""What admins did. An act is in force until it is undone or its time is up, and needs no other record."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, bindparam, delete, exists, insert, select, update

from khufu.store.schema import acts

Kind = Literal["hide", "reset_name", "remove_result", "unlist", "silence", "ban", "close", "dismiss"]
"""`remove_result` is for the daily leaderboard, and `unlist` for that of the ratings."""


class Act(NamedTuple):
    """`subject` is that of the reports that it answers. It is against `player_id`, then called `name`.

    `taken` is JSON with where a reset name stood. `told` says that the player has seen its latest state.
    """

    id: str
    at: int
    admin_id: str | None
    kind: Kind
    reason: str
    subject: str | None = None
    player_id: str | None = None
    name: str = ""
    table_code: str | None = None
    line_id: int | None = None
    until: int | None = None
    taken: str | None = None
    told: bool = False
    undone_at: int | None = None
    undone_by: str | None = None

    def is_in_force(self, now: int) -> bool:
        return self.undone_at is None and (self.until is None or self.until > now)


def standing(*kinds: Kind) -> ColumnElement[bool]:
    """Acts of these kinds that have not been undone."""
    return acts.c.kind.in_(kinds) & acts.c.undone_at.is_(None)


# Building a statement costs more than running these, which every request or socket does.
_LATEST_FIRST = select(acts).order_by(acts.c.at.desc(), acts.c.kind, acts.c.id)
_AGAINST = _LATEST_FIRST.where(acts.c.player_id == bindparam("player_id"))
_CLOSURES = _LATEST_FIRST.where(acts.c.table_code == bindparam("code"), standing("close"))


def add(connection: Connection, act: Act) -> None:
    connection.execute(insert(acts), act._asdict())


def undo(connection: Connection, act_id: str, admin_id: str, now: int) -> Act | None:
    """None if there was nothing to undo. Only a player who has seen the act is told of this."""
    row = connection.execute(
        update(acts)
        .filter_by(id=act_id, undone_at=None)
        .values(undone_at=now, undone_by=admin_id, told=~acts.c.told)
        .returning(acts)
    ).first()
    return Act._make(row) if row else None


def note_told(connection: Connection, act_id: str, *, undone: bool) -> None:
    """Unless it has been undone since the player's page asked."""
    connection.execute(
        update(acts).where(acts.c.id == act_id, acts.c.undone_at.is_not(None) == undone).values(told=True)
    )


def in_force(found: Iterable[Act], now: int, *kinds: Kind) -> Act | None:
    """Of several, the one that lasts longest."""
    current = (act for act in found if act.kind in kinds and act.is_in_force(now))
    return max(current, key=lambda act: act.until or 0, default=None)


def against(connection: Connection, player_id: str) -> list[Act]:
    return _acts(connection, _AGAINST, player_id=player_id)


def closures(connection: Connection, code: str) -> list[Act]:
    return _acts(connection, _CLOSURES, code=code)


def has_closed(code: ColumnElement[str]) -> ColumnElement[bool]:
    return exists().where(acts.c.table_code == code, standing("close"))


def page(connection: Connection, skip: int, length: int) -> list[Act]:
    return _acts(connection, _LATEST_FIRST.offset(skip).limit(length))


def changed_since(connection: Connection, since: int) -> list[Act]:
    return _acts(connection, _LATEST_FIRST.where((acts.c.at > since) | (acts.c.undone_at > since)))


def players_under(now: int, *kinds: Kind) -> Select[Any]:
    """For kinds that last for a time."""
    return select(acts.c.player_id).where(standing(*kinds), acts.c.until > now, acts.c.player_id.is_not(None))


def _acts(connection: Connection, query: Select[Any], **values: str) -> list[Act]:
    return list(map(Act._make, connection.execute(query, values)))


def merge(connection: Connection, guest_id: str, account_id: str) -> None:
    connection.execute(update(acts).filter_by(player_id=guest_id).values(player_id=account_id))


def pass_on_penalties(connection: Connection, player_id: str, heir_id: str) -> bool:
    """Penalties are the acts that last for a time. False if there were none."""
    theirs = update(acts).where(acts.c.player_id == player_id, acts.c.until.is_not(None))
    return connection.execute(theirs.values(player_id=heir_id)).rowcount > 0


def erase(connection: Connection, player_id: str) -> None:
    """The acts against the player go. Those that the player made as an admin stay, as nobody's."""
    connection.execute(delete(acts).filter_by(player_id=player_id))
    for column in (acts.c.admin_id, acts.c.undone_by):
        connection.execute(update(acts).where(column == player_id).values({column: None}))
