"""What a device exchanges with the server about the games that it plays alone."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from khufu.live import limits, refusals
from khufu.services import game_logs
from khufu.services.identity import ANY_GUEST
from khufu.services.uploads import Time, Upload
from khufu.tables.views import Json
from khufu.web.http import cookies
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.render.wording import said

router = APIRouter(prefix="/api/logs")


class Batch(BaseModel):
    """Each game is checked by itself, so that a bad one holds up no other."""

    model_config = ConfigDict(strict=True)

    owner: str
    now: Time
    games: Annotated[list[Any], Field(max_length=limits.GAMES_AN_UPLOAD)]


@router.post("")
async def upload(request: Request, batch: Batch, viewer: CurrentViewer, services: AppServices) -> Json:
    # A browser that keeps no cookie would make a new guest with each upload.
    if batch.owner not in (viewer.owner, ANY_GUEST) or not cookies.sent_token(request):
        raise refusals.signed_out()
    return said({"games": await Upload(services, viewer, batch.now).store(batch.games)}, viewer.language)


@router.get("")
async def games_in_progress(viewer: CurrentViewer, services: AppServices) -> Json:
    return {"owner": viewer.owner, "games": await services.database.read(game_logs.heads, viewer.player_id)}


@router.get("/{code}")
async def one_log(code: str, viewer: CurrentViewer, services: AppServices) -> Json:
    log = await services.database.read(game_logs.own_log, viewer.player_id, code)
    return {"owner": viewer.owner, "now": services.clock.now(), "game": log}
