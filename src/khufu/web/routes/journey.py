"""The Journey and runs. docs/journey.md describes the requests."""

from typing import cast

from fastapi import APIRouter, Request, Response

from khufu.coach.journey import CHAPTERS, shipped_levels
from khufu.engine import GAMES
from khufu.engine.runs import ALLOWANCE, MOST_BOARDS
from khufu.live import refusals
from khufu.services import links, runs
from khufu.services.answer_types import JourneyAnswer, LevelView
from khufu.services.identity import ANY_GUEST, Viewer
from khufu.services.play_page import catalogue
from khufu.store.runs import best_runs, stars_of
from khufu.tables.views import Json
from khufu.web.http import cookies
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.render.pages import render

router = APIRouter()


@router.api_route("/journey", methods=["GET", "HEAD"])
@router.api_route("/daily/challenge", methods=["GET", "HEAD"])
async def page(request: Request, viewer: CurrentViewer) -> Response:
    """The same for everyone and for every address, so that a service worker can stand in with one copy."""
    boot = {"games": catalogue(), "allowance": ALLOWANCE, "most_boards": MOST_BOARDS}
    return render(request, viewer, "journey.html", boot, chapters=CHAPTERS)


@router.api_route("/run/{game}", methods=["GET", "HEAD"])
async def run_page(request: Request, game: str, viewer: CurrentViewer) -> Response:
    if game not in GAMES:
        raise refusals.no_such_game()
    links.rules_in(game, request.query_params)
    return await page(request, viewer)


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
