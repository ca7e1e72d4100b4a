"""A player's own stats and history. No route here takes a player's id."""

from typing import Annotated, cast, get_args

from fastapi import Query, Request, Response
from sqlalchemy import Connection

from khufu.common import Json
from khufu.features.racing import rating_json
from khufu.features.solo import best_runs, stars_of
from khufu.features.stats.habits import HabitAnswer, habit_of
from khufu.features.stats.history import history_of
from khufu.features.stats.past_games import Filter, HistoryAnswer, StatsAnswer, history_json, stats_json
from khufu.features.stats.totals import stats_of
from khufu.server.http.dependencies import AppServices, CurrentViewer, RoundNumber
from khufu.server.http.routing import Router
from khufu.server.pages.render import render
from khufu.server.tables.past_rounds import past_round
from khufu.tables.standings import standings

router = Router()

Page = Annotated[int, Query(ge=1)]


@router.page("/stats")
async def stats_page(
    request: Request, viewer: CurrentViewer, services: AppServices, show: str = "all", page: str = "1"
) -> Response:
    """The page of your stats and history. A faulty address shows the first page of all games."""
    shown = cast(Filter, show) if show in get_args(Filter) else "all"
    number = max(1, int(page[:9])) if page.isdecimal() else 1

    def read(connection: Connection) -> Json:
        history = history_of(connection, viewer.player_id, services.clock.now())
        runs, stars = best_runs(connection, viewer.player_id), stars_of(connection, viewer.player_id)
        return {
            "boot": {"habit": habit_of(history)},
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
async def stats(viewer: CurrentViewer, services: AppServices) -> StatsAnswer:
    """Gives your stats. A game's `accuracies` leave out daily deals that are still secret."""

    def read(connection: Connection) -> StatsAnswer:
        history = history_of(connection, viewer.player_id, services.clock.now())
        return stats_json(stats_of(history), stars_of(connection, viewer.player_id))

    return await services.database.read(read)


@router.get("/api/habit")
async def habit(viewer: CurrentViewer, services: AppServices) -> HabitAnswer:
    """Gives your most costly habit: an idea that at least two of your last five losses went against."""

    def read(connection: Connection) -> HabitAnswer:
        return habit_of(history_of(connection, viewer.player_id, services.clock.now()))

    return await services.database.read(read)


@router.get("/api/history")
async def history(
    viewer: CurrentViewer, services: AppServices, show: Filter = "all", page: Page = 1
) -> HistoryAnswer:
    """Gives your games, 20 a page: those in progress, and then the rest from the latest."""

    def read(connection: Connection) -> HistoryAnswer:
        return history_json(history_of(connection, viewer.player_id, services.clock.now()), show, page)

    return await services.database.read(read)


@router.page("/t/{typed_code}/rounds/{number}")
async def replay_page(
    request: Request, typed_code: str, number: RoundNumber, viewer: CurrentViewer, services: AppServices
) -> Response:
    """The page that replays a round."""
    past = await past_round(services, viewer, typed_code, number)
    you = next((row.member for row in standings(past.round) if row.member in past.played_as), None)
    boot = {"code": past.code, "round": past.view, "rules": past.view["rules"], "you": you}
    terms = past.round.run.terms if past.round.run else None
    return render(
        request,
        viewer,
        "stats/replay.html",
        boot,
        run=terms,
        boards=past.rounds,
        kind=past.kind,
    )
