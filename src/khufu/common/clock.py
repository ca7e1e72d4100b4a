"""Time. The server is handed one `Clock` and asks nothing else, so that a test can move it."""

import asyncio
import time
from contextlib import suppress

_CATCHING_UP_PACE = 0.98
_LARGEST_STEP_HIDDEN = 90 * 60.0


class Clock:
    def __init__(self) -> None:
        self._now, self._read_at = self.wall(), self.monotonic()

    def now(self) -> int:
        """Milliseconds since 1970, for what is stored and shown.

        Rounds and bots run by it, so it never goes back with the system's clock. It runs a little slow until
        that has caught up. A step of hours is followed at once: making it up would take weeks, with every day
        beginning at the wrong time.
        """
        wall, monotonic = self.wall(), self.monotonic()
        steady = self._now + (monotonic - self._read_at) * _CATCHING_UP_PACE
        self._now = steady if 0 < steady - wall < _LARGEST_STEP_HIDDEN else wall
        self._read_at = monotonic
        return int(self._now * 1000)

    def wall(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        """Seconds, for durations and rates."""
        return time.monotonic()

    def timeout(self, seconds: float | None) -> asyncio.Timeout:
        return asyncio.timeout(seconds)

    async def sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with self.timeout(seconds):
                await asyncio.Event().wait()
