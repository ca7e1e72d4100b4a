"""Opens events, finds them by their short codes, and gathers their results."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from khufu.common import codes, limits, refusals
from khufu.common.limits import CHAT, Limit
from khufu.common.refusals import RefusalError
from khufu.engine import Deal, Message, Rules
from khufu.features.events import queries
from khufu.live.table import LiveTable
from khufu.server.dealing import deal_at_once
from khufu.server.identity import Viewer
from khufu.server.penalties import checks
from khufu.server.services import Services, counting_new_guest
from khufu.server.tables import doors
from khufu.server.tables.handler import TableHandler
from khufu.server.tables.past_rounds import PastRound
from khufu.store import acts
from khufu.store.writes import Accepted
from khufu.tables.commands import Join, LineUp, OpenTable
from khufu.tables.kinds.event import Event
from khufu.tables.kinds.event.rules import rounds_ended
from khufu.tables.kinds.event.standings import Ranked, ranking
from khufu.tables.model import Settings, Table
from khufu.tables.results import NO_PLACE
from khufu.tables.views import round_view

_ROUNDS = 3
_CHAT_A_PLAYER = Limit("event-chat", "4 per 10 seconds", CHAT.reason)
_CHAT_AN_EVENT = Limit(
    "event-chat", "20 per 10 seconds", Message("The chat is very busy. Wait a few seconds.")
)


class Results(NamedTuple):
    """Of the rounds that have ended. `scores` has None for a round that its player came too late for."""

    rounds: int
    ranking: list[Ranked]
    names: dict[str, str]
    scores: dict[str, list[int | None]]


class EventHandler(TableHandler):
    kind = Event()

    def keep(self, connection: Connection, run: Sequence[Accepted]) -> None:
        """Nothing but the results, which every table has."""

    async def page(self, request: Request, viewer: Viewer, services: Services, live: LiveTable) -> Response:
        return RedirectResponse(self.kind.address(live.code))

    async def past_round(self, services: Services, viewer: Viewer, code: str, number: int) -> PastRound:
        """A player gets back only their own board, which is all that is replayed."""
        own = await services.database.read(queries.own_board, code, number, viewer.player_id)
        if own is None:
            raise refusals.not_found()  # As for a code that leads nowhere, so that guessing learns nothing.
        member = own.round.players[0]
        view = round_view(own.round, member, {member: own.name})
        assert view["recap"]
        view["recap"]["standings"][0].update({"place": own.place, "removed": own.place == NO_PLACE})
        return PastRound(code, self.kind, own.round, view, [], [member])

    async def deal(self, services: Services, rules: Rules, choice: str) -> Deal:
        return await deal_at_once(services, rules, choice)

    async def line_up(self, services: Services, code: str, table: Table) -> LineUp:
        """One that an admin has closed deals nobody in, and so waits for its host."""
        if await services.database.read(acts.closures, code):
            return LineUp(table.next_round, services.secret_deals.shuffler()(), people=frozenset())
        return await super().line_up(services, code, table)

    async def spend_chat(self, services: Services, live: LiveTable, player_id: str) -> None:
        """Each line goes to hundreds, so the players share one allowance. A refused line uses none."""
        table, member = live.table, live.member_of(player_id)
        if table.has(member) and member != table.host and not table.chat_off:
            await services.limits.spend(_CHAT_A_PLAYER, player_id)
            await services.limits.spend(_CHAT_AN_EVENT, live.code)


async def open_event(services: Services, viewer: Viewer, rules: Rules) -> LiveTable:
    checks.not_banned(services, viewer)
    await services.limits.spend(limits.NEW_TABLES, viewer.address)
    key = secrets.token_urlsafe(16)
    opening = OpenTable(
        Settings(rules, deals="winnable", rounds=_ROUNDS), kind=Event.name, host_key=key, chat_off=True
    )
    live = None
    while live is None:
        # A code this short may be taken.
        with refusals.unless_stale():
            live = await services.tables.open(codes.short(), opening, viewer.player_id)
    await take_over(services, viewer, live, key)
    return live


async def take_over(services: Services, viewer: Viewer, live: LiveTable, key: str) -> None:
    """A player who takes over keeps their name, which the final results may show."""
    known = live.roster.people.get(live.member_of(viewer.player_id) or "")
    async with counting_new_guest(services, viewer):
        await live.ask(Join(known.name if known else "", wants_seat=False, host_key=key), viewer.player_id)


async def find(services: Services, viewer: Viewer, typed_code: str, host_key: str = "") -> LiveTable:
    try:
        live = await doors.find(services, viewer, typed_code, host_key)
        if isinstance(live.kind, Event):
            return live
    except RefusalError as refusal:
        if refusal.code != "not_found":
            raise
    raise RefusalError("not_found", Message("There is no event with this code. Check it, and try again."))


async def results(services: Services, viewer: Viewer, live: LiveTable) -> Results:
    await live.refresh()
    table, roster = live.table, live.roster
    if table.host not in roster.members_of(viewer.player_id):
        raise RefusalError("forbidden", Message("Only the host can do that."))
    names, ranked = roster.names(table, viewer.language), ranking(table._replace(round=None))
    rounds = rounds_ended(table)
    stored = await services.database.read(queries.scores, live.code)
    scores = {row.member: [stored.get((row.member, n + 1)) for n in range(rounds)] for row in ranked}
    return Results(rounds, ranked, names, scores)
