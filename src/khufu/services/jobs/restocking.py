"""Prepares the day's deals and the stock of winnable secret ones, while nobody needs the solver."""

from khufu import coach
from khufu.engine import GAMES
from khufu.services import daily_dealing, days
from khufu.services.context import Services
from khufu.store import deal_pool

_BETWEEN_DEALS_SECONDS = 2


def start(services: Services) -> None:
    """Every node of a cluster may run this. At worst there is a deal or two more than is needed."""

    async def restock() -> None:
        while await _prepare_today(services) or await restock_one(services):
            await services.clock.sleep(_BETWEEN_DEALS_SECONDS)

    # A server that runs for a moment spends nothing on this: an empty stock only costs a short search.
    services.background.every(20, restock, first_after=120)


async def _prepare_today(services: Services) -> bool:
    for day in days.under_way(services.clock.now()):
        if services.searches.idle and await daily_dealing.prepare_one(services, day):
            return True
    return False


async def restock_one(services: Services) -> bool:
    """Look for one deal of the game that is shortest of some grade. False if there are enough."""
    stock = await services.database.read(deal_pool.stock)
    fewest = {game: min(stock[game, grade] for grade in coach.GRADES) for game in GAMES}
    game = min(fewest, key=fewest.__getitem__)
    if fewest[game] >= deal_pool.DEALS_A_GRADE:
        return False
    if services.searches.idle:
        deal, grade = await services.searches.run(
            coach.secret_deal, GAMES[game], services.secret_deals.shuffler()
        )
        assert grade
        await services.database.write(deal_pool.add, game, grade, deal)
    return True
