"""How the server is doing, for its admin."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection

from khufu.common.days import DAY
from khufu.features.moderation import activity
from khufu.features.moderation.activity import Day
from khufu.server.recent_errors import RECENT_ERRORS, Error
from khufu.server.services import Services
from khufu.store import backup
from khufu.version import VERSION

DAYS_COUNTED = 30
_OPEN_FOR = 2 * DAY
"""A day is counted again for this long from its start, since devices hand in games late."""
_WAIT_FOR_COUNT_SECONDS = 0.2


class Overview(NamedTuple):
    version: str
    days: list[Day]
    database_bytes: int
    backed_up_at: int | None
    errors: list[Error]


async def overview(services: Services) -> Overview:
    """A count that takes long goes on behind the page, and shows on the next."""
    counting = services.background.do(count_open_days(services))
    with suppress(TimeoutError):
        async with services.clock.timeout(_WAIT_FOR_COUNT_SECONDS):
            await asyncio.shield(counting)
    today, errors = services.clock.now() // DAY, list(RECENT_ERRORS.latest)

    def read(connection: Connection) -> Overview:
        days = activity.days(connection, today - DAYS_COUNTED + 1, today)
        return Overview(
            VERSION, days, backup.size_in_bytes(connection), backup.last_backup_at(connection), errors
        )

    return await services.database.read(read)


def start_counting(services: Services) -> None:
    """Every node of a cluster may run this."""
    services.background.every(3_600, lambda: count_open_days(services), first_after=60)


async def count_open_days(services: Services) -> None:
    """Today's first."""
    now, database = services.clock.now(), services.database
    for day in reversed(await database.read(activity.days, now // DAY - DAYS_COUNTED + 1, now // DAY)):
        # A count from the future was made while the clock was wrong.
        if not day.day * DAY + _OPEN_FOR <= day.counted_at <= now:
            await database.write(activity.keep, await database.read(activity.count, day.day, now))
