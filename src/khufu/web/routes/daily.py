"""The daily deal: its page, its standings, and the start of an attempt."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from khufu.services import daily
from khufu.services.answer_types import DailyChallengeAnswer, NotReady
from khufu.services.daily_calendar import month_of
from khufu.services.days import ONE_DAY, day_of
from khufu.store.daily_deals import stored_challenge
from khufu.store.runs import stars_of
from khufu.tables.views import Json
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.render.pages import render
from khufu.web.render.wording import said

router = APIRouter()


class DayAsked(BaseModel):
    model_config = ConfigDict(strict=True)

    day: Annotated[str, Field(max_length=10)] | None = None


class Asked(DayAsked):
    game: str


@router.api_route("/daily", methods=["GET", "HEAD"])
async def page(
    request: Request, viewer: CurrentViewer, services: AppServices, day: str | None = None
) -> Response:
    now = services.clock.now()
    today = day_of(now, viewer.zone)
    if day and day > str(today):
        # Someone who has come from further east is led here by a game of theirs.
        played = await services.database.read(daily.attempts_of, viewer.player_id)
        if any(day == each for each, _ in played):
            return RedirectResponse("/daily")
    shown = daily.day_in(day, today)

    def read(connection: Connection) -> tuple[Json, Json]:
        attempts, stars = (
            daily.attempts_of(connection, viewer.player_id),
            stars_of(connection, viewer.player_id),
        )
        return daily.day_json(
            connection, attempts, shown, now, viewer.zone, public=services.policy.public_leaderboards
        ), {
            "month": month_of(attempts, stars, shown),
            "challenge": stored_challenge(connection, str(shown)),
            "stars": stars.get(str(shown), 0),
        }

    standing, more = await services.database.read(read)
    first = shown.replace(day=1)
    following = (first + 31 * ONE_DAY).replace(day=1)
    return render(
        request,
        viewer,
        "daily.html",
        {"daily": standing, "challenge": more["challenge"] and more["challenge"]["goal"]},
        day=shown,
        today=today,
        zone=viewer.zone,
        earlier=first - ONE_DAY if first > daily.FIRST_DAY else None,
        later=following if following <= today else None,
        **more,
    )


@router.get("/api/daily")
async def standings(viewer: CurrentViewer, services: AppServices, day: str | None = None) -> Json:
    now = services.clock.now()
    shown = daily.day_in(day, day_of(now, viewer.zone))

    def read(connection: Connection) -> Json:
        attempts = daily.attempts_of(connection, viewer.player_id)
        return daily.day_json(
            connection, attempts, shown, now, viewer.zone, public=services.policy.public_leaderboards
        )

    return said(await services.database.read(read), viewer.language)


@router.post("/api/daily")
async def start(asked: Asked, viewer: CurrentViewer, services: AppServices) -> Json:
    code = await daily.start(services, viewer, asked.game, asked.day)
    return {"ready": True, "code": code, "url": f"/t/{code}"} if code else {"ready": False}


@router.post("/api/daily/challenge", response_model=None)
async def challenge(
    asked: DayAsked, viewer: CurrentViewer, services: AppServices
) -> DailyChallengeAnswer | NotReady:
    return await daily.challenge(services, viewer, asked.day)
