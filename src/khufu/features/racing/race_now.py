"""Race now: a seat at the table that is gathering."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from khufu.common import codes, limits, refusals
from khufu.common.refusals import RefusalError
from khufu.engine import GAMES, Deal
from khufu.engine.rules import RACE_NOW_DEALS
from khufu.features.racing import ratings, recordings
from khufu.features.racing.rating_model import bots_near
from khufu.features.racing.recordings import Recording
from khufu.live.table import LiveTable
from khufu.server.dealing import deal_at_once
from khufu.server.identity import Viewer
from khufu.server.penalties import checks
from khufu.server.services import Services
from khufu.server.tables import doors
from khufu.server.tables.handler import TableHandler
from khufu.store import acts, logs, players
from khufu.store.database import upsert
from khufu.store.schema import gatherings, members, results, tables
from khufu.store.writes import Accepted
from khufu.tables.commands import LineUp, OpenTable, Rival, Source
from khufu.tables.kinds.match import Match
from khufu.tables.log import facts
from khufu.tables.model import Settings, Table

RACES = {
    game: Settings(GAMES[game], "race", time_limit=300, deals=deals) for game, deals in RACE_NOW_DEALS.items()
}

_GATHERS_FOR = 5_500
"""Two who tap five seconds apart meet, and with the countdown the first still races within ten."""
_ATTEMPTS = 3
_MOST_RECORDINGS = 3


class Gathering(NamedTuple):
    code: str
    closes_at: int


async def take_seat(services: Services, viewer: Viewer, settings: Settings) -> str:
    """The code of the viewer's table. Someone who has a board in play is sent back to it."""
    checks.not_banned(services, viewer)
    for code in await services.database.read(matches_under_way, viewer.player_id):
        if await _has_stake(await services.tables.find(code), viewer.player_id):
            return code
    await services.limits.spend(limits.NEW_GAMES, viewer.address)
    missed = None
    for _ in range(_ATTEMPTS):
        now = services.clock.now()
        offered = Gathering(codes.invitation(), now + _GATHERS_FOR)
        code, closes_at = await services.database.write(
            gather, settings.rules.game, offered, now, unless=missed
        )
        try:
            opening = OpenTable(settings, kind=Match.name, deals_at=closes_at)
            await doors.seat(services, viewer, code, opening, viewer.preferences.public_name)
        except RefusalError as refusal:
            if refusal.code not in ("stale", "table_full"):
                raise
            missed = code
        else:
            return code
    raise refusals.overloaded()


async def _has_stake(live: LiveTable, player_id: str) -> bool:
    await live.refresh()
    table = live.table
    member = live.member_of(player_id)
    board = table.round and table.round.board_of(member or "")
    awaits_deal = table.deals_at is not None and (table.round is None or member in table.rematch)
    return table.has(member) and (awaits_deal or bool(board and board.state == "playing"))


class MatchHandler(TableHandler):
    kind = Match()

    def keep(self, connection: Connection, run: Sequence[Accepted]) -> None:
        for code, _, decision, *_ in run:
            happened = set(map(type, decision.facts))
            if facts.RoundDealt in happened:
                ratings.note_racers(connection, code, decision.round)
            # Those whom an admin turned away did not walk out.
            elif happened & {facts.RoundEnded, facts.Disqualified} and not acts.closures(connection, code):
                racers = ratings.rate_racers(connection, code, decision.table, decision.now)
                recordings.keep_race(connection, code, decision.round, racers, decision.now)

    async def page(self, request: Request, viewer: Viewer, services: Services, live: LiveTable) -> Response:
        """Someone who has no seat there any more is led to their last race, if any."""
        member = live.member_of(viewer.player_id)
        if member is None or live.table.has(member):
            return await super().page(request, viewer, services, live)
        number = await services.database.read(last_round_of, live.code, member)
        return RedirectResponse(f"/t/{live.code}/rounds/{number}" if number else "/race")

    async def line_up(self, services: Services, code: str, table: Table) -> LineUp:
        """Someone who is alone meets recordings, and bots where there are too few of those."""
        deal, rivals = None, list[Rival]()
        if len(table.people) == 1:
            deal, rivals = await services.database.read(_rivals_for, code, table, services.clock.now())
        deal = deal or await deal_at_once(services, table.settings.rules, table.settings.deals)
        return LineUp(table.next_round, deal, table.people, tuple(rivals))


def _rivals_for(connection: Connection, code: str, table: Table, now: int) -> tuple[Deal | None, list[Rival]]:
    player_id = next(each.player_id or "" for each in logs.people(connection, code) if table.has(each.member))
    rating = ratings.rating_of(connection, player_id).rating
    found = recordings.rivals_for(connection, player_id, table.settings.rules, rating, _MOST_RECORDINGS, now)
    bots = [Rival(codes.member_id(), level) for level in bots_near(rating)[len(found) :]]
    return found[0].deal if found else None, [as_rival(connection, each) for each in found] + bots


def as_rival(connection: Connection, recording: Recording) -> Rival:
    name = players.maker_name(connection, recording.player_id, recording.is_link, recording.link_name)
    source = Source(recording.code, recording.player_id, name)
    return Rival(codes.member_id(), script=recording.script, source=source)


def gather(connection: Connection, game: str, offered: Gathering, now: int, unless: str | None) -> Gathering:
    """The table that racers are sent to just now, which is the same on every node.

    It is the one offered if the last has closed, or is the one named by `unless`.
    """
    row = {"table_code": offered.code, "closes_at": offered.closes_at}
    is_over = (gatherings.c.closes_at <= now) | (gatherings.c.table_code == unless)
    connection.execute(
        upsert(connection, gatherings)
        .values(game=game, **row)
        .on_conflict_do_update(index_elements=["game"], set_=row, where=is_over)
    )
    return Gathering(*connection.execute(select(*gatherings.c[*row]).filter_by(game=game)).one())


def matches_under_way(connection: Connection, player_id: str) -> Sequence[str]:
    return connection.scalars(
        select(tables.c.code)
        .join(members, members.c.table_code == tables.c.code)
        .where(members.c.player_id == player_id, tables.c.kind == Match.name, tables.c.due_at.is_not(None))
        .where(~acts.has_closed(tables.c.code))
    ).all()


def last_round_of(connection: Connection, code: str, member: str) -> int | None:
    """Of those that have ended."""
    last = select(func.max(results.c.round)).filter_by(table_code=code, member=member)
    number: int | None = connection.scalar(last)
    return number
