"""The daily deal: its page, its standings, and the start of an attempt."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from khufu.services import daily
from khufu.tables.views import Json
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.render.pages import render
from khufu.web.render.wording import said

router = APIRouter()


class Asked(BaseModel):
    model_config = ConfigDict(strict=True)

    game: str
    day: Annotated[str, Field(max_length=10)] | None = None


@router.api_route("/daily", methods=["GET", "HEAD"])
async def page(
    request: Request, viewer: CurrentViewer, services: AppServices, day: str | None = None
) -> Response:
    now = services.clock.now()
    today = daily.day_of(now)
    shown = daily.day_in(day, today)
    attempts, standing = await services.database.read(_standing, viewer.player_id, shown, now)
    first = shown.replace(day=1)
    following = (first + 31 * daily.ONE_DAY).replace(day=1)
    return render(
        request,
        viewer,
        "daily.html",
        {"daily": standing},
        day=shown,
        today=today,
        weeks=daily.month_of(attempts, shown),
        earlier=first - daily.ONE_DAY if first > daily.FIRST_DAY else None,
        later=following if following <= today else None,
    )


@router.get("/api/daily")
async def standings(viewer: CurrentViewer, services: AppServices, day: str | None = None) -> Json:
    now = services.clock.now()
    _, standing = await services.database.read(
        _standing, viewer.player_id, daily.day_in(day, daily.day_of(now)), now
    )
    return said(standing, viewer.language)


@router.post("/api/daily")
async def start(asked: Asked, viewer: CurrentViewer, services: AppServices) -> Json:
    code = await daily.start(services, viewer, asked.game, asked.day)
    return {"ready": True, "code": code, "url": f"/t/{code}"} if code else {"ready": False}


def _standing(connection: Connection, player_id: str, day: date, now: int) -> tuple[daily.Attempts, Json]:
    attempts = daily.attempts_of(connection, player_id)
    return attempts, daily.day_json(connection, attempts, day, now)
