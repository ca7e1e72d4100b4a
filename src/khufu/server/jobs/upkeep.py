"""Deletes what has expired, packs logs, and keeps a stock of winnable secret deals."""

from collections.abc import AsyncIterator, Callable, Container, Sequence

from sqlalchemy import Connection

from khufu import coach
from khufu.common.days import DAY
from khufu.common.progress import Progress
from khufu.engine import GAMES
from khufu.server.features import Features
from khufu.server.services import Services
from khufu.store import deals, expiry, packing, spells
from khufu.store.database import Database
from khufu.store.expiry import Retention

_BETWEEN_DEALS_SECONDS = 2
_PACK_EVERY_SECONDS = 5
_BETWEEN_PACKS_SECONDS = 0.01
_MANY_LOGS = 1_000
"""To pack. Fewer are everyday work, which the server's log does not mention."""


def start_expiring(services: Services) -> None:
    """Every node of a cluster may run this: each skips the rows that another is working on."""
    clock, noted_at = services.clock, services.clock.monotonic()

    async def note_time() -> int:
        nonlocal noted_at
        now, monotonic = clock.now(), clock.monotonic()
        await services.database.write(spells.note, now, int(1000 * (monotonic - noted_at)))
        noted_at = monotonic
        return now

    async def expire_now() -> None:
        await expire(
            services.features,
            services.database,
            await note_time(),
            services.policy.retention,
            services.tables.loaded,
        )

    # At once, so that the first spell ends with the last play before this start.
    services.background.do(note_time())
    services.background.every(3_600, expire_now, first_after=2)


async def expire(
    features: Features, database: Database, now: int, days: Retention, in_use: Container[str] = ()
) -> None:
    """`in_use` holds the codes of the tables in memory, which are spared along with their players."""

    async def ago(count: int) -> int:
        return await database.read(spells.ago, now, count * DAY)

    await _in_steps(database, expiry.delete_some_chat, await ago(days.chat))
    for feature in features.each:
        for period, step in feature.expiry.items():
            await _in_steps(database, step, await ago(getattr(days, period)))
    await _in_steps(database, expiry.delete_old_acts, await ago(days.acts))
    quiet_since, empty_since = await ago(days.guests), await ago(days.empty_tables)
    async for player_id in _each(database, expiry.quiet_guests, quiet_since):
        await _in_steps(database, expiry.expire_guest, player_id, quiet_since, now, in_use, features.erase)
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


def start_packing(services: Services) -> None:
    """Every node of a cluster may run this. After an upgrade it has all the earlier games to do."""

    async def pack() -> None:
        if not (waiting := await services.database.read(packing.waiting)):
            return
        progress, done = Progress(f"Packing the logs of {waiting:,} games", waiting), 0
        while (finished := await services.database.write(packing.pack_some)) is not None:
            if waiting >= _MANY_LOGS:
                progress.reach(done := done + finished)
            await services.clock.sleep(_BETWEEN_PACKS_SECONDS)
        progress.finish()

    services.background.every(_PACK_EVERY_SECONDS, pack, first_after=1)


def start_restocking(services: Services) -> None:
    """Every node of a cluster may run this. At worst there is a deal or two more than is needed."""

    async def restock() -> None:
        while await restock_one(services):
            await services.clock.sleep(_BETWEEN_DEALS_SECONDS)

    # A server that runs for a moment spends nothing on this: an empty stock only costs a short search.
    services.background.every(20, restock, first_after=120)


async def restock_one(services: Services) -> bool:
    """Look for one deal of the game that is shortest of some grade. False if there are enough."""
    stock = await services.database.read(deals.stock)
    fewest = {game: min(stock[game, grade] for grade in coach.GRADES) for game in GAMES}
    game = min(fewest, key=fewest.__getitem__)
    if fewest[game] >= deals.DEALS_A_GRADE:
        return False
    if not services.searches.has_own_work:
        deal, grade = await services.searches.run(
            coach.secret_deal, GAMES[game], services.secret_deals.shuffler()
        )
        assert grade
        await services.database.write(deals.add, game, grade, deal)
    return True
