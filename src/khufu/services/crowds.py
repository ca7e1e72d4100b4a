"""Opens events, finds them by their short codes, and gathers their results."""

import secrets
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection as DatabaseConnection

from khufu.engine import Message, Rules
from khufu.live import codes, limits, refusals
from khufu.live.connection import Connection
from khufu.live.table import LiveTable
from khufu.services.context import Services
from khufu.services.identity import Viewer, counting_new_guest
from khufu.services.moderation import checks
from khufu.store import crowds
from khufu.tables.commands import Join, OpenTable
from khufu.tables.crowds import is_host_key, is_over, rounds_ended
from khufu.tables.model import Settings
from khufu.tables.ranking import Ranked, ranking
from khufu.tables.refusal import RefusalError
from khufu.tables.views import Json

_ROUNDS = 3
_LISTED = 50
_OPEN_AFTERWARDS = 24 * 3_600_000
"""For this long an event that is over still answers to its code alone. Old ones would make guessing pay."""


class Results(NamedTuple):
    """Of the rounds that have ended. `scores` has None for a round that its player came too late for."""

    rounds: int
    ranking: list[Ranked]
    names: dict[str, str]
    scores: dict[str, list[int | None]]


async def open_event(services: Services, viewer: Viewer, rules: Rules) -> LiveTable:
    checks.not_banned(services, viewer)
    await services.limits.spend(limits.NEW_TABLES, viewer.address)
    key = secrets.token_urlsafe(16)
    opening = OpenTable(Settings(rules, deals="winnable", rounds=_ROUNDS), kind="event", host_key=key)
    live = None
    while live is None:
        # A code this short may be taken.
        with refusals.unless_stale():
            live = await services.tables.open(codes.event(), opening, viewer.player_id)
    await take_over(services, viewer, live, key)
    return live


async def take_over(services: Services, viewer: Viewer, live: LiveTable, key: str) -> None:
    """A player who takes over keeps their name, which the final results may show."""
    roster = live.audience.roster
    known = roster.people.get(roster.member_of(viewer.player_id, live.table) or "")
    async with counting_new_guest(services, viewer):
        await live.ask(Join(known.name if known else "", wants_seat=False, host_key=key), viewer.player_id)


async def find(services: Services, viewer: Viewer, typed_code: str, host_key: str = "") -> LiveTable:
    live = await _by_code(services, viewer, typed_code, host_key)
    await checks.may_enter(services, viewer, live.code)
    return live


async def _by_code(services: Services, viewer: Viewer, typed_code: str, host_key: str) -> LiveTable:
    """Wrong guesses from their network never keep out those who have joined, or who have the host's key."""
    live = await _stored(services, codes.as_stored(typed_code) or "")
    if live and (live.audience.roster.members_of(viewer.player_id) or is_host_key(live.table, host_key)):
        return live
    found = None if live is None or _is_long_over(services, live) else live
    count = services.limits.check if found else services.limits.spend
    # The narrower comes first, so that one stubborn browser does not use up its neighbours' share.
    await count(limits.WRONG_CODES_A_BROWSER, viewer.session)
    await count(limits.WRONG_CODES_AN_ADDRESS, viewer.address)
    if found is None:
        raise RefusalError("not_found", Message("There is no event with this code. Check it, and try again."))
    return found


async def _stored(services: Services, code: str) -> LiveTable | None:
    if codes.is_event(code):
        with suppress(RefusalError):
            return await services.tables.find(code)
    return None


def _is_long_over(services: Services, live: LiveTable) -> bool:
    round_ = live.table.round
    return bool(round_ and is_over(live.table) and services.clock.now() - round_.starts_at > _OPEN_AFTERWARDS)


async def spend_chat(services: Services, live: LiveTable, connection: Connection) -> None:
    """Each line goes to hundreds, so the players share one allowance. A line that is refused uses none."""
    table = live.table
    if table.has(connection.member) and connection.member != table.host and not table.chat_off:
        await services.limits.spend(limits.CROWD_CHAT_A_PLAYER, connection.player_id)
        await services.limits.spend(limits.CROWD_CHAT, live.code)


def listed_json(connection: DatabaseConnection, player_id: str) -> list[Json]:
    """The latest events that the player has hosted or joined."""
    return [event._asdict() for event in crowds.attended_by(connection, player_id, _LISTED)]


async def results(services: Services, viewer: Viewer, live: LiveTable) -> Results:
    await live.refresh()
    table, roster = live.table, live.audience.roster
    if table.host not in roster.members_of(viewer.player_id):
        raise RefusalError("forbidden", Message("Only the host can do that."))
    names, ranked = roster.names(table, viewer.language), ranking(table._replace(round=None))
    rounds = rounds_ended(table)
    stored = await services.database.read(crowds.scores, live.code)
    scores = {row.member: [stored.get((row.member, n + 1)) for n in range(rounds)] for row in ranked}
    return Results(rounds, ranked, names, scores)
