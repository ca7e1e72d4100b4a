"""How much one player or one address may do. docs/limits.md lists every limit.

They are set far above real use: a whole school may share one address.
"""

import logging
import math
import re
import time
from typing import NamedTuple

from limits import RateLimitItem, parse
from limits.aio.storage import RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError

from khufu.clock import Clock
from khufu.engine import Message
from khufu.tables.refusal import RefusalError

_log = logging.getLogger("khufu")

LARGEST_MESSAGE = 16 * 1024
"""Of a socket's message and of a request's body, in bytes."""
LARGEST_GAME = 128 * 1024
"""Of a body that holds every move of a game or a run."""
LARGEST_BACKLOG = 2 * 1024 * 1024
"""Bytes waiting for a client to read them."""
DEEPEST_JSON = 8
COMMANDS_A_SECOND = 50
COMMANDS_IN_A_BURST = 500
COMMANDS_WAITING = 1_000
"""On one node, to be stored. More would only make everyone wait longer."""
GAMES_AN_UPLOAD = 20
ENTRIES_AN_UPLOAD = 5_000
"""Once an upload has had this many stored entries replayed, its other games must wait for the next."""
SOCKETS_A_PLAYER = 32
SOCKETS_AN_ADDRESS = 2_000

_REDIS_RETRY_SECONDS = 5
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.?)*+"?|[\[\]{}]', re.DOTALL)


class Limit(NamedTuple):
    """`rate` reads like `10/minute` or `20 per 10 seconds`, and `reason` is what a player is told."""

    name: str
    rate: str
    reason: Message


NEW_GUESTS = Limit(
    "guests", "2000/hour", Message("Too many new players have come from your network. Try again later.")
)
NEW_GAMES = Limit(
    "games", "10000/hour", Message("Too many games were started from your network. Try again later.")
)
NEW_TABLES = Limit(
    "tables", "500/hour", Message("Too many tables were opened from your network. Try again later.")
)
NEW_SOCKETS = Limit(
    "sockets", "6000/minute", Message("Your network is connecting too often. Try again in a minute.")
)
UPLOADS_A_PLAYER = Limit(
    "uploads", "600/minute", Message("You are saving games very fast. The rest will follow in a minute.")
)
UPLOADS_AN_ADDRESS = Limit(
    "uploads", "60000/minute", Message("Your network is saving too many games. Try again in a minute.")
)
RUNS = Limit("runs", "600/minute", Message("Your network is saving too many games. Try again in a minute."))
CHAT = Limit("chat", "20 per 10 seconds", Message("You are writing very fast. Wait a few seconds."))
CROWD_CHAT_A_PLAYER = Limit("crowd-chat", "4 per 10 seconds", CHAT.reason)
CROWD_CHAT = Limit("crowd-chat", "20 per 10 seconds", Message("The chat is very busy. Wait a few seconds."))
WRONG_CODES_A_BROWSER = Limit(
    "codes", "20 per 5 minutes", Message("Too many attempts. Wait five minutes, then try again.")
)
WRONG_CODES_AN_ADDRESS = Limit(
    "codes",
    "1000 per 15 minutes",
    Message("Too many attempts have come from your network. Wait a few minutes, then try again."),
)
DOWNLOADS = Limit(
    "downloads", "10/hour", Message("You have downloaded your data ten times. Try again in an hour.")
)
SEARCHES_A_PLAYER = Limit(
    "searches", "300/minute", Message("You have asked the solver a lot. Try again in a minute.")
)
SEARCHES_AN_ADDRESS = Limit(
    "searches", "3000/minute", Message("Your network is keeping the solver busy. Wait a minute.")
)


