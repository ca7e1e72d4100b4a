"""Keeps the pool of winnable secret deals full, a deal at a time and only while nobody needs the solver."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from khufu import coach
from khufu.engine import GAMES
from khufu.store import deal_pool
from khufu.store.errors import StorageError
from khufu.tables.commands import RefusalError
from khufu.web.context import Services

_log = logging.getLogger("khufu")

# A server that runs for a moment spends nothing on this: an empty pool only costs a short search.
_FIRST_AFTER_SECONDS = 120
_BETWEEN_DEALS_SECONDS = 2
_WHEN_FULL_SECONDS = 20
_AFTER_A_FAULT_SECONDS = 600


@asynccontextmanager
async def restocking(app: FastAPI) -> AsyncIterator[None]:
    """Every node of a cluster may run this. At worst the pool holds a deal or two more than it needs."""
    task = asyncio.create_task(_keep_stocked(app.state.services))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def restock_one(services: Services) -> bool:
    """Look for one deal of the game that is shortest of some grade. False if the pool is full."""
    stock = await services.database.read(deal_pool.stock)
    fewest = {game: min(stock[game, grade] for grade in coach.GRADES) for game in GAMES}
    game = min(fewest, key=fewest.__getitem__)
    if fewest[game] >= deal_pool.DEALS_A_GRADE:
        return False
    if services.thinking.idle:
        deal, grade = await services.thinking.run(coach.secret_deal, GAMES[game])
        assert grade
        await services.database.write(deal_pool.add, game, grade, deal)
    return True


async def _keep_stocked(services: Services) -> None:
    pause = _FIRST_AFTER_SECONDS
    while True:
        await asyncio.sleep(pause)
        try:
            pause = _BETWEEN_DEALS_SECONDS if await restock_one(services) else _WHEN_FULL_SECONDS
        except (RefusalError, StorageError):
            # Players meet these faults too, and they are logged there.
            pause = _WHEN_FULL_SECONDS
        except Exception:
            _log.exception("The pool of winnable deals could not be refilled")
            pause = _AFTER_A_FAULT_SECONDS
