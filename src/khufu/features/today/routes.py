"""The page of Today, and what an ending offers next."""

from fastapi import Request, Response
from sqlalchemy import Connection

from khufu.coach.dealing.journey import CHAPTERS, shipped_levels
from khufu.common import Json
from khufu.common.days import ONE_DAY, day_of, end_of
from khufu.features import daily, solo
from khufu.features.today import choices
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.routing import Router
from khufu.server.pages.render import render

router = Router()


@router.page("/today")
async def page(request: Request, viewer: CurrentViewer, services: AppServices) -> Response:
    """Your streak, the day's featured deal and puzzle, your next level, and what your friends have done."""
    now, player_id = services.clock.now(), viewer.player_id
    today = day_of(now, viewer.zone)

    def read(connection: Connection) -> Json:
        deal, days = daily.featured_today(connection, viewer, now)
        level = choices.next_level(solo.stars_of(connection, player_id))
        return {
            "deal": deal,
            "days": days,
            "answers": choices.answers_to_puzzle(connection, player_id, today),
            "level": level,
            "chapter": CHAPTERS[shipped_levels()[level - 1]["chapter"] - 1],
            **services.features.panels_on(connection, "today", viewer, now),
        }

    return render(
        request,
        viewer,
        "today/page.html",
        {"daily": {"day": str(today), "today": str(today), "next_in": end_of(today, viewer.zone) - now}},
        today=today,
        week=[today - back * ONE_DAY for back in reversed(range(7))],
        puzzle=choices.puzzle_of(today),
        **await services.database.read(read),
    )


@router.get("/api/today/next")
async def next_up(viewer: CurrentViewer, services: AppServices) -> choices.NextUp:
    """Names the best thing for you to play next."""
    today = day_of(services.clock.now(), viewer.zone)
    return await services.database.read(choices.next_up, viewer.player_id, today)
