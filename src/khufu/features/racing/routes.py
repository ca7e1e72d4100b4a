"""Race now and ratings. docs/racing.md describes the requests."""

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from khufu.common import Json
from khufu.common.asked import Strict
from khufu.common.refusals import not_signed_in
from khufu.features.racing import leaderboard, race_now
from khufu.features.racing.ratings import awaits_result, set_listed
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.pages.render import render

router = APIRouter()


class Listing(Strict):
    listed: bool


@router.api_route("/race", methods=["GET", "HEAD"])
async def page(request: Request, viewer: CurrentViewer, services: AppServices) -> Response:
    def read(connection: Connection) -> Json:
        return {
            "rating": leaderboard.rating_json(connection, viewer.player_id, latest=1),
            **services.features.panels_on(connection, "race", viewer.player_id, services.clock.now()),
            "awaits_result": awaits_result(connection, viewer.player_id),
        }

    shown = await services.database.read(read) | await leaders(viewer, services)
    return render(request, viewer, "racing/page.html", rules=race_now.SETTINGS.rules, **shown)


@router.post("/api/race")
async def take_seat(viewer: CurrentViewer, services: AppServices) -> Json:
    return {"code": await race_now.take_seat(services, viewer)}


@router.get("/api/rating")
async def rating(viewer: CurrentViewer, services: AppServices) -> Json:
    return await services.database.read(leaderboard.rating_json, viewer.player_id)


@router.patch("/api/rating", status_code=204)
async def choose_listing(asked: Listing, viewer: CurrentViewer, services: AppServices) -> None:
    if viewer.username is None:
        raise not_signed_in()
    await services.database.write(set_listed, viewer.player_id, asked.listed)


@router.get("/api/rating/leaders")
async def leaders(viewer: CurrentViewer, services: AppServices) -> Json:
    return {"leaders": await leaderboard.leaders_json(services, viewer.player_id)}
