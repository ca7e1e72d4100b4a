"""The bounded pool in which the solver and the bots search, away from everyone's moves.

Its workers are processes of low priority. Threads would hold the interpreter's lock while the kernels
compile and while the Python around them runs, and every move at every table would wait for that.
`search_queue.py` decides whose search runs, and this module carries that out.
"""

import asyncio
import logging
import os
import secrets
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple, ParamSpec, TypeVar

from typing_extensions import TypedDict

from khufu.coach import choose_move
from khufu.common import metrics
from khufu.common.clock import Clock
from khufu.common.refusals import RefusalError
from khufu.engine import Message, Move, View
from khufu.server.jobs.search_queue import SHORT_SECONDS, Asker, Search, SearchQueue
from khufu.server.jobs.search_worker import SearchWorker, StoppedError

P = ParamSpec("P")
T = TypeVar("T")
_Watch = Callable[[], Awaitable[object]]

_log = logging.getLogger("khufu")

_WORKERS = min(8, max(2, (os.cpu_count() or 1) - 1))
_BOT_PATIENCE = 0.8
_LOOK_SECONDS = 0.05
_SERVER = Asker("the server")


class _Caller(NamedTuple):
    asker: Asker
    task: asyncio.Task[Any] | None = None
    watch: _Watch | None = None


_CALLER = ContextVar("caller", default=_Caller(_SERVER))  # noqa: B039 (it is immutable)


def search_as(asker: Asker, watch: _Watch | None) -> None:
    """From now on, this task's searches count as the asker's, as do those of tasks that it starts.

    `watch` raises once the asker has gone. That ends only this task's searches: the others may outlive it.
    """
    _CALLER.set(_Caller(asker, asyncio.current_task(), watch))


@dataclass(eq=False, kw_only=True)
class _Order(Search):
    job: Callable[[], Any]
    answer: asyncio.Future[Any]
    worker: SearchWorker | None = None

    def stop(self) -> None:
        self.is_stopping = True
        if self.worker:
            self.worker.interrupt()


