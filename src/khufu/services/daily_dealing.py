"""What a day holds: its deals, the marks to beat on them, and its challenge.

Each is made when it is first wanted, and whichever node stores one first settles it for all.
"""

import secrets
from datetime import date

from khufu.coach.dealing.level_making import daily_level
from khufu.coach.dealing.marks import marks_for
from khufu.engine import DAILY_GAMES, GAMES, Deal
from khufu.services import dealing
from khufu.services.context import Services
from khufu.store import daily_deals
from khufu.tables.views import Json


async def new_deal(services: Services, day: date, game: str) -> Deal:
    found = await dealing.secret_deal(services, GAMES[game], "winnable")
    return await services.database.write(daily_deals.settle_deal, str(day), game, found)


async def set_marks(services: Services, day: date, game: str, deal: Deal) -> None:
    marks = await services.searches.run(marks_for, GAMES[game], deal)
    await services.database.write(daily_deals.keep_marks, str(day), game, marks._asdict())


async def new_challenge(services: Services, day: date) -> Json:
    level = await services.searches.run(daily_level, secrets.randbits(63))
    return await services.database.write(daily_deals.settle_challenge, str(day), level.to_json())


async def prepare_one(services: Services, day: date) -> bool:
    """Make the next thing that the day lacks, so that its first player finds it all. False if it has all."""
    read = services.database.read
    for game in DAILY_GAMES:
        if not await read(daily_deals.stored_marks, str(day), game):
            deal = await read(daily_deals.stored_deal, str(day), game) or await new_deal(services, day, game)
            await set_marks(services, day, game, deal)
            return True
    if await read(daily_deals.stored_challenge, str(day)):
        return False
    await new_challenge(services, day)
    return True
