"""The pages that teach the games."""

from typing import Any

from fastapi import APIRouter, Request, Response

from khufu.engine import GAMES
from khufu.engine.points import FOR_A_TAKE, FOR_ROWS
from khufu.live import refusals
from khufu.web.http.dependencies import CurrentViewer
from khufu.web.render import rules_diagram
from khufu.web.render.pages import render

router = APIRouter()

_POINTS: dict[str, Any] = {"for_a_take": FOR_A_TAKE, "for_rows": FOR_ROWS}


@router.get("/rules")
async def all_games(request: Request, viewer: CurrentViewer) -> Response:
    return render(request, viewer, "rules/index.html", rules=None, **_POINTS)


@router.get("/rules/{game}")
async def one_game(request: Request, viewer: CurrentViewer, game: str) -> Response:
    if game not in GAMES:
        raise refusals.no_such_game()
    rules = GAMES[game]
    return render(
        request,
        viewer,
        f"rules/games/{game}.html",
        boot={"rules": {"game": game, "house": {}}},
        rules=rules,
        diagram=rules_diagram.draw(rules),
        **_POINTS,
    )
