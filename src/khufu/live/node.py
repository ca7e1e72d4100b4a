"""What all the tables of one server process share."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from khufu.common import refusals
from khufu.common.clock import Clock
from khufu.engine import Move, View
from khufu.store.bus import Bus
from khufu.store.database import Database
from khufu.store.group_commit import GroupCommit
from khufu.store.writes import Accepted
from khufu.tables.commands import LineUp
from khufu.tables.model import Table

ChooseMove = Callable[[View, str], Awaitable[Move | None]]
"""What a bot of a level would play."""
ChooseLineUp = Callable[[str, Table], Awaitable[LineUp]]
"""The deal and the rivals for the table with this code, when its `deals_at` has come."""


class Background:
    """Owns the tasks that nobody waits for. One that fails is not retried: its cause will come again."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._running: set[asyncio.Task[None]] = set()
        self._repeating: list[asyncio.Task[None]] = []

    def do(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        task = asyncio.create_task(_attempt(work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # If the task is cancelled before it starts, Python would warn that the work was never awaited.
        task.add_done_callback(lambda _: work.close())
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


@dataclass
class Node:
    clock: Clock
    database: Database
    commits: GroupCommit
    bus: Bus
    background: Background
    choose_move: ChooseMove
    line_up: ChooseLineUp
    after_storing: Callable[[Accepted], None]
    commands_waiting: int = 0
