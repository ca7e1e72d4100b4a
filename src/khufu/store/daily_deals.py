"""Each day's deals, marks and challenge. A day is written `2026-03-01`."""

from typing import Any

import orjson
from sqlalchemy import Connection, func, select, update

from khufu.engine import Deal
from khufu.store.database import upsert
from khufu.store.schema import daily_challenges, daily_deals

Json = dict[str, Any]


def stored_deal(connection: Connection, day: str, game: str) -> Deal | None:
    cards = connection.scalar(select(daily_deals.c.cards).filter_by(day=day, game=game))
    return Deal.parse(cards) if cards else None


def dealt_on(connection: Connection, deal: Deal, since: str) -> str | None:
    """The latest day, from that day on, that has these cards."""
    day = daily_deals.c.day
    latest: str | None = connection.scalar(
        select(func.max(day)).where(daily_deals.c.cards == str(deal), day >= since)
    )
    return latest


def settle_deal(connection: Connection, day: str, game: str, offered: Deal) -> Deal:
    """The day's deal: the one offered, unless another was stored first."""
    row = {"day": day, "game": game, "cards": str(offered)}
    connection.execute(upsert(connection, daily_deals).values(row).on_conflict_do_nothing())
    return stored_deal(connection, day, game) or offered


def stored_marks(connection: Connection, day: str, game: str) -> Json | None:
    return _decoded(connection.scalar(select(daily_deals.c.marks).filter_by(day=day, game=game)))


def keep_marks(connection: Connection, day: str, game: str, marks: Json) -> None:
    unmarked = update(daily_deals).filter_by(day=day, game=game, marks=None)
    connection.execute(unmarked.values(marks=orjson.dumps(marks).decode()))


def stored_challenge(connection: Connection, day: str) -> Json | None:
    return _decoded(connection.scalar(select(daily_challenges.c.level).filter_by(day=day)))


def settle_challenge(connection: Connection, day: str, offered: Json) -> Json:
    """As `settle_deal`."""
    row = {"day": day, "level": orjson.dumps(offered).decode()}
    connection.execute(upsert(connection, daily_challenges).values(row).on_conflict_do_nothing())
    return stored_challenge(connection, day) or offered


def _decoded(text: str | None) -> Json | None:
    return orjson.loads(text) if text else None
