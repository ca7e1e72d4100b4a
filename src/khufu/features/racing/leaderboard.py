"""A player's rating and the leaderboard, as pages and the API show them."""

from sqlalchemy import Connection

from khufu.common import Json
from khufu.features.racing import ratings
from khufu.server.services import Services

_LEADERS = 20


def rating_json(connection: Connection, player_id: str, latest: int | None = 100) -> Json:
    """`changes` are the latest of the ledger, oldest first."""
    rating, races, listed = ratings.rating_of(connection, player_id)
    changes = [
        change._asdict() | {"rating": change.rating.shown, "provisional": change.rating.provisional}
        for change in ratings.changes_of(connection, player_id, latest)
    ]
    figures = {"rating": rating.shown, "provisional": rating.provisional, "races": races}
    return figures | {"listed": listed, "changes": changes}


async def leaders(services: Services) -> list[ratings.Leader]:
    if not services.policy.public_leaderboards:
        return []
    return await services.database.read(ratings.best_listed, _LEADERS, services.clock.now())


async def leaders_json(services: Services, player_id: str) -> list[Json]:
    best = await leaders(services)
    shown = [leader.rating.shown for leader in best]
    return [
        {
            "place": 1 + shown.index(leader.rating.shown),
            "name": leader.name,
            "rating": leader.rating.shown,
            "races": leader.races,
            "you": leader.player_id == player_id,
        }
        for leader in best
    ]
