"""The bounded pool in which the solver and the bots search, away from everyone's moves.

Its workers are processes of low priority. Threads would hold the interpreter's lock while the kernels
compile and while the Python around them runs, and every move at every table would wait for that.
"""

import asyncio
import logging
import os
import secrets
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial
from typing import Any, Literal, ParamSpec, TypeVar

from typing_extensions import TypedDict

from khufu.coach import choose_move
from khufu.common import metrics
from khufu.common.clock import Clock
from khufu.common.refusals import RefusalError
from khufu.engine import Message, Move, View
from khufu.server.jobs.search_worker import SearchWorker

P = ParamSpec("P")
T = TypeVar("T")

_log = logging.getLogger("khufu")

_WORKERS = min(8, max(2, (os.cpu_count() or 1) - 1))
_MOST_WAITING = 16 * _WORKERS
_BOT_PATIENCE = 0.8


class SearchPool:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._jobs = 0
        self._wanted = asyncio.Event()
        self._compiled = asyncio.Event()
        self._free_workers = asyncio.Semaphore(_WORKERS)
        self._resting: list[SearchWorker] = []
        self._tasks: set[asyncio.Task[Any]] = set()
        metrics.SEARCHES.set_function(lambda: self._jobs)

    def warm_up(self, after_seconds: float) -> None:
        """One worker compiles the kernels. Others start when needed, and find them in the cache."""

        async def compile_kernels() -> None:
            with suppress(TimeoutError):
                async with self._clock.timeout(after_seconds):
                    await self._wanted.wait()
            try:
                await self._on_a_worker(os.getpid)
            finally:
                self._compiled.set()

        self._own(asyncio.create_task(compile_kernels()))

    @property
    def ready(self) -> bool:
        """False while the kernels compile. Asking starts them."""
        self._wanted.set()
        return self._compiled.is_set()

    @property
    def idle(self) -> bool:
        return not self._jobs

    @property
    def has_room(self) -> bool:
        """Whether a search that can wait would still leave a worker for a hint or a bot."""
        return self._jobs < _WORKERS - 1

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a search once the kernels are ready, or refuse it as `busy`. It must be picklable."""
        if self._jobs >= _MOST_WAITING:
            raise _busy()
        self._jobs += 1
        try:
            if not self.ready:
                await self._compiled.wait()
            await self._free_workers.acquire()
            # The worker stays taken until the search ends, even if its caller has given up.
            search = self._own(asyncio.create_task(self._on_a_worker(partial(job, *args, **kwargs))))
            search.add_done_callback(lambda _: self._free_workers.release())
            return await asyncio.shield(search)
        finally:
            self._jobs -= 1

    async def bot_move(self, view: View, level: str) -> Move | None:
        """A bot never keeps a table waiting: the longer the queue, the less an expert thinks."""
        seed = secrets.randbits(31)
        if level != "expert":
            return choose_move(view, level, seed=seed)
        effort = min(1.0, _WORKERS / (self._jobs + 1)) ** 2
        if self.ready:
            with suppress(RefusalError, TimeoutError):
                async with self._clock.timeout(_BOT_PATIENCE):
                    move = await self.run(choose_move, view, level, seed=seed, effort=effort)
                metrics.BOT_EFFORT.observe(effort)
                return move
        metrics.BOT_EFFORT.observe(0)
        return choose_move(view, "steady", seed=seed)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for worker in self._resting:
            worker.kill()

    async def _on_a_worker(self, job: Callable[[], T], second_try: bool = False) -> T:
        worker = self._resting.pop() if self._resting and not second_try else SearchWorker(self._clock)
        try:
            result = await worker.run(job)
        except BrokenExecutor:
            _log.error("A search worker died or stalled. Another takes its place.")
            worker.kill()
            if second_try:
                raise _busy() from None
            return await self._on_a_worker(job, second_try=True)
        except BaseException:
            self._resting.append(worker)
            raise
        self._resting.append(worker)
        return result

    def _own(self, task: asyncio.Task[T]) -> asyncio.Task[T]:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _busy() -> RefusalError:
    return RefusalError("busy", Message("The solver is busy. Try again in a moment."))


class NotReady(TypedDict):
    """The solver is warming up, or is wanted for play. Ask again."""

    ready: Literal[False]
