"""Owns the work that nobody waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from khufu.store.errors import StorageError
from khufu.tables.commands import RefusalError

_log = logging.getLogger("khufu")


class Chores:
    """A chore that fails is not retried here: whatever called for it will call for it again."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._repeating: list[asyncio.Task[None]] = []

    def do(self, chore: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(_attempt(chore))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    def every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        async def repeat() -> None:
            while True:
                await _attempt(chore())
                await asyncio.sleep(seconds)

        self._repeating.append(asyncio.create_task(repeat()))

    async def close(self) -> None:
        for task in self._repeating:
            task.cancel()
        await asyncio.gather(*self._repeating, *self._running, return_exceptions=True)


async def _attempt(chore: Awaitable[None]) -> None:
    try:
        await chore
    except RefusalError:
        pass
    except StorageError as error:
        _log.error("The database failed: %s", error)
    except Exception:
        _log.exception("A background task failed")
