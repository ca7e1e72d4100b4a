"""The page that solves any deal, and the two requests that it makes."""

from dataclasses import replace
from typing import Literal, get_args

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict

from khufu.engine import DEFAULT_GAME, GAMES, Deal, Message, Plural, Position, Rules
from khufu.engine.cards import RANKS
from khufu.engine.typed import Reading, TypedCard, read
from khufu.live.incoming import House
from khufu.services import links
from khufu.solver import solve
from khufu.tables.views import Json, rules_view
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.render.pages import render
from khufu.web.render.wording import language_of, said

router = APIRouter()

Question = Literal["win", "best", "shortest"]

_LONGEST_TEXT = 4000
_MOST_CARDS_SHOWN = 64
# A few seconds at most, since anyone may ask and the pool is shared.
_BUDGET = 30_000_000


class TypedDeal(BaseModel):
    model_config = ConfigDict(strict=True)

    deal: int | str
    game: str = DEFAULT_GAME

    def read(self) -> Reading:
        if len(text := str(self.deal)) > _LONGEST_TEXT:
            problem = Plural(
                "That is over {count} character. Give one deal at a time.",
                "That is over {count} characters. Give one deal at a time.",
                _LONGEST_TEXT,
            )
            return Reading(1, problem=problem)
        return read(text, Rules.named(self.game) if "game" in self.model_fields_set else None)


class Asked(TypedDeal):
    house: House = {}
    question: Question = "win"


@router.api_route("/solver", methods=["GET", "HEAD"])
async def page(request: Request, viewer: CurrentViewer) -> Response:
    query = request.query_params
    rules = links.rules_in(query.get("game") or DEFAULT_GAME, query)
    boot = {
        "rules": rules_view(rules)["rules"],
        "setups": {game: rules_view(plain) for game, plain in GAMES.items()},
        "deal": query.get("deal", ""),
    }
    question = query["question"] if query.get("question") in get_args(Question) else "win"
    return render(request, viewer, "solver.html", boot, rules=rules, question=question)


@router.post("/api/solver/read")
async def understood(request: Request, typed: TypedDeal) -> Json:
    """What was understood of a text, even a faulty one. A card without a suit is its rank alone."""
    reading = typed.read()
    if not reading.problem and not reading.is_deal:
        reading = replace(reading, problem=Message("Every card is needed."))
    cards = [
        RANKS[card.rank - 1] + card.suit if isinstance(card, TypedCard) else None
        for card in reading.typed[:_MOST_CARDS_SHOWN]
    ]
    return said(
        {
            "number": reading.number,
            "cards": Deal.from_reading(reading).codes if reading.number else cards,
            "problem": reading.problem,
        },
        language_of(request),
    )


@router.post("/api/solver/solve")
async def answer(request: Request, asked: Asked, viewer: CurrentViewer, services: AppServices) -> Json:
    """While the kernels compile, the answer is `{ready: false}` at once, so that the page can say so."""
    rules, deal = Rules.named(asked.game, **asked.house), Deal.from_reading(asked.read())
    if not services.searches.ready:
        return {"ready": False}
    await services.limits.spend_search(viewer.player_id, viewer.address)
    solution = await services.searches.run(
        solve,
        Position.start(rules, deal),
        best=asked.question == "best",
        shortest=asked.question == "shortest",
        budget=_BUDGET,
    )
    return said(
        {
            "ready": True,
            **rules_view(rules),
            "cards": deal.codes,
            "verdict": solution.verdict,
            "score": solution.score,
            "reason": solution.message,
            "moves": [str(move) for move in solution.moves],
        },
        language_of(request),
    )
