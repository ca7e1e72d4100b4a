"""Starting, joining and leaving a circle, and what its founder can do."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection

from khufu.common import codes
from khufu.common.asked import Id, Strict
from khufu.common.days import day_of
from khufu.common.limits import Limit
from khufu.common.refusals import RefusalError
from khufu.common.user_text import Name
from khufu.engine import Message
from khufu.features.circles import queries
from khufu.features.circles.queries import Circle, Member
from khufu.server.identity import Viewer
from khufu.server.penalties import checks
from khufu.server.services import Services, counting_new_guest
from khufu.store import players

MOST_MEMBERS = 200
MOST_CIRCLES = 20

_NEW_CIRCLES = Limit(
    "circles", "200/hour", Message("Too many circles were started from your network. Try again later.")
)
_CHANGES = Limit(
    "circle_changes", "60/minute", Message("You are changing circles very fast. Try again in a minute.")
)


class CircleChanges(Strict):
    """`founder` is the id of the member who is to take over."""

    name: Name | None = None
    locked: bool | None = None
    founder: Id | None = None


class Place(NamedTuple):
    """A circle, and the viewer as one of its members."""

    circle: Circle
    own: Member


def find(connection: Connection, typed_code: str, *, to_change: bool = False) -> Circle:
    code = codes.as_stored(typed_code)
    if code and (circle := queries.by_code(connection, code, to_change=to_change)):
        return circle
    reason = Message("There is no circle at this link. Its founder may have changed the link.")
    raise RefusalError("not_found", reason)


def place_in(connection: Connection, typed_code: str, player_id: str, *, to_change: bool = False) -> Place:
    circle = find(connection, typed_code, to_change=to_change)
    own = queries.member_of(connection, circle.id, player_id)
    if own is None or own.removed:
        raise RefusalError("forbidden", Message("You are not a member of this circle."))
    return Place(circle, own)


def _as_founder(connection: Connection, typed_code: str, player_id: str) -> Place:
    place = place_in(connection, typed_code, player_id, to_change=True)
    if place.own.member != place.circle.founder:
        raise RefusalError("forbidden", Message("Only the circle’s founder can do that."))
    return place


def other_member(connection: Connection, own: Member, member_id: str) -> Member:
    for each in queries.members_of(connection, own.circle_id):
        if each.member == member_id != own.member:
            return each
    raise RefusalError("not_found", Message("That is no longer there."))


def check_door(connection: Connection, circle: Circle, player_id: str) -> Member | None:
    """The player as a member, or None if they are free to become one."""
    own = queries.member_of(connection, circle.id, player_id)
    if own and own.removed:
        raise RefusalError("forbidden", Message("You were removed from this circle."))
    if own:
        return own
    if circle.locked:
        raise RefusalError("forbidden", Message("This circle is locked. Ask its founder to unlock it."))
    if len(queries.members_of(connection, circle.id)) >= MOST_MEMBERS:
        raise RefusalError("forbidden", Message("This circle is full."))
    return None


def _admit(
    connection: Connection, circle_id: str, member_id: str, viewer: Viewer, name: str, now: int
) -> None:
    if len(queries.joined_by(connection, viewer.player_id)) >= MOST_CIRCLES:
        raise RefusalError("not_allowed", Message("You are in too many circles. Leave one first."))
    today = str(day_of(now, viewer.zone))
    queries.add_member(connection, Member(circle_id, viewer.player_id, member_id, name, today, now))
    players.note_activity(connection, viewer.player_id, now)


async def _may_change(services: Services, viewer: Viewer) -> None:
    checks.not_banned(services, viewer)
    await services.limits.spend(_CHANGES, viewer.player_id)


async def start(services: Services, viewer: Viewer, name: str, own_name: str) -> str:
    """The new circle's code. A founder who gives no name is asked for one on its page."""
    await _may_change(services, viewer)
    for each in (name, own_name):
        checks.new_name(services, viewer, each, "")
    await services.limits.spend(_NEW_CIRCLES, viewer.address)
    circle = Circle(secrets.token_hex(12), codes.invitation(), name, viewer.player_id, codes.member_id())

    def write(connection: Connection) -> None:
        queries.add(connection, circle)
        _admit(connection, circle.id, circle.founder, viewer, own_name, services.clock.now())

    async with counting_new_guest(services, viewer):
        await services.database.write(write)
    return circle.code


async def join(services: Services, viewer: Viewer, typed_code: str, name: str) -> None:
    """A member who joins again changes their name."""
    await _may_change(services, viewer)

    def write(connection: Connection) -> None:
        circle = find(connection, typed_code, to_change=True)
        own = check_door(connection, circle, viewer.player_id)
        checks.new_name(services, viewer, name, own.name if own else "")
        if own:
            queries.change_member(connection, own, name=name)
        else:
            _admit(connection, circle.id, codes.member_id(), viewer, name, services.clock.now())

    async with counting_new_guest(services, viewer):
        await services.database.write(write)


async def leave(services: Services, viewer: Viewer, typed_code: str) -> None:
    """Even a banned player may."""
    await services.limits.spend(_CHANGES, viewer.player_id)

    def write(connection: Connection) -> None:
        queries.take_out(connection, place_in(connection, typed_code, viewer.player_id, to_change=True).own)

    await services.database.write(write)


async def change(services: Services, viewer: Viewer, typed_code: str, asked: CircleChanges) -> None:
    await _may_change(services, viewer)

    def write(connection: Connection) -> None:
        circle, own = _as_founder(connection, typed_code, viewer.player_id)
        if asked.name not in (None, circle.name):
            checks.new_name(services, viewer, asked.name or "", circle.name)
            queries.change(connection, circle.id, name=asked.name, maker_id=viewer.player_id)
        if asked.locked is not None:
            queries.change(connection, circle.id, locked=asked.locked)
        if asked.founder:
            queries.change(connection, circle.id, founder=other_member(connection, own, asked.founder).member)

    await services.database.write(write)


async def remove(services: Services, viewer: Viewer, typed_code: str, member_id: str) -> None:
    """The circle also gives up its table, whose link they may have."""
    await _may_change(services, viewer)

    def write(connection: Connection) -> None:
        circle, own = _as_founder(connection, typed_code, viewer.player_id)
        queries.change_member(connection, other_member(connection, own, member_id), name="", removed=True)
        queries.change(connection, circle.id, table_code=None)

    await services.database.write(write)


async def change_link(services: Services, viewer: Viewer, typed_code: str) -> str:
    """The new code. Those who were removed do not have it, so they may be invited again."""
    await _may_change(services, viewer)
    code = codes.invitation()

    def write(connection: Connection) -> None:
        circle, _ = _as_founder(connection, typed_code, viewer.player_id)
        queries.change(connection, circle.id, code=code)
        queries.forget_the_removed(connection, circle.id)

    await services.database.write(write)
    return code


def names_in(connection: Connection, typed_code: str, player_id: str, now: int) -> list[tuple[str, str]]:
    """Each name that the player sees there, after the id of whoever chose it. The circle's own is first."""
    circle = find(connection, typed_code)
    is_member = check_door(connection, circle, player_id) is not None
    members = queries.members_in_sight(connection, circle.id, now) if is_member else []
    names = [(circle.maker_id or "", circle.name), *((each.player_id, each.name) for each in members)]
    return [(chooser, name) for chooser, name in names if name]
