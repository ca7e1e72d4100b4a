"""Deletes what has expired, in transactions so small that no move waits long behind one."""

from collections.abc import AsyncIterator, Callable, Container, Sequence

from sqlalchemy import Connection

from khufu.services.context import Services
from khufu.store import expiry
from khufu.store.database import Database


def start(services: Services) -> None:
    """Every node of a cluster may run this: each skips the rows that another is working on."""
    services.background.every(
        3_600, lambda: expire(services.database, services.clock.now(), services.tables.loaded), first_after=2
    )


async def expire(database: Database, now: int, in_use: Container[str] = ()) -> None:
    """`in_use` holds the codes of the tables in memory, which are spared along with their players."""
    await _in_steps(database, expiry.delete_some_chat, now)
    await _in_steps(database, expiry.delete_some_recordings, now)
    await _in_steps(database, expiry.delete_some_reports, now)
    await _in_steps(database, expiry.delete_old_acts, now)
    async for player_id in _each(database, expiry.quiet_guests, now):
        await _in_steps(database, expiry.expire_guest, player_id, now, in_use)
    async for code in _each(database, expiry.empty_tables, now):
        await _in_steps(database, expiry.expire_table, code, now, in_use)


async def _in_steps(database: Database, step: Callable[..., bool | None], *arguments: object) -> None:
    """Repeat a step for as long as it says that there is more. Moves get their turn in between."""
    while await database.write(step, *arguments):
        pass


async def _each(
    database: Database, find: Callable[[Connection, int, str], Sequence[str]], now: int
) -> AsyncIterator[str]:
    key = ""
    while found := await database.read(find, now, key):
        for key in found:
            yield key
