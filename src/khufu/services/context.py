"""What a running server owns, and every service is handed."""

from dataclasses import dataclass

from khufu.clock import Clock
from khufu.live.background import Background
from khufu.live.limits import RateLimits
from khufu.live.registry import TableRegistry
from khufu.live.socket_counts import SocketCounts
from khufu.services.jobs.search_pool import SearchPool
from khufu.services.moderation.enforcing import Enforcer
from khufu.services.policy import Policy
from khufu.services.secret_deals import SecretDeals
from khufu.store.database import Database


@dataclass(frozen=True)
class Services:
    clock: Clock
    secret_deals: SecretDeals
    database: Database
    limits: RateLimits
    searches: SearchPool
    tables: TableRegistry
    sockets: SocketCounts
    background: Background
    policy: Policy
    enforcer: Enforcer
