"""The Journey and runs."""

from typing import cast

from fastapi import Request, Response
from typing_extensions import TypedDict

from khufu.coach.dealing.journey import shipped_levels, side_levels
from khufu.common import asked, refusals
from khufu.engine import GAMES
from khufu.features.journey import results
from khufu.features.solo import LevelView, RunRecord, best_runs, boot_for_try, stars_of
from khufu.server.http import cookies
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.routing import Router
from khufu.server.identity import ANY_GUEST, Viewer
from khufu.server.pages.render import render

router = Router()


class JourneyAnswer(TypedDict):
    levels: list[LevelView]
    side_levels: list[LevelView]


class StarsAnswer(TypedDict):
    owner: str
    stars: dict[str, int]


class RunsAnswer(TypedDict):
    owner: str
    runs: list[RunRecord]


@router.page("/journey")
async def journey_page(
    request: Request, viewer: CurrentViewer, services: AppServices, level: str = ""
) -> Response:
    """The Journey's map, unless the address names a level."""
    number = int(level[:9]) if level.isdecimal() else None
    return render(request, viewer, "solo/play.html", await boot_for_try(services, viewer, number))


@router.page("/run/{game}")
async def run_page(request: Request, game: str, viewer: CurrentViewer, services: AppServices) -> Response:
    """The play screen for a run for points. The query may give house rules."""
    if game not in GAMES:
        raise refusals.no_such_game()
    rules = asked.rules_in(game, request.query_params)
    return render(request, viewer, "solo/play.html", await boot_for_try(services, viewer, rules))


@router.get("/api/journey")
async def levels() -> JourneyAnswer:
    """Lists the Journey's levels, and its optional side levels, whose numbers start at 1001."""
    return cast(JourneyAnswer, {"levels": shipped_levels(), "side_levels": side_levels()})


@router.get("/api/journey/stars")
async def stars(viewer: CurrentViewer, services: AppServices) -> StarsAnswer:
    """Gives your stars, by a level's number or the day of a daily level."""
    return {"owner": viewer.owner, "stars": await services.database.read(stars_of, viewer.player_id)}


@router.post("/api/journey/stars")
async def keep_level(
    request: Request, played: results.PlayedLevel, viewer: CurrentViewer, services: AppServices
) -> results.KeptLevel:
    """Keeps a finished try and gives its stars, or refuses with `not_over` if it misses the goal."""
    _check_owner(request, viewer, played.owner)
    return await results.keep_level(services, viewer, played)


@router.get("/api/runs")
async def runs_kept(viewer: CurrentViewer, services: AppServices) -> RunsAnswer:
    """Lists your best runs for points, the best first."""
    return {"owner": viewer.owner, "runs": await services.database.read(best_runs, viewer.player_id)}


@router.post("/api/runs")
async def keep_run(
    request: Request, played: results.PlayedRun, viewer: CurrentViewer, services: AppServices
) -> results.KeptRun:
    """Keeps a run for points. Of two runs on the same deals, the one with more points is kept."""
    _check_owner(request, viewer, played.owner)
    return await results.keep_run(services, viewer, played)


def _check_owner(request: Request, viewer: Viewer, owner: str) -> None:
    # A browser that keeps no cookie would make a new guest with each result.
    if owner not in (viewer.owner, ANY_GUEST) or not cookies.sent_token(request):
        raise refusals.signed_out()
