"""The bounded pool in which the solver and the bots think, away from everyone's moves.

Its workers are processes of low priority. Threads would hold the interpreter's lock while the kernels
compile and while the Python around them runs, and every move at every table would wait for that.
"""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar

from khufu.coach import choose_move
from khufu.engine import Move, View
from khufu.live import metrics
from khufu.services.jobs import search_worker
from khufu.tables.commands import RefusalError

P = ParamSpec("P")
T = TypeVar("T")

_log = logging.getLogger("khufu")

_WORKERS = min(8, max(2, (os.cpu_count() or 1) - 1))
_MOST_WAITING = 16 * _WORKERS
_WARM_UP_DELAY = 5.0
_BOT_PATIENCE = 0.8


class Thinking:
    def __init__(self) -> None:
        self._jobs = 0
        self._started: tuple[ProcessPoolExecutor, asyncio.Future[int]] | None = None
        # The first page is served before any core goes to compiling.
        self._soon = asyncio.get_running_loop().call_later(_WARM_UP_DELAY, self._start)
        metrics.THINKING.set_function(lambda: self._jobs)

    @property
    def ready(self) -> bool:
        """False while the kernels compile. Asking starts them."""
        return self._start()[1].done()

    @property
    def idle(self) -> bool:
        return not self._jobs

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a search once the kernels are ready, or refuse it as `busy`. It must be picklable."""
        if self._jobs >= _MOST_WAITING:
            raise _busy()
        self._jobs += 1
        started = pool, warm = self._start()
        try:
            await asyncio.shield(warm)
            return await asyncio.wrap_future(pool.submit(partial(job, *args, **kwargs)))
        except BrokenExecutor:
            if self._started is started:
                _log.error("A worker of the solver died. The next search starts another.")
                self._started = None
            raise _busy() from None
        finally:
            self._jobs -= 1

    async def bot_move(self, view: View, level: str, seed: int) -> Move | None:
        """A bot never keeps a table waiting: the longer the queue, the less an expert thinks."""
        if level != "expert":
            return choose_move(view, level, seed=seed)
        effort = min(1.0, _WORKERS / (self._jobs + 1)) ** 2
        if self.ready:
            with suppress(RefusalError, TimeoutError):
                async with asyncio.timeout(_BOT_PATIENCE):
                    move = await self.run(choose_move, view, level, seed=seed, effort=effort)
                metrics.BOT_EFFORT.observe(effort)
                return move
        metrics.BOT_EFFORT.observe(0)
        return choose_move(view, "steady", seed=seed)

    def close(self) -> None:
        self._soon.cancel()
        if self._started:
            pool, warm = self._started
            warm.cancel()
            # A search cannot be interrupted, and a worker holds nothing worth waiting for.
            for worker in multiprocessing.active_children():
                worker.kill()
            pool.shutdown()

    def _start(self) -> tuple[ProcessPoolExecutor, asyncio.Future[int]]:
        """The first worker compiles the kernels. Others start when needed, and find them in the cache."""
        if self._started is None:
            pool = ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn"), search_worker.prepare)
            self._started = pool, asyncio.wrap_future(pool.submit(os.getpid))
        return self._started


def _busy() -> RefusalError:
    return RefusalError("busy", "The solver is busy. Try again in a moment.")
