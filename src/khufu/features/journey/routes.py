"""The Journey and runs. docs/journey.md describes the requests."""

from typing import TypedDict, cast

from fastapi import APIRouter, Request, Response

from khufu.coach.dealing.journey import shipped_levels
from khufu.common import Json, asked, refusals
from khufu.engine import GAMES
from khufu.features.journey import results
from khufu.features.solo import LevelView, best_runs, boot_for_try, stars_of
from khufu.server.http import cookies
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.identity import ANY_GUEST, Viewer
from khufu.server.pages.render import render

router = APIRouter()


class JourneyAnswer(TypedDict):
    levels: list[LevelView]


@router.api_route("/journey", methods=["GET", "HEAD"])
async def journey_page(
    request: Request, viewer: CurrentViewer, services: AppServices, level: str = ""
) -> Response:
    """The map, unless the address names a level."""
    number = int(level[:9]) if level.isdecimal() else None
    return render(request, viewer, "solo/play.html", await boot_for_try(services, viewer, number))


@router.api_route("/run/{game}", methods=["GET", "HEAD"])
async def run_page(request: Request, game: str, viewer: CurrentViewer, services: AppServices) -> Response:
    if game not in GAMES:
        raise refusals.no_such_game()
    rules = asked.rules_in(game, request.query_params)
    return render(request, viewer, "solo/play.html", await boot_for_try(services, viewer, rules))


@router.get("/api/journey", response_model=None)
async def levels() -> JourneyAnswer:
    return {"levels": cast(list[LevelView], shipped_levels())}


@router.get("/api/journey/stars")
async def stars(viewer: CurrentViewer, services: AppServices) -> Json:
    return {"owner": viewer.owner, "stars": await services.database.read(stars_of, viewer.player_id)}


@router.post("/api/journey/stars")
async def keep_level(
    request: Request, played: results.PlayedLevel, viewer: CurrentViewer, services: AppServices
) -> Json:
    _check_owner(request, viewer, played.owner)
    return await results.keep_level(services, viewer, played)


@router.get("/api/runs")
async def runs_kept(viewer: CurrentViewer, services: AppServices) -> Json:
    return {"owner": viewer.owner, "runs": await services.database.read(best_runs, viewer.player_id)}


@router.post("/api/runs")
async def keep_run(
    request: Request, played: results.PlayedRun, viewer: CurrentViewer, services: AppServices
) -> Json:
    _check_owner(request, viewer, played.owner)
    return await results.keep_run(services, viewer, played)


def _check_owner(request: Request, viewer: Viewer, owner: str) -> None:
    # A browser that keeps no cookie would make a new guest with each result.
    if owner not in (viewer.owner, ANY_GUEST) or not cookies.sent_token(request):
        raise refusals.signed_out()
