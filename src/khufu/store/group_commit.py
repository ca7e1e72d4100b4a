"""Many tables' commands in one transaction, because the wait for the disk is most of what a commit costs."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy.exc import IntegrityError

from khufu.store.database import Database
from khufu.store.writes import Accepted, append

_BUSY_BEAT = 0.012
"""Seconds. A longer beat costs less CPU a command, and adds up to its length to the wait for an answer."""


class SequenceTakenError(Exception):
    """Another node wrote to the table first. Nothing was stored: read the log and decide again."""


class _Waiting(NamedTuple):
    run: Sequence[Accepted]
    stored: asyncio.Future[None]


class GroupCommit:
    """Commits in beats. A quiet server starts a beat at once, and a busy one gathers work for the next."""

    def __init__(self, database: Database, on_commit: Callable[[int, float], None]) -> None:
        """`on_commit` is told how many commands each transaction held, and how many seconds it took."""
        self._on_commit = on_commit
        self._database = database
        self._starters: list[Callable[[], None]] = []
        self._waiting: list[_Waiting] = []
        self._beating: asyncio.Task[None] | None = None

    def before_next(self, start: Callable[[], None]) -> None:
        """Call `start` just before the next transaction, in time for a task that it starts to `store`.

        Deciding every table's commands back to back costs far less CPU than deciding each as it arrives.
        """
        self._starters.append(start)
        self._keep_beating()

    async def store(self, run: Sequence[Accepted]) -> None:
        """Store consecutive commands of one table, all or none."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(run, stored))
        self._keep_beating()
        await stored

    def _keep_beating(self) -> None:
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())

    async def _beat(self) -> None:
        while self._starters or self._waiting:
            began, starters, self._starters = time.perf_counter(), self._starters, []
            for start in starters:
                start()
            await asyncio.sleep(0)
            # Nodes that lock rows in the same order cannot deadlock.
            group, self._waiting = sorted(self._waiting, key=lambda waiting: waiting.run[0].code), []
            if group:
                await self._commit(group)
            if len(group) > 1 or self._starters:
                await asyncio.sleep(began + _BUSY_BEAT - time.perf_counter())

    async def _commit(self, group: list[_Waiting]) -> None:
        failure: Exception | None = None
        batch, began = [accepted for waiting in group for accepted in waiting.run], time.perf_counter()
        try:
            await self._database.write(append, batch)
            self._on_commit(len(batch), time.perf_counter() - began)
        except IntegrityError:
            if len(group) > 1:
                # Only the table that lost a race may fail.
                for waiting in group:
                    await self._commit([waiting])
                return
            failure = SequenceTakenError()
        except Exception as error:
            failure = error
        for waiting in group:
            if waiting.stored.cancelled():
                continue
            if failure:
                waiting.stored.set_exception(failure)
            else:
                waiting.stored.set_result(None)
