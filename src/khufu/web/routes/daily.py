"""The daily deal: its page, its standings, and the start of an attempt."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from khufu.engine import GAMES, Deal
from khufu.live import codes
from khufu.services import daily, dealing, limits
from khufu.store.daily import settle_deal, stored_deal
from khufu.tables.commands import OpenSolo, RefusalError
from khufu.tables.views import Json
from khufu.web.context import AppServices, Services
from khufu.web.identity import CurrentViewer
from khufu.web.render.pages import render

router = APIRouter()


class Asked(BaseModel):
    model_config = ConfigDict(strict=True)

    game: str
    day: Annotated[str, Field(max_length=10)] | None = None


@router.api_route("/daily", methods=["GET", "HEAD"])
async def page(
    request: Request, viewer: CurrentViewer, services: AppServices, day: str | None = None
) -> Response:
    shown = daily.day_in(day)
    attempts, standing = await services.database.read(_standing, viewer.player_id, shown)
    today, first = daily.today(), shown.replace(day=1)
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
    return (await services.database.read(_standing, viewer.player_id, daily.day_in(day)))[1]


@router.post("/api/daily")
async def start(request: Request, asked: Asked, viewer: CurrentViewer, services: AppServices) -> Json:
    """Go back to an unfinished attempt, or open one. It is ranked if it is the first at today's deal."""
    if asked.game not in daily.DAILY_GAMES:
        names = " and ".join(GAMES[game].name for game in daily.DAILY_GAMES)
        raise RefusalError("not_found", f"There is a daily deal for {names} only.")
    day = daily.day_in(asked.day)
    await services.limits.spend(limits.NEW_GAMES, services.limits.address_of(request))
    try:
        deal = await _deal_of(request, services, viewer.player_id, day, asked.game)
    except RefusalError as refusal:
        if refusal.code != "busy":
            raise
        return {"ready": False}
    attempts = await services.database.read(daily.attempts_of, viewer.player_id)
    tries = attempts.get((str(day), asked.game), [])
    if resumed := daily.unfinished(tries):
        return _way_to(resumed.code)
    # Two tabs that start together agree on the code, and so open one game between them.
    code = codes.derived(f"{viewer.player_id} daily {asked.game} {day} {len(tries)}")
    opening = OpenSolo(GAMES[asked.game], deal, daily=str(day), ranked=not tries and day == daily.today())
    try:
        await services.hall.open(code, opening, viewer.player_id)
    except RefusalError as refusal:
        if refusal.code != "stale":
            raise
    return _way_to(code)


def _standing(connection: Connection, player_id: str, day: date) -> tuple[daily.Attempts, Json]:
    attempts = daily.attempts_of(connection, player_id)
    return attempts, daily.day_json(connection, attempts, day)


async def _deal_of(request: Request, services: Services, player_id: str, day: date, game: str) -> Deal:
    """Whoever first starts a day's deal causes it to be chosen."""
    if deal := await services.database.read(stored_deal, str(day), game):
        return deal
    await services.limits.spend_search(request, player_id)
    found = await dealing.secret_deal(services, GAMES[game], "winnable")
    return await services.database.write(settle_deal, str(day), game, found)


def _way_to(code: str) -> Json:
    return {"ready": True, "code": code, "url": f"/t/{code}"}
