"""What admins did. An act is in force until it is undone or its time is up, and needs no other record."""

from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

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


def add(connection: Connection, act: Act) -> None:
    connection.execute(insert(acts), act._asdict())


def against(connection: Connection, player_id: str) -> list[Act]:
    return _latest(connection, acts.c.player_id == player_id)


def _latest(connection: Connection, *conditions: ColumnElement[bool]) -> list[Act]:
    query = select(acts).where(*conditions).order_by(acts.c.at.desc(), acts.c.id)
    return [Act(**row._mapping) for row in connection.execute(query)]


def merge(connection: Connection, guest_id: str, account_id: str) -> None:
    connection.execute(update(acts).filter_by(player_id=guest_id).values(player_id=account_id))


def erase(connection: Connection, player_id: str) -> None:
    """The acts against the player go. Those that the player made as an admin stay, as nobody's."""
    connection.execute(delete(acts).filter_by(player_id=player_id))
    for column in (acts.c.admin_id, acts.c.undone_by):
        connection.execute(update(acts).where(column == player_id).values({column: None}))
