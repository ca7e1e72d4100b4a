"""How the server is doing, for its admin."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection

from khufu.services.context import Services
from khufu.services.jobs.counting import DAYS_COUNTED, count_open_days
from khufu.store import activity, upkeep
from khufu.store.activity import DAY, Day
from khufu.version import VERSION

_ERRORS_KEPT = 20
_WAIT_FOR_COUNT_SECONDS = 0.2


class Error(NamedTuple):
    at: int
    text: str


class RecentErrors(logging.Handler):
    """This node's, in memory: the database may be what is failing."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.latest: deque[Error] = deque(maxlen=_ERRORS_KEPT)

    def emit(self, record: logging.LogRecord) -> None:
        # An exception's own words may quote a player.
        kind = record.exc_info and record.exc_info[0]
        text = record.getMessage().strip() + (f" ({kind.__name__})" if kind else "")
        self.latest.appendleft(Error(int(record.created * 1000), text))


RECENT_ERRORS = RecentErrors()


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
            VERSION, days, upkeep.size_in_bytes(connection), upkeep.last_backup_at(connection), errors
        )

    return await services.database.read(read)
