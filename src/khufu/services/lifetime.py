"""Starts a server's parts and its background work, and stops them in order."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from khufu.clock import Clock
from khufu.live import metrics
from khufu.live.background import Background
from khufu.live.limits import RateLimits
from khufu.live.node import Node
from khufu.live.registry import TableRegistry
from khufu.live.socket_counts import SocketCounts
from khufu.live.sweeps import Sweeps
from khufu.services import line_ups
from khufu.services.context import Services
from khufu.services.jobs import counting, expiring, restocking
from khufu.services.jobs.search_pool import SearchPool
from khufu.services.moderation.enforcing import Enforcer
from khufu.services.policy import Policy
from khufu.services.secret_deals import SecretDeals
from khufu.store.bus import Bus
from khufu.store.database import Database
from khufu.store.group_commit import GroupCommit
from khufu.tables.commands import LineUp
from khufu.tables.model import Table

# The first page is served before any core goes to compiling the solver.
_WARM_UP_AFTER_SECONDS = 5


@asynccontextmanager
async def running(
    database: Database, redis_url: str | None, clock: Clock, secret_deals: SecretDeals, policy: Policy
) -> AsyncIterator[Services]:
    bus, background, searches = _bus(redis_url), Background(clock), SearchPool(clock)
    commits = GroupCommit(database, metrics.note_commit)

    async def line_up(code: str, table: Table) -> LineUp:
        return await line_ups.choose(services, code, table)

    node = Node(clock, database, commits, bus, background, searches.bot_move, line_up)
    tables, sockets, limits = TableRegistry(node), SocketCounts(node), RateLimits(redis_url, clock)
    enforcer = Enforcer(node, tables)
    services = Services(
        clock, secret_deals, database, limits, searches, tables, sockets, background, policy, enforcer
    )
    searches.warm_up(after_seconds=_WARM_UP_AFTER_SECONDS)
    Sweeps(node, tables).start()
    background.every(10, limits.forget_ended)
    counting.start(services)
    enforcer.start()
    expiring.start(services)
    restocking.start(services)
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
