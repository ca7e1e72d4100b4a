"""How much one player or one address may do. docs/limits.md lists every limit.

They are set far above real use: a whole school may share one address.
"""

import ipaddress
import logging
import math
import time
from typing import NamedTuple

from limits import parse
from limits.aio.storage import MemoryStorage, RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError
from starlette.requests import HTTPConnection

from khufu.tables.commands import RefusalError

_log = logging.getLogger("khufu")

LARGEST_MESSAGE = 16 * 1024
"""Of a socket's message and of a request's body, in bytes."""
LARGEST_BACKLOG = 2 * 1024 * 1024
"""Bytes waiting for a client to read them."""
DEEPEST_JSON = 8
COMMANDS_A_SECOND = 50
COMMANDS_IN_A_BURST = 500
SOCKETS_A_PLAYER = 32
SOCKETS_AN_ADDRESS = 2_000

_REDIS_RETRY_SECONDS = 5


class Limit(NamedTuple):
    """`rate` reads like `10/minute` or `20 per 10 seconds`, and `reason` is what a player is told."""

    name: str
    rate: str
    reason: str


NEW_GUESTS = Limit(
    "guests", "2000/hour", "Too many new players have come from your network. Try again later."
)
NEW_GAMES = Limit("games", "10000/hour", "Too many games were started from your network. Try again later.")
NEW_TABLES = Limit("tables", "500/hour", "Too many tables were opened from your network. Try again later.")
NEW_SOCKETS = Limit("sockets", "6000/minute", "Your network is connecting too often. Try again in a minute.")
CHAT = Limit("chat", "20 per 10 seconds", "You are writing very fast. Wait a few seconds.")
SEARCHES_A_PLAYER = Limit("searches", "300/minute", "You have asked the solver a lot. Try again in a minute.")
SEARCHES_AN_ADDRESS = Limit(
    "searches", "3000/minute", "Your network is keeping the solver busy. Wait a minute."
)


class Limits:
    """Counts in Redis where there is one, so that limits hold across nodes, and here while it is down."""

    def __init__(self, redis_url: str | None) -> None:
        self._here = FixedWindowRateLimiter(MemoryStorage())
        self._shared = _shared_counter(redis_url) if redis_url else None
        self._retry_at = 0.0

    @staticmethod
    def address_of(connection: HTTPConnection) -> str:
        """The client's address, as a trusted proxy gave it. One IPv6 network counts as one address."""
        host = connection.client.host if connection.client else ""
        try:
            address = ipaddress.ip_address(host)
        except ValueError:
            return host
        if isinstance(address, ipaddress.IPv6Address):
            return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
        return host

    async def spend(self, limit: Limit, *key: str) -> None:
        """Count one use, or raise the `too_many` refusal."""
        if not await self._hit(limit, key):
            raise RefusalError("too_many", limit.reason)

    async def spend_search(self, connection: HTTPConnection, player_id: str) -> None:
        await self.spend(SEARCHES_A_PLAYER, player_id)
        await self.spend(SEARCHES_AN_ADDRESS, self.address_of(connection))

    async def _hit(self, limit: Limit, key: tuple[str, ...]) -> bool:
        rate = parse(limit.rate)
        if self._shared and time.monotonic() >= self._retry_at:
            try:
                return await self._shared.hit(rate, limit.name, *key)
            except StorageError:
                _log.warning("Redis is unreachable, so each node counts limits by itself")
                self._retry_at = time.monotonic() + _REDIS_RETRY_SECONDS
        return await self._here.hit(rate, limit.name, *key)


def _shared_counter(url: str) -> FixedWindowRateLimiter:
    storage = RedisStorage(
        f"async+{url}",
        wrap_exceptions=True,
        implementation="redispy",
        key_prefix="khufu:limits",
        socket_timeout=1,
        socket_connect_timeout=1,
    )
    return FixedWindowRateLimiter(storage)


class Allowance:
    """One socket's messages. Every message passes through here, so it is counted on the spot."""

    __slots__ = ("_at", "_left")

    def __init__(self) -> None:
        self._left = float(COMMANDS_IN_A_BURST)
        self._at = -math.inf

    def take(self, now: int) -> bool:
        self._left = min(COMMANDS_IN_A_BURST, self._left + (now - self._at) * COMMANDS_A_SECOND / 1000) - 1
        self._at = now
        return self._left >= 0

    @property
    def abused(self) -> bool:
        """The client has gone on for another whole burst after being refused."""
        return self._left < -COMMANDS_IN_A_BURST