class SearchPool:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._queue = SearchQueue[_Order](_WORKERS)
        self._wanted = asyncio.Event()
        self._compiled = False
        self._has_every_worker = False
        self._closed = False
        self._resting: list[SearchWorker] = []
        self._tasks: set[asyncio.Task[Any]] = set()
        metrics.SEARCHES.set_function(lambda: len(self._queue.searches))

    def warm_up(self, after_seconds: float) -> None:
        """One worker compiles the kernels. Others start when needed, and find them in the cache."""

        async def compile_kernels() -> None:
            with suppress(TimeoutError):
                async with self._clock.timeout(after_seconds):
                    await self._wanted.wait()
            try:
                await self._on_a_worker(_order(_SERVER, os.getpid))
            finally:
                self._compiled = True
                self._share_out()

        self._own(asyncio.create_task(compile_kernels()))

    @property
    def ready(self) -> bool:
        """False while the kernels compile. Asking starts them."""
        self._wanted.set()
        return self._compiled

    @property
    def has_own_work(self) -> bool:
        """Whether a search that no visitor asked for is under way. The server runs one at a time."""
        return any(order.asker == _SERVER for order in self._queue.searches)

    @property
    def has_room(self) -> bool:
        """Whether a search that can wait would hold up no hint and no bot."""
        return self._short_searches < _WORKERS - 1

    @property
    def _short_searches(self) -> int:
        return sum(not order.is_long for order in self._queue.searches)

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a search in its turn, once the kernels are ready, or refuse it as `busy`.

        It must be picklable and change nothing, since it may be stopped anywhere and started again.
        It is dropped if this call is cancelled, or if the visitor who asked has gone.
        """
        asker, task, watch = _CALLER.get()
        order = _order(asker, job, *args, **kwargs)
        found: T = await self._answer_to(order, watch if task is asyncio.current_task() else None)
        return found

    async def bot_move(self, view: View, level: str) -> Move | None:
        """A bot never keeps a table waiting: the longer the queue, the less an expert thinks."""
        seed = secrets.randbits(31)
        if level != "expert":
            return choose_move(view, level, seed=seed)
        bot = Asker("the bots", str(seed))
        effort = min(1.0, _WORKERS / (self._short_searches + 1)) ** 2
        if self.ready:
            with suppress(RefusalError, TimeoutError):
                async with self._clock.timeout(_BOT_PATIENCE):
                    order = _order(bot, choose_move, view, level, seed=seed, effort=effort)
                    move: Move | None = await self._answer_to(order)
                metrics.BOT_EFFORT.observe(effort)
                return move
        metrics.BOT_EFFORT.observe(0)
        return choose_move(view, "steady", seed=seed)

    async def close(self) -> None:
        self._closed = True
        for pending in (*self._tasks, *(order.answer for order in self._queue.searches)):
            pending.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for worker in self._resting:
            worker.kill()

    async def _answer_to(self, order: _Order, watch: _Watch | None = None) -> Any:
        if refused := self._queue.add(order):
            _fail(refused, _busy())
        self._share_out()
        watching = watch and self._own(asyncio.create_task(_watch_for(order, watch)))
        try:
            return await order.answer
        finally:
            if watching:
                watching.cancel()
            if order in self._queue.waiting:
                self._queue.waiting.remove(order)
            elif order in self._queue.running:
                order.stop()

    def _share_out(self) -> None:
        if self._closed or not self.ready:
            return
        while order := self._queue.start_next():
            self._own(asyncio.create_task(self._work_on(order)))
        if order := self._queue.stop_next():
            order.stop()
        if self._queue.waiting and not self._has_every_worker:
            # The worker that long searches leave free must not keep its first hint waiting while it starts.
            self._has_every_worker = True
            self._own(asyncio.create_task(self._answer_to(_order(_SERVER, os.getpid))))

    async def _work_on(self, order: _Order) -> None:
        timing = self._own(asyncio.create_task(self._note_if_long(order)))
        try:
            found = await self._on_a_worker(order)
            if not order.answer.done():
                order.answer.set_result(found)
        except StoppedError:
            pass
        except Exception as error:
            _fail(order, error)
        finally:
            timing.cancel()
            seconds, order.worker = order.worker.seconds_spent() if order.worker else 0, None
            self._queue.ended(order, seconds, waits_again=not order.answer.done())
            self._share_out()

    async def _note_if_long(self, order: _Order) -> None:
        while not order.is_long:
            await self._clock.sleep(_LOOK_SECONDS)
            if order.worker and order.worker.seconds_spent() >= SHORT_SECONDS:
                self._queue.overran(order)
                self._share_out()

    async def _on_a_worker(self, order: _Order, second_try: bool = False) -> Any:
        if order.is_stopping:
            raise StoppedError
        worker = self._resting.pop() if self._resting and not second_try else SearchWorker(self._clock)
        order.worker = worker
        try:
            result = await worker.run(order.job)
        except BrokenExecutor:
            _log.error("A search worker died or stalled. Another takes its place.")
            worker.kill()
            if second_try:
                raise _busy() from None
            return await self._on_a_worker(order, second_try=True)
        except BaseException:
            self._resting.append(worker)
            raise
        self._resting.append(worker)
        return result

    def _own(self, task: asyncio.Task[T]) -> asyncio.Task[T]:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _order(asker: Asker, job: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> _Order:
    answer = asyncio.get_running_loop().create_future()
    return _Order(asker, job.__name__, job=partial(job, *args, **kwargs), answer=answer)


def _fail(order: _Order, error: Exception) -> None:
    if not order.answer.done():
        order.answer.set_exception(error)


async def _watch_for(order: _Order, watch: _Watch) -> None:
    try:
        await watch()
    except Exception as error:
        _fail(order, error)


def _busy() -> RefusalError:
    return RefusalError("busy", Message("The solver is busy. Try again in a moment."))


class NotReady(TypedDict):
    """The solver is warming up, or is wanted for play. Ask again."""

    ready: Literal[False]
