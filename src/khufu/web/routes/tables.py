"""Starts games and tables, and looks back at their rounds."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from khufu.engine import Deal
from khufu.live.audience import view_message
from khufu.services import games
from khufu.services.rounds import past_round
from khufu.tables.model import SOLO_MEMBER
from khufu.tables.views import Json
from khufu.web.http.chosen_rules import ChosenRules
from khufu.web.http.dependencies import AppServices, CurrentViewer, RoundNumber
from khufu.web.render.invitations import invitation
from khufu.web.render.wording import said

router = APIRouter()


class NewGame(ChosenRules):
    deal: int | Annotated[str, Field(max_length=4000)] | None = None


@router.post("/api/games")
async def start_game(asked: NewGame, viewer: CurrentViewer, services: AppServices) -> Json:
    deal = None if asked.deal is None else Deal.parse(str(asked.deal), asked.rules)
    live = await games.start_game(services, viewer, asked.rules, deal)
    roster, now = live.audience.roster, services.clock.now()
    view = view_message(live.code, live.table, SOLO_MEMBER, roster, viewer.language, now)
    return said({**view}, viewer.language)


@router.get("/api/games/unfinished")
async def unfinished_games(
    viewer: CurrentViewer, services: AppServices, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> Json:
    return said(await services.database.read(games.unfinished, viewer.player_id, skip), viewer.language)


@router.post("/api/tables")
async def start_table(
    request: Request, viewer: CurrentViewer, services: AppServices, asked: ChosenRules | None = None
) -> Json:
    live = await games.start_table(services, viewer, (asked or ChosenRules()).rules)
    return {"code": live.code, "url": invitation(request, f"/t/{live.code}").url}


@router.get("/api/tables/{typed_code}/door")
async def door(typed_code: str, viewer: CurrentViewer, services: AppServices) -> Json:
    return {"locked": await games.is_locked(services, viewer, typed_code)}


@router.get("/api/tables/{typed_code}/rounds/{number}")
async def one_round(
    typed_code: str, number: RoundNumber, viewer: CurrentViewer, services: AppServices
) -> Json:
    past = await past_round(services, viewer, typed_code, number)
    return said({"round": past.view, "members": past.members}, viewer.language)