class RateLimits:
    """Counts in Redis where there is one, so that limits hold across nodes, and here while it is down."""

    def __init__(self, redis_url: str | None, clock: Clock) -> None:
        self._clock = clock
        self._here = _OwnCounts(clock)
        self._shared = _SharedCounts(redis_url) if redis_url else None
        self._retry_at = 0.0

    async def spend(self, limit: Limit, *key: str) -> None:
        """Count one use, or raise the `too_many` refusal."""
        await self._ask(limit, key, spends=True)

    async def check(self, limit: Limit, *key: str) -> None:
        """Refuse as `spend` would, but count nothing."""
        await self._ask(limit, key, spends=False)

    async def spend_search(self, player_id: str, address: str) -> None:
        await self.spend(SEARCHES_A_PLAYER, player_id)
        await self.spend(SEARCHES_AN_ADDRESS, address)

    async def forget_ended(self) -> None:
        """Frees the memory, and the addresses, of windows that are over."""
        self._here.forget_ended()

    async def _ask(self, limit: Limit, key: tuple[str, ...], *, spends: bool) -> None:
        asked, allowed = (parse(limit.rate), (limit.name, *key), spends), None
        if self._shared and self._clock.monotonic() >= self._retry_at:
            try:
                allowed = await self._shared.allows(*asked)
            except StorageError:
                _log.warning("Redis is unreachable, so each node counts limits by itself")
                self._retry_at = self._clock.monotonic() + _REDIS_RETRY_SECONDS
        if not (self._here.allows(*asked) if allowed is None else allowed):
            raise RefusalError("too_many", limit.reason)


class _OwnCounts:
    """A window opens at the first use. The library's own store would time it by the system's clock."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._windows: dict[str, tuple[float, int]] = {}
        """When each ends, and its uses."""

    def allows(self, rate: RateLimitItem, key: tuple[str, ...], spends: bool) -> bool:
        name, now = rate.key_for(*key), self._clock.monotonic()
        ends, uses = self._windows.get(name, (now, 0))
        if ends <= now:
            ends, uses = now + rate.get_expiry(), 0
        if spends:
            self._windows[name] = ends, uses + 1
        return uses < rate.amount

    def forget_ended(self) -> None:
        now = self._clock.monotonic()
        self._windows = {name: (ends, uses) for name, (ends, uses) in self._windows.items() if ends > now}


class _SharedCounts:
    def __init__(self, url: str) -> None:
        storage = RedisStorage(
            f"async+{url}",
            wrap_exceptions=True,
            implementation="redispy",
            key_prefix="khufu:limits",
            socket_timeout=1,
            socket_connect_timeout=1,
        )
        self._counter = FixedWindowRateLimiter(storage)

    async def allows(self, rate: RateLimitItem, key: tuple[str, ...], spends: bool) -> bool:
        ask = self._counter.hit if spends else self._counter.test
        if await ask(rate, *key):
            return True
        # Redis times a window by its machine's clock, so a step back leaves it more than its whole length.
        # The library adds what is left to `time.time()`, and Redis rounds it to a second.
        ends = await self._counter.storage.get_expiry(rate.key_for(*key))
        if ends - time.time() <= rate.get_expiry() + 1:
            return False
        await self._counter.clear(rate, *key)
        return await ask(rate, *key)


class Allowance:
    """One socket's messages. Every message passes through here, so it is counted on the spot."""

    def __init__(self) -> None:
        self._left = float(COMMANDS_IN_A_BURST)
        self._at = -math.inf

    def take(self, now: float) -> bool:
        """`now` is in seconds, on a monotonic clock."""
        self._left = min(COMMANDS_IN_A_BURST, self._left + (now - self._at) * COMMANDS_A_SECOND) - 1
        self._at = now
        return self._left >= 0

    @property
    def abused(self) -> bool:
        """The client has gone on for another whole burst after being refused."""
        return self._left < -COMMANDS_IN_A_BURST


def check_depth(text: str) -> None:
    if text.count("{") + text.count("[") <= DEEPEST_JSON:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > DEEPEST_JSON:
            raise RefusalError(
                "malformed", Message("JSON may be nested at most {most} deep.", most=DEEPEST_JSON)
            )
