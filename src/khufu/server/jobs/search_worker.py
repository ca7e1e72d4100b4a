"""One process that searches, and the deadline that it is held to."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import TypeVar

import psutil

from khufu import coach
from khufu.common.clock import Clock

T = TypeVar("T")

STALLED_SECONDS = 3
"""For using some CPU, not for finishing: a search has its own budget, and a busy machine is slow."""
NICENESS = 10


class SearchWorker:
    """Has an executor of its own, so that it can be replaced without ending anyone else's search."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)
        others = set(multiprocessing.active_children())
        self._executor.submit(coach.warm_up)
        (self._process,) = set(multiprocessing.active_children()) - others

    async def run(self, job: Callable[[], T]) -> T:
        """Raises `BrokenExecutor` if the process has died or stalled."""
        answer, used = asyncio.wrap_future(self._executor.submit(job)), None
        try:
            while used != (used := self._cpu_seconds()):
                with suppress(TimeoutError):
                    async with self._clock.timeout(STALLED_SECONDS):
                        return await asyncio.shield(answer)
        finally:
            answer.cancel()
        raise BrokenExecutor

    def kill(self) -> None:
        """A search cannot be interrupted, and a worker holds nothing worth waiting for."""
        self._process.kill()
        self._executor.shutdown()

    def _cpu_seconds(self) -> float:
        try:
            return sum(psutil.Process(self._process.pid).cpu_times()[:2])
        except psutil.Error:
            raise BrokenExecutor from None


def _prepare() -> None:
    # Ctrl-C reaches the whole process group, and the server stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
