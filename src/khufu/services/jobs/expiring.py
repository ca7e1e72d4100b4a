"""Deletes what has expired, in transactions so small that no move waits long behind one."""

from collections.abc import AsyncIterator, Callable, Container, Sequence

from sqlalchemy import Connection

from khufu.services.context import Services
from khufu.store import expiry, spells
from khufu.store.activity import DAY
from khufu.store.database import Database
from khufu.store.expiry import Retention


def start(services: Services) -> None:
    """Every node of a cluster may run this: each skips the rows that another is working on."""
    clock, noted_at = services.clock, services.clock.monotonic()

    async def note_time() -> int:
        nonlocal noted_at
        now, monotonic = clock.now(), clock.monotonic()
        await services.database.write(spells.note, now, int(1000 * (monotonic - noted_at)))
        noted_at = monotonic
        return now

    async def expire_now() -> None:
        await expire(services.database, await note_time(), services.policy.retention, services.tables.loaded)

    # At once, so that the first spell ends with the last play before this start.
    services.background.do(note_time())
    services.background.every(3_600, expire_now, first_after=2)


async def expire(database: Database, now: int, days: Retention, in_use: Container[str] = ()) -> None:
    """`in_use` holds the codes of the tables in memory, which are spared along with their players."""

    async def ago(count: int) -> int:
        return await database.read(spells.ago, now, count * DAY)

    await _in_steps(database, expiry.delete_some_chat, await ago(days.chat))
    await _in_steps(database, expiry.delete_some_recordings, await ago(days.recordings))
    await _in_steps(database, expiry.delete_some_reports, await ago(days.reports))
    await _in_steps(database, expiry.delete_old_acts, await ago(days.acts))
    quiet_since, empty_since = await ago(days.guests), await ago(days.empty_tables)
    async for player_id in _each(database, expiry.quiet_guests, quiet_since):
        await _in_steps(database, expiry.expire_guest, player_id, quiet_since, now, in_use)
    async for code in _each(database, expiry.empty_tables, empty_since):
        await _in_steps(database, expiry.expire_table, code, empty_since, in_use)


async def _in_steps(database: Database, step: Callable[..., bool | None], *arguments: object) -> None:
    """Repeat a step for as long as it says that there is more. Moves get their turn in between."""
    while await database.write(step, *arguments):
        pass


async def _each(
    database: Database, find: Callable[[Connection, int, str], Sequence[str]], before: int
) -> AsyncIterator[str]:
    key = ""
    while found := await database.read(find, before, key):
        for key in found:
            yield key
