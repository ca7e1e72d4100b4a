"""Race now and ratings. docs/racing.md describes the requests."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict
from sqlalchemy import Connection

from khufu.live.refusals import not_signed_in
from khufu.services import challenges, crowds, race_now, ratings
from khufu.store.ratings import awaits_result, set_listed
from khufu.tables.views import Json
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.render.pages import render

router = APIRouter()


class Listing(BaseModel):
    model_config = ConfigDict(strict=True)

    listed: bool


@router.api_route("/race", methods=["GET", "HEAD"])
async def page(request: Request, viewer: CurrentViewer, services: AppServices) -> Response:
    def read(connection: Connection) -> Json:
        return {
            "rating": ratings.rating_json(connection, viewer.player_id, latest=1),
            "events": crowds.listed_json(connection, viewer.player_id),
            "sent": challenges.sent_json(connection, viewer.player_id),
            "received": challenges.received_json(connection, viewer.player_id, services.clock.now()),
            "awaits_result": awaits_result(connection, viewer.player_id),
        }

    shown = await services.database.read(read) | await leaders(viewer, services)
    return render(request, viewer, "race.html", rules=race_now.SETTINGS.rules, **shown)


@router.post("/api/race")
async def take_seat(viewer: CurrentViewer, services: AppServices) -> Json:
    return {"code": await race_now.take_seat(services, viewer)}


@router.get("/api/rating")
async def rating(viewer: CurrentViewer, services: AppServices) -> Json:
    return await services.database.read(ratings.rating_json, viewer.player_id)


@router.patch("/api/rating", status_code=204)
async def choose_listing(asked: Listing, viewer: CurrentViewer, services: AppServices) -> None:
    if viewer.username is None:
        raise not_signed_in()
    await services.database.write(set_listed, viewer.player_id, asked.listed)


@router.get("/api/rating/leaders")
async def leaders(viewer: CurrentViewer, services: AppServices) -> Json:
    return {"leaders": await ratings.leaders_json(services, viewer.player_id)}
