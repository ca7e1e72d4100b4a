"""Race now and ratings."""

from fastapi import Request, Response
from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common import Json
from khufu.common.asked import Strict
from khufu.common.refusals import no_such_game, not_signed_in
from khufu.engine import DEFAULT_GAME
from khufu.features.racing import leaderboard, race_now
from khufu.features.racing.ratings import awaits_result, set_listed
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.routing import Coded, Router
from khufu.server.pages.render import render

router = Router()


class Listing(Strict):
    listed: bool


class LeadersAnswer(TypedDict):
    leaders: list[leaderboard.RatedLeader]


@router.page("/race")
async def page(request: Request, viewer: CurrentViewer, services: AppServices) -> Response:
    """The page of Race now, with your rating and the leaderboard."""

    def read(connection: Connection) -> Json:
        return {
            "rating": leaderboard.rating_json(connection, viewer.player_id, latest=1),
            **services.features.panels_on(connection, "race", viewer, services.clock.now()),
            "awaits_result": awaits_result(connection, viewer.player_id),
        }

    shown: Json = {**await services.database.read(read), **await leaders(viewer, services)}
    return render(request, viewer, "racing/page.html", races=race_now.RACES, **shown)


@router.post("/api/race")
async def take_seat(viewer: CurrentViewer, services: AppServices, game: str = DEFAULT_GAME) -> Coded:
    """Seats you for a race, and gives the table's code. With a board in play, it is that one's.

    The `game` is `pyramid` or `pharaoh`.
    """
    if game not in race_now.RACES:
        raise no_such_game()
    return {"code": await race_now.take_seat(services, viewer, race_now.RACES[game])}


@router.get("/api/rating")
async def rating(viewer: CurrentViewer, services: AppServices) -> leaderboard.RatingAnswer:
    """Gives your rating, with its latest 100 changes, oldest first."""
    return await services.database.read(leaderboard.rating_json, viewer.player_id)


@router.patch("/api/rating", status_code=204)
async def choose_listing(asked: Listing, viewer: CurrentViewer, services: AppServices) -> None:
    """Puts your account on the leaderboard, or takes it off."""
    if viewer.username is None:
        raise not_signed_in()
    await services.database.write(set_listed, viewer.player_id, asked.listed)


@router.get("/api/rating/leaders")
async def leaders(viewer: CurrentViewer, services: AppServices) -> LeadersAnswer:
    """Gives the leaderboard of ratings."""
    return {"leaders": await leaderboard.leaders_json(services, viewer.player_id)}
