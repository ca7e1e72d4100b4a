"""Circles and their members as they are stored. Their results are those of the daily deal."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from khufu.common import Json
from khufu.store.acts import has_closed, players_under
from khufu.store.schema import circle_members, circles, log

_TABLE_LASTS = 30 * 60_000
"""After anything last happened at it."""


class Circle(NamedTuple):
    """`code` is in its link, and can change. `founder` is a member's id, and `maker_id` chose the name."""

    id: str
    code: str
    name: str
    maker_id: str | None
    founder: str
    locked: bool = False
    table_code: str | None = None


class Member(NamedTuple):
    """Their results count from the day `since`. One who was `removed` is kept only to be turned away."""

    circle_id: str
    player_id: str
    member: str
    name: str
    since: str
    joined_at: int
    removed: bool = False


def by_code(connection: Connection, code: str, *, to_change: bool = False) -> Circle | None:
    """With `to_change`, other nodes' changes to the circle and its members wait for this one."""
    query = select(circles).filter_by(code=code)
    row = connection.execute(query.with_for_update() if to_change else query).first()
    return Circle._make(row) if row else None


def joined_by(connection: Connection, player_id: str) -> list[Circle]:
    """In the order that they were joined."""
    query = (
        select(circles)
        .join(circle_members, circle_members.c.circle_id == circles.c.id)
        .where(circle_members.c.player_id == player_id, ~circle_members.c.removed)
        .order_by(circle_members.c.joined_at, circles.c.id)
    )
    return list(map(Circle._make, connection.execute(query)))


def member_of(connection: Connection, circle_id: str, player_id: str) -> Member | None:
    """Also one who was removed."""
    theirs = circle_members.c.circle_id == circle_id, circle_members.c.player_id == player_id
    return next(iter(_members(connection, *theirs)), None)


def members_of(connection: Connection, circle_id: str) -> list[Member]:
    return _members(connection, circle_members.c.circle_id == circle_id, ~circle_members.c.removed)


def members_in_sight(connection: Connection, circle_id: str, now: int) -> list[Member]:
    """Nobody is shown while they are banned."""
    banned = set(connection.scalars(players_under(now, "ban")))
    return [each for each in members_of(connection, circle_id) if each.player_id not in banned]


def _members(connection: Connection, *conditions: ColumnElement[bool]) -> list[Member]:
    """In the order that they joined."""
    query = select(circle_members).where(*conditions).order_by(*circle_members.c["joined_at", "member"])
    return list(map(Member._make, connection.execute(query).all()))


def open_table(connection: Connection, circle: Circle, now: int) -> str | None:
    """The code of the circle's table, while it is in use."""
    if circle.table_code is None:
        return None
    latest = select(log.c.at).where(log.c.table_code == circle.table_code, ~has_closed(log.c.table_code))
    used_at = connection.scalar(latest.order_by(log.c.seq.desc()).limit(1))
    return circle.table_code if used_at and now < used_at + _TABLE_LASTS else None


def add(connection: Connection, circle: Circle) -> None:
    connection.execute(insert(circles), circle._asdict())


def change(connection: Connection, circle_id: str, **values: object) -> None:
    connection.execute(update(circles).filter_by(id=circle_id).values(values))


def add_member(connection: Connection, member: Member) -> None:
    connection.execute(insert(circle_members), member._asdict())


def change_member(connection: Connection, member: Member, **values: object) -> None:
    theirs = update(circle_members).filter_by(circle_id=member.circle_id, player_id=member.player_id)
    connection.execute(theirs.values(values))


def forget_the_removed(connection: Connection, circle_id: str) -> None:
    connection.execute(delete(circle_members).filter_by(circle_id=circle_id, removed=True))


def take_out(connection: Connection, member: Member) -> None:
    """Whoever joined first succeeds a founder, and the circle goes with its last member."""
    circle_id = member.circle_id
    connection.execute(delete(circle_members).filter_by(circle_id=circle_id, player_id=member.player_id))
    if staying := members_of(connection, circle_id):
        _succeed(connection, member, staying[0])
    else:
        forget_the_removed(connection, circle_id)
        connection.execute(delete(circles).filter_by(id=circle_id))


def _succeed(connection: Connection, member: Member, heir: Member) -> bool:
    """False if the member was not the founder."""
    theirs = update(circles).filter_by(id=member.circle_id, founder=member.member)
    return connection.execute(theirs.values(founder=heir.member)).rowcount > 0


def _memberships(connection: Connection, player_id: str) -> Sequence[Member]:
    """With their circles locked, as by `by_code`."""
    theirs = circle_members.c.player_id == player_id
    held = select(circles.c.id).where(circles.c.id.in_(select(circle_members.c.circle_id).where(theirs)))
    connection.execute(held.order_by(circles.c.id).with_for_update()).all()
    return _members(connection, theirs)


def merge(connection: Connection, guest_id: str, account_id: str) -> None:
    """Two members of one circle become one. A removal of either holds, unless the other is the founder."""
    for guest in _memberships(connection, guest_id):
        own = member_of(connection, guest.circle_id, account_id)
        if own is None:
            change_member(connection, guest, player_id=account_id)
            continue
        _succeed(connection, guest, own)
        is_founder = connection.scalar(select(circles.c.founder).filter_by(id=own.circle_id)) == own.member
        removed = (own.removed or guest.removed) and not is_founder
        change_member(
            connection,
            own,
            name="" if removed else own.name or guest.name,
            since=min(own.since, guest.since),
            joined_at=min(own.joined_at, guest.joined_at),
            removed=removed,
        )
        take_out(connection, guest)
    connection.execute(update(circles).filter_by(maker_id=guest_id).values(maker_id=account_id))


def erase(connection: Connection, player_id: str) -> None:
    """A circle that has other members keeps its name."""
    for member in _memberships(connection, player_id):
        take_out(connection, member)
    connection.execute(update(circles).filter_by(maker_id=player_id).values(maker_id=None))


def download(connection: Connection, player_id: str) -> Json:
    """It names no other member, and nothing of a circle that the player was removed from."""
    joined = {circle.id: circle for circle in joined_by(connection, player_id)}

    def entry(own: Member, circle: Circle | None) -> Json:
        return {
            "code": circle and circle.code,
            "name": circle and circle.name,
            "your_name": own.name,
            "founder": bool(circle and circle.founder == own.member),
            "joined_at": own.joined_at,
            "removed": own.removed,
        }

    theirs = _members(connection, circle_members.c.player_id == player_id)
    return {"circles": [entry(own, joined.get(own.circle_id)) for own in theirs]}
