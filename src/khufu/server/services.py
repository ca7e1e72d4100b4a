"""What a running server owns, and every feature is handed."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from khufu.common.clock import Clock
from khufu.common.limits import NEW_GUESTS
from khufu.common.refusals import RefusalError, StorageError
from khufu.engine import Deal
from khufu.live.node import Background
from khufu.live.registry import TableRegistry
from khufu.live.replays import Replays
from khufu.live.socket_counts import SocketCounts
from khufu.server.identity import Viewer
from khufu.server.jobs.search_pool import SearchPool
from khufu.server.penalties.enforcing import Enforcer
from khufu.server.penalties.refused_words import RefusedWords
from khufu.server.rate_limits import RateLimits
from khufu.store import players
from khufu.store.database import Database
from khufu.store.expiry import Retention

if TYPE_CHECKING:
    from khufu.server.features import Features


@dataclass(frozen=True)
class Policy:
    """What the operator allows on this server."""

    free_chat: bool = True
    new_accounts: bool = True
    public_leaderboards: bool = True
    refused_words: RefusedWords = field(default_factory=RefusedWords)
    retention: Retention = field(default_factory=Retention)


class SecretDeals:
    """Where secret deals come from. The server is handed this, so that a test can seed them."""

    def shuffler(self) -> Callable[[], Deal]:
        """Gives a new deal at each call. It can be sent to a search worker."""
        return Deal.secret


@dataclass(frozen=True)
class Services:
    clock: Clock
    secret_deals: SecretDeals
    database: Database
    limits: RateLimits
    searches: SearchPool
    tables: TableRegistry
    replays: Replays
    sockets: SocketCounts
    background: Background
    policy: Policy
    enforcer: Enforcer
    features: "Features"


@asynccontextmanager
async def counting_new_guest(services: Services, viewer: Viewer) -> AsyncIterator[None]:
    """Around whatever may store a guest. They count against their address only if it did."""
    if not viewer.is_new:
        yield
        return
    await services.limits.check(NEW_GUESTS, viewer.address)
    yield
    with suppress(RefusalError, StorageError):
        if await is_stored(services, viewer):
            await services.limits.spend(NEW_GUESTS, viewer.address)


async def is_stored(services: Services, viewer: Viewer) -> bool:
    return await services.database.read(players.stored_preferences, viewer.player_id) is not None
