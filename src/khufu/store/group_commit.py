"""Many tables' commands in one transaction, because the wait for the disk is most of what a commit costs."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from khufu.common import metrics
from khufu.store.database import Database
from khufu.store.logs import latest_seqs
from khufu.store.writes import Accepted


class OutOfDateError(Exception):
    """Another node wrote to the table first. Nothing was stored: read the log and decide again."""


class _Waiting(NamedTuple):
    code: str
    run: Sequence[Accepted]
    stored: asyncio.Future[None]


class GroupCommit:
    """A transaction begins as soon as the last has ended, and holds whatever came in meanwhile."""

    def __init__(self, database: Database, append: Callable[[Connection, Sequence[Accepted]], None]) -> None:
        self._append = append
        self._database = database
        self._waiting: list[_Waiting] = []
        self._committing: asyncio.Task[None] | None = None

    async def store(self, run: Sequence[Accepted]) -> None:
        """Store consecutive commands of one table, all or none."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(run[0].code, run, stored))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_all())
        await stored

    async def _commit_all(self) -> None:
        while self._waiting:
            # Locking tables in the same order spares nodes a deadlock, which takes a second to undo.
            group, self._waiting = sorted(self._waiting, key=lambda waiting: waiting.code), []
            try:
                await self._commit(group)
            except Exception as error:
                _tell(group, error)

    async def _commit(self, group: list[_Waiting]) -> None:
        batch, began = [accepted for waiting in group for accepted in waiting.run], time.perf_counter()
        try:
            await self._database.write(self._append, batch)
        except IntegrityError as error:
            await self._commit_without_the_culprits(group, error)
        else:
            metrics.COMMANDS.inc(len(batch))
            metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
            _tell(group, None)

    async def _commit_without_the_culprits(self, group: list[_Waiting], error: IntegrityError) -> None:
        """Only a table that broke a constraint may fail. Nearly always, another node got there first."""
        # The readers may have a queue, and the writer has nothing else to do.
        latest = await self._database.write(latest_seqs, [waiting.code for waiting in group])
        late = [waiting for waiting in group if latest.get(waiting.code, 0) > waiting.run[0].before.seq]
        if late:
            _tell(late, OutOfDateError())
            self._waiting += [waiting for waiting in group if not waiting.stored.done()]
        elif len(group) == 1:
            _tell(group, error)
        else:
            for waiting in group:
                await self._commit([waiting])


def _tell(group: list[_Waiting], error: Exception | None) -> None:
    for waiting in group:
        if waiting.stored.done():
            continue
        if error:
            waiting.stored.set_exception(error)
        else:
            waiting.stored.set_result(None)
