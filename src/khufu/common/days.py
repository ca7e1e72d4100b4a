"""A day is the player's own calendar day, so two or three are under way in the world at once."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

HOUR = 3_600_000
DAY = 24 * HOUR
"""In milliseconds, as all times are."""
ONE_DAY = timedelta(days=1)
FIRST_ZONE, LAST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))
"""Where a day begins first, and where it ends last."""

_zone_names = cache(available_timezones)


def zone_in(text: str) -> tzinfo:
    """From a name, the minutes ahead of UTC, or both: `America/Los_Angeles:-480`. Anything else is UTC.

    The name knows when the clocks change. The minutes serve where this machine does not know the name.
    """
    name, _, minutes = text.partition(":")
    if name and name in _zone_names():
        return ZoneInfo(name)
    if re.fullmatch(r"-?[0-9]{1,3}", minutes):
        ahead = timedelta(minutes=int(minutes))
        if LAST_ZONE.utcoffset(None) <= ahead <= FIRST_ZONE.utcoffset(None):
            return timezone(ahead)
    return UTC


def day_of(now: int, zone: tzinfo) -> date:
    return datetime.fromtimestamp(now / 1000, zone).date()


def end_of(day: date, zone: tzinfo) -> int:
    return int(datetime.combine(day + ONE_DAY, time(), zone).timestamp() * 1000)


def under_way(now: int) -> list[date]:
    """Each day that is today somewhere, earliest first."""
    return sorted({day_of(now, zone) for zone in (LAST_ZONE, UTC, FIRST_ZONE)})
