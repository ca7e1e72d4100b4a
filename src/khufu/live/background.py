"""Owns the tasks that nobody waits for."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from khufu.clock import Clock
from khufu.live import refusals


class Background:
    """Work that fails is not retried here: whatever called for it will call for it again."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._running: set[asyncio.Task[None]] = set()
        self._repeating: list[asyncio.Task[None]] = []

    def do(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        task = asyncio.create_task(_attempt(work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    def every(self, seconds: float, work: Callable[[], Awaitable[object]], first_after: float = 0) -> None:
        async def repeat() -> None:
            await self._clock.sleep(first_after)
            while True:
                await _attempt(work())
                await self._clock.sleep(seconds)

        self._repeating.append(asyncio.create_task(repeat()))

    async def close(self) -> None:
        for task in self._repeating:
            task.cancel()
        await asyncio.gather(*self._repeating, *self._running, return_exceptions=True)


async def _attempt(work: Awaitable[object]) -> None:
    try:
        await work
    except Exception as error:
        refusals.log(error)
