"""The bounded pool in which the solver and the bots think, away from everyone's moves."""

import asyncio
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar

from khufu import coach, solver
from khufu.engine import Move, View
from khufu.tables.commands import RefusalError
from khufu.web import metrics

P = ParamSpec("P")
T = TypeVar("T")

_WORKERS = max(2, (os.cpu_count() or 1) - 1)
_MOST_WAITING = 16 * _WORKERS
_WARM_UP_DELAY = 5.0
_COMPILE = "from khufu.web.thinking import give_way, load_kernels; give_way(); load_kernels()"


def give_way() -> None:
    """Lower this thread's priority. Only Linux can do that for one thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)


def load_kernels() -> None:
    solver.warm_up()


class Thinking:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(_WORKERS, "thinking", initializer=give_way)
        self._jobs = 0
        metrics.THINKING.set_function(lambda: self._jobs)
        self._warming: asyncio.Task[None] | None = None
        # The first page is served before any core goes to compiling.
        self._soon = asyncio.get_running_loop().call_later(_WARM_UP_DELAY, self._warm_up)

    @property
    def ready(self) -> bool:
        """False while the kernels compile. Asking starts them."""
        return self._warm_up().done()

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a search once the kernels are ready, or refuse it if too many wait already."""
        if self._jobs >= _MOST_WAITING:
            raise RefusalError("busy", "The solver is busy. Try again in a moment.")
        return await self._run(partial(job, *args, **kwargs))

    async def bot_move(self, view: View, level: str, seed: int) -> Move | None:
        """A bot never keeps a table waiting: with a queue it thinks less, or not at all."""
        if level == "expert" and self.ready and self._jobs < _MOST_WAITING:
            effort = min(1.0, _WORKERS / (self._jobs + 1))
            return await self._run(partial(coach.choose_move, view, level, seed=seed, effort=effort))
        return coach.choose_move(view, "steady" if level == "expert" else level, seed=seed)

    async def close(self) -> None:
        self._soon.cancel()
        if self._warming:
            self._warming.cancel()
            await asyncio.wait([self._warming])
        self._pool.shutdown(wait=False, cancel_futures=True)

    async def _run(self, job: Callable[[], T]) -> T:
        self._jobs += 1
        try:
            await asyncio.shield(self._warm_up())
            return await asyncio.get_running_loop().run_in_executor(self._pool, job)
        finally:
            self._jobs -= 1

    def _warm_up(self) -> asyncio.Task[None]:
        if self._warming is None:
            self._warming = asyncio.create_task(self._compile_and_load())
        return self._warming

    async def _compile_and_load(self) -> None:
        # Compiling holds the interpreter's lock for long stretches, so another process fills the cache first.
        compiler = await asyncio.to_thread(
            subprocess.Popen,
            [sys.executable, "-c", _COMPILE],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            await asyncio.to_thread(compiler.wait)
        finally:
            compiler.kill()
        await asyncio.get_running_loop().run_in_executor(self._pool, load_kernels)
