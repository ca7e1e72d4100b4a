"""Many tables' commands in one transaction, because the wait for the disk is most of what a commit costs."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy.exc import IntegrityError

from khufu.store.database import Database
from khufu.store.logs import latest_seqs
from khufu.store.writes import Accepted, append


class SequenceTakenError(Exception):
    """Another node wrote to the table first. Nothing was stored: read the log and decide again."""


GoOn = Callable[[Exception | None], None]


class _Waiting(NamedTuple):
    run: Sequence[Accepted]
    go_on: GoOn

    @property
    def code(self) -> str:
        return self.run[0].code

    def has_lost(self, latest: dict[str, int]) -> bool:
        return latest.get(self.code, 0) > self.run[0].before.seq


class GroupCommit:
    """Each transaction holds whatever has come in since the last began."""

    def __init__(self, database: Database, on_commit: Callable[[int, float], None]) -> None:
        """`on_commit` is told how many commands each transaction held, and how many seconds it took."""
        self._on_commit = on_commit
        self._database = database
        self._waiting: list[_Waiting] = []
        self._committing: asyncio.Task[None] | None = None

    def store(self, run: Sequence[Accepted], go_on: GoOn) -> None:
        """Store consecutive commands of one table, all or none. Then `go_on` gets the error, or None."""
        self._waiting.append(_Waiting(run, go_on))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_all())

    async def _commit_all(self) -> None:
        while self._waiting:
            # Locking tables in the same order spares nodes a deadlock, which takes a second to undo.
            group, self._waiting = sorted(self._waiting, key=lambda waiting: waiting.code), []
            await self._commit(group)

    async def _commit(self, group: list[_Waiting]) -> None:
        batch, began = [accepted for run, _ in group for accepted in run], time.perf_counter()
        try:
            await append(self._database, batch)
        except IntegrityError:
            await self._commit_without_the_losers(group)
        except Exception as error:
            _tell(group, error)
        else:
            self._on_commit(len(batch), time.perf_counter() - began)
            _tell(group, None)

    async def _commit_without_the_losers(self, group: list[_Waiting]) -> None:
        """Only a table that lost a race may fail. A slow search for it would bring on more such races."""
        if len(group) == 1:
            _tell(group, SequenceTakenError())
            return
        try:
            # The readers may have a queue, and the writer has nothing else to do.
            latest = await self._database.write(latest_seqs, [waiting.code for waiting in group])
        except Exception as error:
            _tell(group, error)
            return
        others = [waiting for waiting in group if not waiting.has_lost(latest)]
        _tell([waiting for waiting in group if waiting.has_lost(latest)], SequenceTakenError())
        if len(others) == len(group):
            for waiting in group:
                await self._commit([waiting])
        elif others:
            await self._commit(others)


def _tell(group: list[_Waiting], error: Exception | None) -> None:
    call_soon = asyncio.get_running_loop().call_soon
    for _, go_on in group:
        call_soon(go_on, error)
