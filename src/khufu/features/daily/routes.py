"""The daily deal: its page, its standings, and the start of an attempt."""

from typing import Annotated, Literal

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field
from sqlalchemy import Connection

from khufu.common import Json
from khufu.common.asked import Strict
from khufu.common.days import FIRST_ZONE, ONE_DAY, day_of
from khufu.features.daily.attempts import (
    FIRST_DAY,
    DailyLevelAnswer,
    DayAnswer,
    attempts_of,
    day_in,
    day_json,
    level_of,
    start,
)
from khufu.features.daily.calendar import month_of
from khufu.features.solo import boot_for_try, stars_of, stored_daily_level
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.routing import Linked, Router
from khufu.server.jobs.search_pool import NotReady
from khufu.server.pages.render import render

router = Router()


class DayAsked(Strict):
    day: Annotated[str, Field(max_length=10)] | None = None


class Asked(DayAsked):
    game: str


class Started(Linked):
    ready: Literal[True]


@router.page("/daily")
async def page_of_a_day(
    request: Request, viewer: CurrentViewer, services: AppServices, day: str | None = None
) -> Response:
    """The page of the deals of the `day` that the query names. Without one it leads to `/today`."""
    if day:
        return await page(request, viewer, services, day)
    return RedirectResponse(f"/today?{request.url.query}".rstrip("?"))


@router.page("/today/deals")
async def page(
    request: Request, viewer: CurrentViewer, services: AppServices, day: str | None = None
) -> Response:
    """The page of a day's deals, with their leaderboards and your calendar."""
    now = services.clock.now()
    today = day_of(now, viewer.zone)
    if day and day > str(today):
        # Someone who has come from further east is led here by a game of theirs.
        played = await services.database.read(attempts_of, viewer.player_id)
        if any(day == each for each, _ in played):
            return RedirectResponse("/today/deals")
    shown = day_in(day, today)

    def read(connection: Connection) -> tuple[DayAnswer, Json]:
        attempts, stars = (
            attempts_of(connection, viewer.player_id),
            stars_of(connection, viewer.player_id),
        )
        return day_json(
            connection, viewer, attempts, shown, now, public=services.policy.public_leaderboards
        ), {
            "month": month_of(attempts, stars, shown),
            "level": stored_daily_level(connection, str(shown)),
            "stars": stars.get(str(shown), 0),
        }

    standing, more = await services.database.read(read)
    first = shown.replace(day=1)
    following = (first + 31 * ONE_DAY).replace(day=1)
    return render(
        request,
        viewer,
        "daily/page.html",
        {"daily": standing, "goal": more["level"] and more["level"]["goal"]},
        day=shown,
        today=today,
        zone=viewer.zone,
        earlier=first - ONE_DAY if first > FIRST_DAY else None,
        later=following if following <= today else None,
        **more,
    )


@router.get("/api/daily")
async def standings(viewer: CurrentViewer, services: AppServices, day: str | None = None) -> DayAnswer:
    """Says where you stand on a day, which is today unless you name one."""
    now = services.clock.now()
    shown = day_in(day, day_of(now, viewer.zone))

    def read(connection: Connection) -> DayAnswer:
        attempts = attempts_of(connection, viewer.player_id)
        return day_json(connection, viewer, attempts, shown, now, public=services.policy.public_leaderboards)

    return await services.database.read(read)


@router.post("/api/daily")
async def start_attempt(asked: Asked, viewer: CurrentViewer, services: AppServices) -> Started | NotReady:
    """Gives your unfinished attempt at a daily deal, or starts a new one."""
    code = await start(services, viewer, asked.game, asked.day)
    return {"ready": True, "code": code, "url": f"/t/{code}"} if code else {"ready": False}


@router.post("/api/daily/challenge")
async def level(asked: DayAsked, viewer: CurrentViewer, services: AppServices) -> DailyLevelAnswer | NotReady:
    """Gives the daily level, as the Journey has its levels, with the day as its `id`."""
    return await level_of(services, viewer, asked.day)


@router.page("/daily/challenge")
async def level_page(
    request: Request, viewer: CurrentViewer, services: AppServices, day: str | None = None
) -> Response:
    """The play screen for the daily level."""
    # The browser asks for the level itself, by when it has told its time zone.
    shown = day_in(day, day_of(services.clock.now(), FIRST_ZONE if day else viewer.zone))
    return render(request, viewer, "solo/play.html", await boot_for_try(services, viewer, str(shown)))
