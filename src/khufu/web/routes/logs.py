"""What a device exchanges with the server about the games that it plays alone."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from khufu.live import limits, refusals
from khufu.services import game_logs
from khufu.services.answer_types import LogAnswer, LogsAnswer, UploadAnswers
from khufu.services.identity import ANY_GUEST
from khufu.services.uploads import Time, Upload
from khufu.store.runs import records_of
from khufu.web.http import cookies
from khufu.web.http.dependencies import AnyViewer, AppServices, CurrentViewer
from khufu.web.render.wording import said

router = APIRouter(prefix="/api/logs")


class Batch(BaseModel):
    """Each game is checked by itself, so that a bad one holds up no other."""

    model_config = ConfigDict(strict=True)

    owner: str
    now: Time
    games: Annotated[list[Any], Field(max_length=limits.GAMES_AN_UPLOAD)]


@router.post("", response_model=None)
async def upload(
    request: Request, batch: Batch, viewer: CurrentViewer, services: AppServices
) -> UploadAnswers:
    # A browser that keeps no cookie would make a new guest with each upload.
    if batch.owner not in (viewer.owner, ANY_GUEST) or not cookies.sent_token(request):
        raise refusals.signed_out()
    answers: UploadAnswers = {"games": await Upload(services, viewer, batch.now).store(batch.games)}
    return said(answers, viewer.language)


@router.get("", response_model=None)
async def games_in_progress(viewer: AnyViewer, services: AppServices) -> LogsAnswer:
    def read(connection: Connection) -> LogsAnswer:
        return {
            "owner": viewer.owner,
            "guest_stays": viewer.guest_stays,
            "games": game_logs.heads(connection, viewer.player_id),
            "records": records_of(connection, viewer.player_id, services.clock.now()),
        }

    return await services.database.read(read)


@router.get("/{code}", response_model=None)
async def one_log(code: str, viewer: CurrentViewer, services: AppServices) -> LogAnswer:
    now = services.clock.now()
    log = await services.database.read(game_logs.own_log, viewer.player_id, code, now)
    return {"owner": viewer.owner, "now": now, "game": log}
