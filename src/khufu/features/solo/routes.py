"""What a device, or another client, exchanges with the server about the games that it plays alone."""

from typing import Annotated, Any

from fastapi import Query, Request
from pydantic import Field
from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common import limits, refusals
from khufu.common.asked import ChosenRules, House, Strict
from khufu.engine import Deal, Rules
from khufu.features.solo import games
from khufu.features.solo.games import heads, own_log
from khufu.features.solo.records import records_of
from khufu.features.solo.uploads import Time, Upload
from khufu.live.outgoing import ViewMessage
from khufu.server import dealing
from khufu.server.http import cookies
from khufu.server.http.dependencies import AnyViewer, AppServices, CurrentViewer
from khufu.server.http.routing import Router
from khufu.server.identity import ANY_GUEST
from khufu.store.deals import Attempt, first_attempts, numbers_played
from khufu.tables.log.device_types import GameHead, GameLog, Records, UploadAnswer
from khufu.tables.model import DealChoice

router = Router()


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
    attempts: list[Attempt]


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


@router.post("/api/logs")
async def upload(
    request: Request, batch: Batch, viewer: CurrentViewer, services: AppServices
) -> UploadAnswers:
    """Stores the actions of games played on a device, and gives an outcome for each game.

    A game is `{code, game, house, deal, run, after, actions}`. `code` is 24 hexadecimal digits of the
    device's choosing, and `after` is the id of the last action before these. `run` is `{level}` for a try,
    and otherwise null or absent. A puzzle also has `puzzle`, which is `{id, moves, right}`.
    """
    # A browser that keeps no cookie would make a new guest with each upload.
    if batch.owner not in (viewer.owner, ANY_GUEST) or not cookies.sent_token(request):
        raise refusals.signed_out()
    return {"games": await Upload(services, viewer, batch.now).store(batch.games)}


@router.get("/api/logs")
async def games_in_progress(viewer: AnyViewer, services: AppServices) -> LogsAnswer:
    """Lists your games and tries in progress, with your records."""

    def read(connection: Connection) -> LogsAnswer:
        return {
            "owner": viewer.owner,
            "guest_stays": viewer.guest_stays,
            "games": heads(connection, viewer.player_id),
            "records": records_of(connection, viewer.player_id, services.clock.now()),
        }

    return await services.database.read(read)


@router.get("/api/logs/{code}")
async def one_log(code: str, viewer: CurrentViewer, services: AppServices) -> LogAnswer:
    """Gives the whole log of one of your games."""
    now = services.clock.now()
    log = await services.database.read(own_log, viewer.player_id, code, now)
    return {"owner": viewer.owner, "now": now, "game": log}


@router.post("/api/deals")
async def choose(asked: DealAsked, viewer: CurrentViewer, services: AppServices) -> DealAnswer:
    """Chooses a deal's number, of the `kind` that you ask for.

    Without a `kind` it is the one that you have chosen, or else winnable where that needs no search.
    """
    rules = Rules.named(asked.game, **asked.house)
    choice = asked.kind or dealing.choice_of(viewer.preferences, rules)
    if dealing.needs_search(rules, choice):
        await services.limits.spend_search(viewer.player_id, viewer.address)
    deal = await dealing.numbered_deal(services, rules, choice, viewer.player_id)
    assert deal.number
    return {"deal": deal.number, "winnable": choice != "any"}


@router.get("/api/deals/played")
async def played(game: str, viewer: CurrentViewer, services: AppServices) -> PlayedDealsAnswer:
    """Lists the numbers of a game's deals that are not to be dealt to you again.

    `attempts` are your latest first games on a deal, each `won` only if that was without help.
    """
    asked = viewer.player_id, Rules.named(game).game

    def read(connection: Connection) -> PlayedDealsAnswer:
        numbers = numbers_played(connection, *asked)
        return {"deals": sorted(numbers), "attempts": first_attempts(connection, *asked)}

    return await services.database.read(read)


@router.post("/api/games")
async def start_game(asked: NewGame, viewer: CurrentViewer, services: AppServices) -> ViewMessage:
    """Starts a game alone, and gives its view. The game in progress is set aside, and can be resumed.

    `deal` is a number, or cards as text.
    """
    deal = None if asked.deal is None else Deal.parse(str(asked.deal), asked.rules)
    live = await games.start_game(services, viewer, asked.rules, deal)
    return live.view_for(viewer.player_id, viewer.language)


@router.get("/api/games/unfinished")
async def unfinished_games(
    viewer: CurrentViewer, services: AppServices, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> games.UnfinishedAnswer:
    """Lists your unfinished games, newest first, with 12 of those set aside.

    Unless `next` is null, `?skip=NEXT` gives more.
    """
    return await services.database.read(games.unfinished, viewer.player_id, skip)
