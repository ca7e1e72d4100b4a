"""Counts what each player and each address does against its limits."""

import logging
import math
import time

from limits import RateLimitItem, parse
from limits.aio.storage import RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError

from khufu.common.clock import Clock
from khufu.common.limits import (
    COMMANDS_A_SECOND,
    COMMANDS_IN_A_BURST,
    SEARCHES_A_PLAYER,
    SEARCHES_AN_ADDRESS,
    Limit,
)
from khufu.common.refusals import RefusalError

_log = logging.getLogger("khufu")

_REDIS_RETRY_SECONDS = 5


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
