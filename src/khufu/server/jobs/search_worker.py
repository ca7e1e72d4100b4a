"""One process that searches, the deadline that it is held to, and how its search is stopped."""

import _thread
import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from traceback import walk_stack
from types import FrameType
from typing import TypeVar

import psutil

from khufu import coach
from khufu.common.clock import Clock

T = TypeVar("T")

STALLED_SECONDS = 3
"""For using some CPU, not for finishing: a search has its own budget, and a busy machine is slow."""
NICENESS = 10
_INSIST_SECONDS = 0.01
_LOADERS = ("importlib", "_frozen_importlib", "numba")


class StoppedError(Exception):
    """The search was interrupted before it had an answer."""


class SearchWorker:
    """Has an executor of its own, so that it can be replaced without ending anyone else's search."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        context = multiprocessing.get_context("spawn")
        heard, self._stops = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(1, context, _prepare, (heard, NICENESS))
        others = set(multiprocessing.active_children())
        self._executor.submit(coach.warm_up)
        (self._process,) = set(multiprocessing.active_children()) - others
        heard.close()
        self._searches = 0
        self._began_at: float | None = None

    async def run(self, job: Callable[[], T]) -> T:
        """Raises `BrokenExecutor` if the process has died or stalled."""
        self._searches += 1
        if self._began_at is None:
            # What the process spends on starting is no part of the search's cost.
            await self._answer_to(os.getpid)
        self._began_at = self._cpu_seconds()
        return await self._answer_to(partial(_interruptibly, self._searches, job))

    def seconds_spent(self) -> float:
        """Of CPU, on the latest search."""
        with suppress(BrokenExecutor):
            if self._began_at is not None:
                return self._cpu_seconds() - self._began_at
        return 0

    def interrupt(self) -> None:
        """The latest search raises `StoppedError` as soon as it is between kernels, unless it ends first."""
        with suppress(OSError):
            self._stops.send(self._searches)

    def kill(self) -> None:
        """A worker holds nothing worth waiting for."""
        self._process.kill()
        self._executor.shutdown()
        self._stops.close()

    async def _answer_to(self, job: Callable[[], T]) -> T:
        answer, used = asyncio.wrap_future(self._executor.submit(job)), None
        try:
            while used != (used := self._cpu_seconds()):
                with suppress(TimeoutError):
                    async with self._clock.timeout(STALLED_SECONDS):
                        return await asyncio.shield(answer)
        finally:
            answer.cancel()
        raise BrokenExecutor

    def _cpu_seconds(self) -> float:
        try:
            return sum(psutil.Process(self._process.pid).cpu_times()[:2])
        except psutil.Error:
            raise BrokenExecutor from None


# The rest runs in the worker's process, where searches go by their numbers.


class _Numbers:
    running = 0
    unwanted = -1


def _prepare(stops: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, _stop_if_unwanted)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_obey, args=(stops,), daemon=True).start()


def _obey(stops: Connection) -> None:
    with suppress(EOFError, OSError):
        while True:
            _Numbers.unwanted = stops.recv()
            while _Numbers.running == _Numbers.unwanted and not stops.poll(_INSIST_SECONDS):
                _thread.interrupt_main()
    # The pipe closes with the server, which cannot stop its workers if it is killed.
    os._exit(0)


def _interruptibly(number: int, job: Callable[[], T]) -> T:
    try:
        try:
            _Numbers.running = number
            if _Numbers.unwanted != number:
                return job()
        finally:
            _Numbers.running = 0
    except BaseException:
        # A library may have wrapped the interruption in an error of its own.
        if _Numbers.unwanted != number:
            raise
    raise StoppedError


def _stop_if_unwanted(_: int, frame: FrameType | None) -> None:
    """Ctrl-C reaches the whole process group, and does nothing here: the server stops its workers itself."""
    if _Numbers.running != _Numbers.unwanted:
        return
    # A module or a kernel that is half loaded would spoil later searches.
    if not any(each.f_globals.get("__name__", "").startswith(_LOADERS) for each, _ in walk_stack(frame)):
        _Numbers.running = 0
        raise KeyboardInterrupt
