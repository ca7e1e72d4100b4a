"""The results of levels and runs that a client sends whole, instead of as logs."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common import limits, refusals
from khufu.common.asked import House, MoveText, Strict
from khufu.common.refusals import RefusalError
from khufu.engine import LAST_DEAL, Deal, Message, Rules
from khufu.engine.runs import ALLOWANCE, MOST_BOARDS, Run, RunTerms
from khufu.features import solo
from khufu.features.solo import LevelName, required_level
from khufu.server.identity import Viewer
from khufu.server.services import Services, counting_new_guest
from khufu.store import players

DealNumber = Annotated[int, Field(ge=1, le=LAST_DEAL)]


class _Played(Strict):
    owner: str
    boards: Annotated[list[list[MoveText]], Field(min_length=1, max_length=MOST_BOARDS)]
    assisted: bool


class PlayedLevel(_Played):
    level: LevelName


class PlayedRun(_Played):
    game: str
    house: House
    deals: Annotated[list[DealNumber], Field(min_length=1, max_length=MOST_BOARDS)]


class KeptLevel(TypedDict):
    stars: int


class KeptRun(TypedDict):
    points: int
    boards: int


async def keep_level(services: Services, viewer: Viewer, played: PlayedLevel) -> KeptLevel:
    await services.limits.spend(limits.RUNS, viewer.address)
    level = await services.database.read(required_level, played.level)
    if not (stars := level.stars(await _replayed(level, played), assisted=played.assisted)):
        raise RefusalError("not_over", Message("These moves do not meet the level’s goal."))
    await _keep(services, viewer, played, partial(solo.keep_level, level=played.level, stars=stars))
    return {"stars": stars}


async def keep_run(services: Services, viewer: Viewer, played: PlayedRun) -> KeptRun:
    rules = Rules.named(played.game, **played.house)
    await services.limits.spend(limits.RUNS, viewer.address)
    terms = RunTerms(rules, tuple(map(Deal.numbered, played.deals)), ALLOWANCE, None)
    tally = (await _replayed(terms, played)).tally
    await _keep(
        services, viewer, played, partial(solo.keep_run, rules=rules, deals=played.deals, tally=tally)
    )
    return {"points": tally.points, "boards": tally.boards}


async def _replayed(terms: RunTerms, played: _Played) -> Run:
    with refusals.of_bad_moves():
        return await asyncio.to_thread(terms.replay, played.boards)


async def _keep(
    services: Services, viewer: Viewer, played: _Played, keep: Callable[[Connection, solo.Finish], None]
) -> None:
    finish = solo.Finish(viewer.player_id, played.boards, played.assisted, services.clock.now())

    def write(connection: Connection) -> None:
        # Otherwise a result that overlapped the account's deletion would be left behind.
        if viewer.username and not players.valid_sessions(connection, [viewer.session]):
            raise refusals.signed_out()
        keep(connection, finish)
        players.note_activity(connection, viewer.player_id, finish.at)

    async with counting_new_guest(services, viewer):
        await services.database.write(write)
