"""Starts a server's parts and its background work, and stops them in order."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from khufu.common.clock import Clock
from khufu.live.node import Background, Node
from khufu.live.registry import TableRegistry
from khufu.live.replays import Replays
from khufu.live.socket_counts import SocketCounts
from khufu.live.sweeps import Sweeps
from khufu.server.features import Features
from khufu.server.jobs import upkeep
from khufu.server.jobs.search_pool import SearchPool
from khufu.server.penalties.enforcing import Enforcer
from khufu.server.rate_limits import RateLimits
from khufu.server.services import Policy, SecretDeals, Services
from khufu.store.bus import Bus
from khufu.store.database import Database
from khufu.store.group_commit import GroupCommit
from khufu.store.writes import Accepted
from khufu.tables.commands import LineUp
from khufu.tables.model import Table

# The first page is served before any core goes to compiling the solver.
_WARM_UP_AFTER_SECONDS = 5


@asynccontextmanager
async def running(
    features: Features,
    database: Database,
    redis_url: str | None,
    clock: Clock,
    secret_deals: SecretDeals,
    policy: Policy,
) -> AsyncIterator[Services]:
    bus, background, searches = _bus(redis_url), Background(clock), SearchPool(clock)
    commits = GroupCommit(database, features.store)

    async def line_up(code: str, table: Table) -> LineUp:
        return await features.handlers[table.kind].line_up(services, code, table)

    def after_storing(accepted: Accepted) -> None:
        features.handlers[accepted.decision.table.kind].after_storing(services, accepted)

    node = Node(clock, database, commits, bus, background, searches.bot_move, line_up, after_storing)
    tables, sockets, limits = TableRegistry(node), SocketCounts(node), RateLimits(redis_url, clock)
    enforcer = Enforcer(node, tables)
    services = Services(
        clock,
        secret_deals,
        database,
        limits,
        searches,
        tables,
        Replays(database, clock),
        sockets,
        background,
        policy,
        enforcer,
        features,
    )
    searches.warm_up(after_seconds=_WARM_UP_AFTER_SECONDS)
    Sweeps(node, tables).start()
    background.every(10, limits.forget_ended)
    enforcer.start()
    upkeep.start_expiring(services)
    upkeep.start_packing(services)
    upkeep.start_restocking(services)
    for feature in features.each:
        if feature.start:
            feature.start(services)
    try:
        yield services
    finally:
        await background.close()
        await tables.close()
        await searches.close()
        await bus.close()


def _bus(redis_url: str | None) -> Bus:
    if redis_url is None:
        return Bus()
    # Only the cluster extra installs Redis's client.
    from khufu.store.redis_bus import RedisBus

    return RedisBus(redis_url)
