"""The Journey and runs. docs/journey.md describes the requests."""

from typing import cast

from fastapi import APIRouter, Request, Response

from khufu.coach.dealing.journey import shipped_levels
from khufu.engine import GAMES
from khufu.live import refusals
from khufu.services import daily, links, runs
from khufu.services.answer_types import JourneyAnswer, LevelView
from khufu.services.days import FIRST_ZONE, day_of
from khufu.services.identity import ANY_GUEST, Viewer
from khufu.services.play_page import boot_for_try
from khufu.store.runs import best_runs, stars_of
from khufu.tables.views import Json
from khufu.web.http import cookies
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.render.pages import render

router = APIRouter()


@router.api_route("/journey", methods=["GET", "HEAD"])
async def journey_page(
    request: Request, viewer: CurrentViewer, services: AppServices, level: str = ""
) -> Response:
    """The map, unless the address names a level."""
    number = int(level[:9]) if level.isdecimal() else None
    return render(request, viewer, "play.html", await boot_for_try(services, viewer, number))


@router.api_route("/daily/challenge", methods=["GET", "HEAD"])
async def challenge_page(
    request: Request, viewer: CurrentViewer, services: AppServices, day: str | None = None
) -> Response:
    # The browser asks for the level itself, by when it has told its time zone.
    shown = daily.day_in(day, day_of(services.clock.now(), FIRST_ZONE if day else viewer.zone))
    return render(request, viewer, "play.html", await boot_for_try(services, viewer, str(shown)))


@router.api_route("/run/{game}", methods=["GET", "HEAD"])
async def run_page(request: Request, game: str, viewer: CurrentViewer, services: AppServices) -> Response:
    if game not in GAMES:
        raise refusals.no_such_game()
    rules = links.rules_in(game, request.query_params)
    return render(request, viewer, "play.html", await boot_for_try(services, viewer, rules))


@router.get("/api/journey", response_model=None)
async def levels() -> JourneyAnswer:
    return {"levels": cast(list[LevelView], shipped_levels())}


@router.get("/api/journey/stars")
async def stars(viewer: CurrentViewer, services: AppServices) -> Json:
    return {"owner": viewer.owner, "stars": await services.database.read(stars_of, viewer.player_id)}


@router.post("/api/journey/stars")
async def keep_level(
    request: Request, played: runs.PlayedLevel, viewer: CurrentViewer, services: AppServices
) -> Json:
    _check_owner(request, viewer, played.owner)
    return await runs.keep_level(services, viewer, played)


@router.get("/api/runs")
async def runs_kept(viewer: CurrentViewer, services: AppServices) -> Json:
    return {"owner": viewer.owner, "runs": await services.database.read(best_runs, viewer.player_id)}


@router.post("/api/runs")
async def keep_run(
    request: Request, played: runs.PlayedRun, viewer: CurrentViewer, services: AppServices
) -> Json:
    _check_owner(request, viewer, played.owner)
    return await runs.keep_run(services, viewer, played)


def _check_owner(request: Request, viewer: Viewer, owner: str) -> None:
    # A browser that keeps no cookie would make a new guest with each result.
    if owner not in (viewer.owner, ANY_GUEST) or not cookies.sent_token(request):
        raise refusals.signed_out()
