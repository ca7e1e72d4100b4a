"""Many tables' commands in one transaction, because the wait for the disk is most of what a commit costs."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy.exc import IntegrityError

from khufu.store.database import Database
from khufu.store.writes import Accepted, append


class SequenceTakenError(Exception):
    """Another node wrote to the table first. Nothing was stored: read the log and decide again."""


class _Waiting(NamedTuple):
    run: Sequence[Accepted]
    stored: asyncio.Future[None]


class GroupCommit:
    """Each transaction holds whatever has come in since the last began."""

    def __init__(self, database: Database, on_commit: Callable[[int, float], None]) -> None:
        """`on_commit` is told how many commands each transaction held, and how many seconds it took."""
        self._on_commit = on_commit
        self._database = database
        self._waiting: list[_Waiting] = []
        self._committing: asyncio.Task[None] | None = None

    async def store(self, run: Sequence[Accepted]) -> None:
        """Store consecutive commands of one table, all or none."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(run, stored))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_all())
        await stored

    async def _commit_all(self) -> None:
        while self._waiting:
            # Nodes that lock rows in the same order cannot deadlock.
            group, self._waiting = sorted(self._waiting, key=lambda waiting: waiting.run[0].code), []
            await self._commit(group)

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
