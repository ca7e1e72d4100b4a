"""Chooses the deal and the rivals for a table whose time has come."""

from contextlib import suppress

from sqlalchemy import Connection

from khufu.engine import Deal, Rules
from khufu.live import codes
from khufu.ratings import bots_near
from khufu.services import dealing
from khufu.services.context import Services
from khufu.store import acts, logs, players, ratings, recordings
from khufu.store.recordings import Recording
from khufu.tables.commands import LineUp, Rival, Source
from khufu.tables.model import Table
from khufu.tables.refusal import RefusalError

_MOST_RECORDINGS = 3
_SEARCH_SECONDS = 0.5


async def choose(services: Services, code: str, table: Table) -> LineUp:
    """Someone who is alone in a rated race meets recordings, and bots where there are too few of those."""
    closures = await services.database.read(acts.closures, code) if table.way.crowd else []
    if closures:
        # With nobody to deal in, it waits for its host.
        return LineUp(table.next_round, services.secret_deals.shuffler()(), people=frozenset())
    deal, rivals = None, list[Rival]()
    if table.way.rated and len(table.people) == 1:
        deal, rivals = await services.database.read(_rivals_for, code, table, services.clock.now())
    deal = deal or await deal_at_once(services, table.settings.rules, table.settings.deals)
    return LineUp(table.next_round, deal, table.people, tuple(rivals))


def _rivals_for(connection: Connection, code: str, table: Table, now: int) -> tuple[Deal | None, list[Rival]]:
    player_id = next(each.player_id or "" for each in logs.people(connection, code) if table.has(each.member))
    rating = ratings.rating_of(connection, player_id).rating
    found = recordings.rivals_for(connection, player_id, rating, _MOST_RECORDINGS, now)
    bots = [Rival(codes.member_id(), level) for level in bots_near(rating)[len(found) :]]
    return found[0].deal if found else None, [as_rival(connection, each) for each in found] + bots


def as_rival(connection: Connection, recording: Recording) -> Rival:
    name = players.maker_name(connection, recording.player_id, recording.is_link, recording.link_name)
    source = Source(recording.code, recording.player_id, name)
    return Rival(codes.member_id(), script=recording.script, source=source)


async def deal_at_once(services: Services, rules: Rules, choice: str) -> Deal:
    """People are waiting, and any deal makes a fair race."""
    with suppress(TimeoutError, RefusalError):
        async with services.clock.timeout(_SEARCH_SECONDS):
            return await dealing.secret_deal(services, rules, choice)
    return services.secret_deals.shuffler()()
