"""Keeps each day's figures up to date, so that the admin's page only has to read them."""

from khufu.services.context import Services
from khufu.store import activity
from khufu.store.activity import DAY

DAYS_COUNTED = 30
_OPEN_FOR = 2 * DAY
"""A day is counted again for this long from its start, since devices hand in games late."""


def start(services: Services) -> None:
    """Every node of a cluster may run this."""
    services.background.every(3_600, lambda: count_open_days(services), first_after=60)


async def count_open_days(services: Services) -> None:
    """Today's first."""
    now, database = services.clock.now(), services.database
    for day in reversed(await database.read(activity.days, now // DAY - DAYS_COUNTED + 1, now // DAY)):
        # A count from the future was made while the clock was wrong.
        if not day.day * DAY + _OPEN_FOR <= day.counted_at <= now:
            await database.write(activity.keep, await database.read(activity.count, day.day, now))
