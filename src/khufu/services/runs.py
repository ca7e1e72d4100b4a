"""Levels, and the results of levels and runs that a client sends whole instead of as logs."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from khufu.coach.dealing import journey
from khufu.engine import LAST_DEAL, Deal, Message, Rules
from khufu.engine.runs import ALLOWANCE, MOST_BOARDS, Level, Run, RunTerms
from khufu.live import limits, refusals
from khufu.live.incoming import House, MoveText
from khufu.services.context import Services
from khufu.services.identity import Viewer, counting_new_guest
from khufu.store import daily_deals, players, runs
from khufu.tables.model import Terms
from khufu.tables.refusal import RefusalError
from khufu.tables.tries import not_the_levels
from khufu.tables.views import Json

DealNumber = Annotated[int, Field(ge=1, le=LAST_DEAL)]
LevelName = int | Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$")]
"""A number of the Journey, or the day of a daily challenge."""


class _Played(BaseModel):
    model_config = ConfigDict(strict=True)

    owner: str
    boards: Annotated[list[list[MoveText]], Field(min_length=1, max_length=MOST_BOARDS)]
    assisted: bool


class PlayedLevel(_Played):
    level: LevelName


class PlayedRun(_Played):
    game: str
    house: House = {}
    deals: Annotated[list[DealNumber], Field(min_length=1, max_length=MOST_BOARDS)]


def find_level(connection: Connection, name: int | str) -> Level | None:
    if isinstance(name, int):
        return journey.level(name)
    stored = daily_deals.stored_challenge(connection, name)
    return Level.from_json(stored) if stored else None


def terms_for(connection: Connection, name: int | str | None, rules: Rules) -> Terms:
    """Of a try under these rules at this level, or without one at a run for points."""
    if name is None:
        return Terms()
    level = _level(connection, name)
    if rules != level.rules:
        raise not_the_levels()
    numbers = tuple(deal.number for deal in level.deals if deal.number)
    return Terms(name, numbers, level.allowance, level.goal, level.par)


async def keep_level(services: Services, viewer: Viewer, played: PlayedLevel) -> Json:
    await services.limits.spend(limits.RUNS, viewer.address)
    level = await services.database.read(_level, played.level)
    if not (stars := level.stars(await _replayed(level, played), assisted=played.assisted)):
        raise RefusalError("not_over", Message("These moves do not meet the level’s goal."))
    await _keep(services, viewer, played, partial(runs.keep_level, level=played.level, stars=stars))
    return {"stars": stars}


async def keep_run(services: Services, viewer: Viewer, played: PlayedRun) -> Json:
    rules = Rules.named(played.game, **played.house)
    await services.limits.spend(limits.RUNS, viewer.address)
    challenge = RunTerms(rules, tuple(map(Deal.numbered, played.deals)), ALLOWANCE, None)
    tally = (await _replayed(challenge, played)).tally
    await _keep(
        services, viewer, played, partial(runs.keep_run, rules=rules, deals=played.deals, tally=tally)
    )
    return {"points": tally.points, "boards": tally.boards}


def _level(connection: Connection, name: int | str) -> Level:
    if level := find_level(connection, name):
        return level
    raise RefusalError("not_found", Message("There is no such level."))


async def _replayed(challenge: RunTerms, played: _Played) -> Run:
    with refusals.of_bad_moves():
        return await asyncio.to_thread(challenge.replay, played.boards)


async def _keep(
    services: Services, viewer: Viewer, played: _Played, keep: Callable[[Connection, runs.Finish], None]
) -> None:
    finish = runs.Finish(viewer.player_id, played.boards, played.assisted, services.clock.now())

    def write(connection: Connection) -> None:
        # Otherwise a result that overlapped the account's deletion would be left behind.
        if viewer.username and not players.valid_sessions(connection, [viewer.session]):
            raise refusals.signed_out()
        keep(connection, finish)
        players.note_activity(connection, viewer.player_id, finish.at)

    async with counting_new_guest(services, viewer):
        await services.database.write(write)
