"""What a day holds: its deals, the marks to beat on them, and its level.

Each is made when it is first wanted, and whichever node stores one first settles it for all.
"""

import secrets
from datetime import date

import orjson
from sqlalchemy import Connection, func, select, update

from khufu.coach.dealing.level_making import daily_level
from khufu.coach.dealing.marks import marks_for
from khufu.common import Json, days
from khufu.engine import DAILY_GAMES, GAMES, Deal
from khufu.features import solo
from khufu.server import dealing
from khufu.server.services import Services
from khufu.store.database import upsert
from khufu.store.schema import daily_deals, daily_levels

_BETWEEN_DEALS_SECONDS = 2


async def new_deal(services: Services, day: date, game: str) -> Deal:
    found = await dealing.secret_deal(services, GAMES[game], "winnable")
    return await services.database.write(settle_deal, str(day), game, found)


async def set_marks(services: Services, day: date, game: str, deal: Deal) -> None:
    marks = await services.searches.run(marks_for, GAMES[game], deal)
    await services.database.write(keep_marks, str(day), game, marks._asdict())


async def new_level(services: Services, day: date) -> Json:
    level = await services.searches.run(daily_level, secrets.randbits(63))
    return await services.database.write(settle_level, str(day), level.to_json())


async def prepare_one(services: Services, day: date) -> bool:
    """Make the next thing that the day lacks, so that its first player finds it all. False if it has all."""
    read = services.database.read
    for game in DAILY_GAMES:
        if not await read(stored_marks, str(day), game):
            deal = await read(stored_deal, str(day), game) or await new_deal(services, day, game)
            await set_marks(services, day, game, deal)
            return True
    if await read(solo.stored_daily_level, str(day)):
        return False
    await new_level(services, day)
    return True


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
    marks = connection.scalar(select(daily_deals.c.marks).filter_by(day=day, game=game))
    return orjson.loads(marks) if marks else None


def keep_marks(connection: Connection, day: str, game: str, marks: Json) -> None:
    unmarked = update(daily_deals).filter_by(day=day, game=game, marks=None)
    connection.execute(unmarked.values(marks=orjson.dumps(marks).decode()))


def settle_level(connection: Connection, day: str, offered: Json) -> Json:
    """As `settle_deal`."""
    row = {"day": day, "level": orjson.dumps(offered).decode()}
    connection.execute(upsert(connection, daily_levels).values(row).on_conflict_do_nothing())
    return solo.stored_daily_level(connection, day) or offered


def start_preparing(services: Services) -> None:
    """Its searches take turns with those of visitors."""

    async def prepare() -> None:
        for day in days.under_way(services.clock.now()):
            while not services.searches.has_own_work and await prepare_one(services, day):
                await services.clock.sleep(_BETWEEN_DEALS_SECONDS)

    services.background.every(20, prepare, first_after=110)
