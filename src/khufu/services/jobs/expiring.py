"""Deletes what has expired, in transactions so small that no move waits long behind one."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Container, Sequence
from contextlib import asynccontextmanager

from sqlalchemy import Connection

from khufu import clock
from khufu.store import expiry
from khufu.store.database import Database
from khufu.store.errors import StorageError

_log = logging.getLogger("khufu")

_FIRST_AFTER_SECONDS = 2
_EVERY_SECONDS = 3_600
_PAUSE_SECONDS = 0.02


@asynccontextmanager
async def housekeeping(database: Database, in_use: Container[str] = ()) -> AsyncIterator[None]:
    """`in_use` holds the codes of the tables in memory, which are spared along with their players.

    Every node of a cluster may run this: each skips the rows that another is working on.
    """
    task = asyncio.create_task(_expire_now_and_then(database, in_use))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def expire(database: Database, now: int, in_use: Container[str] = ()) -> None:
    await _in_steps(database, expiry.delete_some_chat, now)
    async for player_id in _each(database, expiry.quiet_guests, now):
        await _in_steps(database, expiry.expire_guest, player_id, now, in_use)
    async for code in _each(database, expiry.empty_tables, now):
        await _in_steps(database, expiry.expire_table, code, now, in_use)


async def _in_steps(database: Database, step: Callable[..., bool | None], *arguments: object) -> None:
    """Repeat a step for as long as it says that there is more."""
    more: bool | None = True
    while more:
        more = await database.write(step, *arguments)
        await asyncio.sleep(_PAUSE_SECONDS)


async def _each(
    database: Database, find: Callable[[Connection, int, str], Sequence[str]], now: int
) -> AsyncIterator[str]:
    key = ""
    while found := await database.read(find, now, key):
        for key in found:
            yield key


async def _expire_now_and_then(database: Database, in_use: Container[str]) -> None:
    await asyncio.sleep(_FIRST_AFTER_SECONDS)
    while True:
        try:
            await expire(database, clock.now(), in_use)
        except StorageError as error:
            _log.error("Expiry will be tried again in an hour, because the database failed: %s", error)
        except Exception:
            _log.exception("Expiry failed")
        await asyncio.sleep(_EVERY_SECONDS)
