"""Levels and runs that a device has played. Stars and points come only from replaying them."""

import asyncio
from collections.abc import Callable
from hashlib import sha256
from typing import Annotated

import orjson
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from khufu.coach import journey
from khufu.coach.challenges import goal_hint
from khufu.engine import (
    LAST_DEAL,
    Deal,
    IllegalMoveError,
    MalformedMoveError,
    Message,
    Rules,
    View,
    message_of,
)
from khufu.engine.levels import Level
from khufu.engine.runs import Challenge, Goal, Run
from khufu.live import limits, refusals
from khufu.live.incoming import House
from khufu.services.context import Services
from khufu.services.identity import Viewer, counting_new_guest
from khufu.store import daily_deals, players, runs
from khufu.tables.refusal import RefusalError
from khufu.tables.views import Json

ALLOWANCE = 3
"""The deals that a run without a goal has."""
MOST_BOARDS = 100

DealNumber = Annotated[int, Field(ge=1, le=LAST_DEAL)]
Moves = list[Annotated[str, Field(max_length=20)]]


class _Sent(BaseModel):
    model_config = ConfigDict(strict=True)


class _Played(_Sent):
    owner: str
    boards: Annotated[list[Moves], Field(min_length=1, max_length=MOST_BOARDS)]
    assisted: bool


class PlayedLevel(_Played):
    level: int | Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$")]
    """A number of the Journey, or the day of a daily challenge."""


class PlayedRun(_Played):
    game: str
    house: House = {}
    deals: Annotated[list[DealNumber], Field(min_length=1, max_length=MOST_BOARDS)]


class HintAsked(BaseModel):
    """One board, and the goal of its run."""

    game: str
    house: House = {}
    deal: DealNumber
    moves: Moves
    goal: Goal | None = None


async def keep_level(services: Services, viewer: Viewer, played: PlayedLevel) -> Json:
    await services.limits.spend(limits.RUNS, viewer.address)
    level = await _level(services, played.level)
    run = await _replayed(level, played.boards)
    if not (stars := level.stars(run, assisted=played.assisted)):
        raise RefusalError("not_over", Message("These moves do not meet the level’s goal."))
    await _keep(services, viewer, runs.keep_level, played, {"level": str(played.level), "stars": stars})
    return {"stars": stars}


async def keep_run(services: Services, viewer: Viewer, played: PlayedRun) -> Json:
    rules = Rules.named(played.game, **played.house)
    await services.limits.spend(limits.RUNS, viewer.address)
    challenge = Challenge(rules, tuple(map(Deal.numbered, played.deals)), ALLOWANCE, None)
    tally = (await _replayed(challenge, played.boards)).tally
    figures = {"points": tally.points, "boards": tally.boards}
    house, deals = _text(rules.house_rules), _text(played.deals)
    key = sha256(f"{rules.game} {house} {deals}".encode()).hexdigest()[:24]
    row = {"key": key, "game": rules.game, "house": house, "deals": deals, **figures}
    await _keep(services, viewer, runs.keep_run, played, row)
    return figures


async def hint(services: Services, viewer: Viewer, asked: HintAsked) -> Json:
    rules = Rules.named(asked.game, **asked.house)
    if not services.searches.ready:
        return {"ready": False}
    await services.limits.spend_search(viewer.player_id, viewer.address)
    run = await _replayed(Challenge(rules, (Deal.numbered(asked.deal),), 1, None), [asked.moves])
    found = await services.searches.run(goal_hint, View.of(run.position), asked.goal)
    return {"ready": True, "move": found.move and str(found.move), "reason": found.reason}


async def _level(services: Services, name: int | str) -> Level:
    if isinstance(name, str):
        if stored := await services.database.read(daily_deals.stored_challenge, name):
            return Level.from_json(stored)
    elif level := journey.level(name):
        return level
    raise RefusalError("not_found", Message("There is no such level."))


async def _replayed(challenge: Challenge, boards: list[list[str]]) -> Run:
    try:
        return await asyncio.to_thread(challenge.replay, boards)
    except MalformedMoveError as error:
        raise RefusalError("malformed", message_of(error)) from None
    except IllegalMoveError as error:
        raise RefusalError("illegal", message_of(error)) from None


async def _keep(
    services: Services,
    viewer: Viewer,
    keep: Callable[[Connection, runs.Row], None],
    played: _Played,
    row: runs.Row,
) -> None:
    now = services.clock.now()
    shared = {"player_id": viewer.player_id, "assisted": played.assisted, "moves": _text(played.boards)}

    def write(connection: Connection) -> None:
        # Otherwise a result that overlapped the account's deletion would be left behind.
        if viewer.username and not players.valid_sessions(connection, [viewer.session]):
            raise refusals.signed_out()
        keep(connection, row | shared | {"ended_at": now})
        players.note_activity(connection, viewer.player_id, now)

    async with counting_new_guest(services, viewer):
        await services.database.write(write)


def _text(value: object) -> str:
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS).decode()
