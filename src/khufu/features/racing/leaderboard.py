"""A player's rating and the leaderboard, as pages and the API show them."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.features.racing import ratings
from khufu.server.services import Services

_LEADERS = 20


class RatingChange(TypedDict):
    code: str
    round: int
    at: int
    rating: int
    provisional: bool
    change: int


class RatingAnswer(TypedDict):
    rating: int
    provisional: bool
    races: int
    listed: bool
    changes: list[RatingChange]


class RatedLeader(TypedDict):
    place: int
    name: str
    rating: int
    races: int
    you: bool


def rating_json(connection: Connection, player_id: str, latest: int | None = 100) -> RatingAnswer:
    """`changes` are the latest of the ledger, oldest first."""
    rating, races, listed = ratings.rating_of(connection, player_id)
    return {
        "rating": rating.shown,
        "provisional": rating.provisional,
        "races": races,
        "listed": listed,
        "changes": [
            {
                "code": code,
                "round": number,
                "at": at,
                "rating": after.shown,
                "provisional": after.provisional,
                "change": change,
            }
            for code, number, at, after, change in ratings.changes_of(connection, player_id, latest)
        ],
    }


async def leaders(services: Services) -> list[ratings.Leader]:
    if not services.policy.public_leaderboards:
        return []
    return await services.database.read(ratings.best_listed, _LEADERS, services.clock.now())


async def leaders_json(services: Services, player_id: str) -> list[RatedLeader]:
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
