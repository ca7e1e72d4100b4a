"""A thread that does jobs in order for an event loop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class Worker:
    """Like an executor of one thread, whose own futures and locks cost a busy server as much as a commit."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def do(self, job: Callable[[], T]) -> asyncio.Future[T]:
        if not self._thread.is_alive():
            raise RuntimeError("the worker has been closed")
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((job, done))
        return done

    def close(self) -> None:
        """Waits for the jobs given so far."""
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while waiting := self._jobs.get():
            _run(*waiting)


def _run(job: Callable[[], T], done: asyncio.Future[T]) -> None:
    outcome: tuple[Callable[[Any], None], object]
    try:
        outcome = done.set_result, job()
    except Exception as error:
        outcome = done.set_exception, error
    # The loop may have closed since.
    with suppress(RuntimeError):
        done.get_loop().call_soon_threadsafe(_settle, done, *outcome)


def _settle(done: asyncio.Future[T], settle: Callable[[object], None], value: object) -> None:
    if not done.cancelled():
        settle(value)
