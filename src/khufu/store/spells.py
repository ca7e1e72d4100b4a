"""The spells in which the clock was seen to run without a jump. Only time within them makes anything older.

A server that starts a year after it stopped cannot tell whether a year has passed or its clock is wrong. So
the gap between two spells is never counted, and a real one only makes things expire that much later.
"""

from itertools import pairwise

from sqlalchemy import Connection, delete, func, select, update

from khufu.common.days import DAY
from khufu.store.database import upsert
from khufu.store.schema import players, spells

LONGEST_PAUSE = 3 * DAY
"""A computer that was off for a weekend is believed."""


def note(connection: Connection, now: int, running_for: int) -> None:
    """`running_for` is how long this node has run since it last called, by its monotonic clock."""
    # The clock has been put back from these.
    connection.execute(delete(spells).where(spells.c.began_at > now))
    latest = connection.execute(select(spells).order_by(spells.c.began_at.desc()).limit(1)).first()
    began_at, seen_at = latest or _begin_first(connection, now)
    if now - seen_at <= running_for + LONGEST_PAUSE:
        connection.execute(update(spells).filter_by(began_at=began_at).values(seen_at=now))
    else:
        _add(connection, now, now)


def ago(connection: Connection, now: int, age: int) -> int:
    """The moment since which `age` has surely passed."""
    moment = now - age
    latest_first = connection.execute(select(spells).order_by(spells.c.began_at.desc()))
    for later, earlier in pairwise(latest_first.all()):
        if moment < later.began_at <= now:
            moment -= later.began_at - earlier.seen_at
    return moment


def _begin_first(connection: Connection, now: int) -> tuple[int, int]:
    """It covers all that the database holds already."""
    seen_at = connection.scalar(select(func.max(players.c.active_at))) or now
    _add(connection, 0, seen_at)
    return 0, seen_at


def _add(connection: Connection, began_at: int, seen_at: int) -> None:
    row = {"began_at": began_at, "seen_at": seen_at}
    connection.execute(upsert(connection, spells).values(row).on_conflict_do_nothing())
