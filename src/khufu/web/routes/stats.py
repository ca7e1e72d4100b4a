"""A player's own stats and history. No route here takes a player's id."""

from typing import Annotated, cast, get_args

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection

from khufu.services.past_games import Filter, history_json, stats_json
from khufu.services.ratings import rating_json
from khufu.store.history import history_of
from khufu.store.runs import best_runs, stars_of
from khufu.store.stats import stats_of
from khufu.tables.views import Json
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.render.pages import render
from khufu.web.render.wording import said

router = APIRouter()

Page = Annotated[int, Query(ge=1)]


@router.api_route("/stats", methods=["GET", "HEAD"])
async def stats_page(
    request: Request, viewer: CurrentViewer, services: AppServices, show: str = "all", page: str = "1"
) -> Response:
    """A faulty address shows the first page of all games."""
    shown = cast(Filter, show) if show in get_args(Filter) else "all"
    number = max(1, int(page[:9])) if page.isdecimal() else 1

    def read(connection: Connection) -> Json:
        history = history_of(connection, viewer.player_id, services.clock.now())
        runs, stars = best_runs(connection, viewer.player_id), stars_of(connection, viewer.player_id)
        return {
            "runs": runs,
            "rating": rating_json(connection, viewer.player_id),
            "stats": stats_json(stats_of(history), stars),
            "history": history_json(history, shown, number),
            "has_played": bool(history.games or runs or stars),
        }

    return render(
        request,
        viewer,
        "stats/page.html",
        show=shown,
        **await services.database.read(read),
    )


@router.get("/api/stats")
async def stats(viewer: CurrentViewer, services: AppServices) -> Json:
    def read(connection: Connection) -> Json:
        history = history_of(connection, viewer.player_id, services.clock.now())
        return stats_json(stats_of(history), stars_of(connection, viewer.player_id))

    return said(await services.database.read(read), viewer.language)


@router.get("/api/history")
async def history(viewer: CurrentViewer, services: AppServices, show: Filter = "all", page: Page = 1) -> Json:
    def read(connection: Connection) -> Json:
        return history_json(history_of(connection, viewer.player_id, services.clock.now()), show, page)

    return said(await services.database.read(read), viewer.language)
