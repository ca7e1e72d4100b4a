"""What a device, or another client, exchanges with the server about the games that it plays alone."""

from typing import Annotated, Any, TypedDict

from fastapi import APIRouter, Query, Request
from pydantic import Field
from sqlalchemy import Connection

from khufu.common import Json, limits, refusals
from khufu.common.asked import ChosenRules, House, Strict
from khufu.engine import Deal, Rules
from khufu.features.solo import games
from khufu.features.solo.games import heads, own_log
from khufu.features.solo.records import records_of
from khufu.features.solo.uploads import Time, Upload
from khufu.server import dealing
from khufu.server.http import cookies
from khufu.server.http.dependencies import AnyViewer, AppServices, CurrentViewer
from khufu.server.identity import ANY_GUEST
from khufu.server.pages.wording import said
from khufu.store.deals import numbers_played
from khufu.tables.log.device_types import GameHead, GameLog, Records, UploadAnswer
from khufu.tables.model import DealChoice

router = APIRouter()


class UploadAnswers(TypedDict):
    games: list[UploadAnswer]


class LogsAnswer(TypedDict):
    owner: str
    guest_stays: bool
    games: list[GameHead]
    records: Records


class LogAnswer(TypedDict):
    owner: str
    now: int
    game: GameLog


class DealAnswer(TypedDict):
    deal: int
    winnable: bool


class PlayedDealsAnswer(TypedDict):
    deals: list[int]


class DealAsked(Strict):
    game: str
    house: House
    kind: DealChoice | None = None


class NewGame(ChosenRules):
    deal: int | Annotated[str, Field(max_length=4000)] | None = None


class Batch(Strict):
    """Each game is checked by itself, so that a bad one holds up no other."""

    owner: str
    now: Time
    games: Annotated[list[Any], Field(max_length=limits.GAMES_AN_UPLOAD)]


@router.post("/api/logs", response_model=None)
async def upload(
    request: Request, batch: Batch, viewer: CurrentViewer, services: AppServices
) -> UploadAnswers:
    # A browser that keeps no cookie would make a new guest with each upload.
    if batch.owner not in (viewer.owner, ANY_GUEST) or not cookies.sent_token(request):
        raise refusals.signed_out()
    answers: UploadAnswers = {"games": await Upload(services, viewer, batch.now).store(batch.games)}
    return said(answers, viewer.language)


@router.get("/api/logs", response_model=None)
async def games_in_progress(viewer: AnyViewer, services: AppServices) -> LogsAnswer:
    def read(connection: Connection) -> LogsAnswer:
        return {
            "owner": viewer.owner,
            "guest_stays": viewer.guest_stays,
            "games": heads(connection, viewer.player_id),
            "records": records_of(connection, viewer.player_id, services.clock.now()),
        }

    return await services.database.read(read)


@router.get("/api/logs/{code}", response_model=None)
async def one_log(code: str, viewer: CurrentViewer, services: AppServices) -> LogAnswer:
    now = services.clock.now()
    log = await services.database.read(own_log, viewer.player_id, code, now)
    return {"owner": viewer.owner, "now": now, "game": log}


@router.post("/api/deals", response_model=None)
async def choose(asked: DealAsked, viewer: CurrentViewer, services: AppServices) -> DealAnswer:
    rules = Rules.named(asked.game, **asked.house)
    choice = asked.kind or dealing.choice_of(viewer.preferences, rules)
    if dealing.needs_search(rules, choice):
        await services.limits.spend_search(viewer.player_id, viewer.address)
    deal = await dealing.numbered_deal(services, rules, choice, viewer.player_id)
    assert deal.number
    return {"deal": deal.number, "winnable": choice != "any"}


@router.get("/api/deals/played", response_model=None)
async def played(game: str, viewer: CurrentViewer, services: AppServices) -> PlayedDealsAnswer:
    numbers = await services.database.read(numbers_played, viewer.player_id, Rules.named(game).game)
    return {"deals": sorted(numbers)}


@router.post("/api/games")
async def start_game(asked: NewGame, viewer: CurrentViewer, services: AppServices) -> Json:
    deal = None if asked.deal is None else Deal.parse(str(asked.deal), asked.rules)
    live = await games.start_game(services, viewer, asked.rules, deal)
    return said({**live.view_for(viewer.player_id, viewer.language)}, viewer.language)


@router.get("/api/games/unfinished")
async def unfinished_games(
    viewer: CurrentViewer, services: AppServices, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> Json:
    return said(await services.database.read(games.unfinished, viewer.player_id, skip), viewer.language)
