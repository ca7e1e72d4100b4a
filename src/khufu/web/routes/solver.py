"""The page that solves any deal or position, and the two requests that it makes."""

from typing import Literal, get_args

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from khufu.coach.judging.advice import Question
from khufu.engine import DEFAULT_GAME, GAMES, Rules
from khufu.live.incoming import House
from khufu.services import links, solving
from khufu.tables.views import Json, rules_view
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.http.language import language_of
from khufu.web.render.pages import render
from khufu.web.render.wording import said

router = APIRouter()

Aim = Literal["win", "best", "shortest", "points", "rank"]
Rank = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "T", "J", "Q", "K"]


class Typed(BaseModel):
    model_config = ConfigDict(strict=True)

    deal: int | str
    game: str | None = None
    house: House = {}

    @property
    def rules(self) -> Rules:
        return Rules.named(DEFAULT_GAME if self.game is None else self.game, **self.house)


class Asked(Typed):
    question: Aim = "win"
    rank: Rank = "A"
    need: int | None = Field(default=None, ge=1, le=1_000_000)


@router.api_route("/solver", methods=["GET", "HEAD"])
async def page(request: Request, viewer: CurrentViewer) -> Response:
    query = request.query_params
    rules = links.rules_in(query.get("game") or DEFAULT_GAME, query)
    boot = {
        "rules": rules_view(rules)["rules"],
        "setups": [rules_view(plain) for plain in GAMES.values()],
        **{name: query.get(name, "") for name in ("deal", "rank", "need")},
        "question": query["question"] if query.get("question") in get_args(Aim) else "win",
    }
    return render(request, viewer, "solver.html", boot)


@router.post("/api/solver/read")
async def read(request: Request, typed: Typed) -> Json:
    rules = typed.rules if typed.game or typed.house else None
    return said(solving.understood(str(typed.deal), rules), language_of(request))


@router.post("/api/solver/solve")
async def solve(request: Request, asked: Asked, viewer: CurrentViewer, services: AppServices) -> Json:
    question = Question(
        best=asked.question == "best",
        shortest=asked.question == "shortest",
        points=asked.question == "points",
        rank=asked.rank if asked.question == "rank" else None,
        need=asked.need if asked.question in ("points", "rank") else None,
    )
    found = await solving.solved(services, viewer, str(asked.deal), asked.rules, question)
    return said(found, language_of(request))
