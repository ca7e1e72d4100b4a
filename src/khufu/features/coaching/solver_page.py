"""The page that solves any deal or position, and the two requests that it makes."""

from collections.abc import Iterable
from typing import Literal, get_args

from fastapi import APIRouter, Request, Response
from pydantic import Field

from khufu.coach.judging.advice import Question, answer
from khufu.common import Json
from khufu.common.asked import House, Strict, rules_in
from khufu.engine import DEFAULT_GAME, GAMES, Plural, Rules, View, slots_in
from khufu.engine.cards import RANKS
from khufu.engine.layouts import ALL_SLOTS
from khufu.engine.notation import Blank, Cell, Reading, read
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.language import language_of
from khufu.server.identity import Viewer
from khufu.server.pages.render import render
from khufu.server.pages.wording import said
from khufu.server.services import Services
from khufu.tables.views import rules_view

router = APIRouter()

_LONGEST_TEXT = 4000
_MOST_CARDS_SHOWN = 64
# A few seconds at most, since anyone may ask and the pool is shared.
_BUDGET = 30_000_000

Aim = Literal["win", "best", "shortest", "points", "rank"]
Rank = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "T", "J", "Q", "K"]


class Typed(Strict):
    deal: int | str
    game: str | None = None
    house: House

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
    rules = rules_in(query.get("game") or DEFAULT_GAME, query)
    boot = {
        "rules": rules_view(rules)["rules"],
        "setups": [rules_view(plain) for plain in GAMES.values()],
        **{name: query.get(name, "") for name in ("deal", "rank", "need")},
        "question": query["question"] if query.get("question") in get_args(Aim) else "win",
    }
    return render(request, viewer, "coaching/solver.html", boot)


@router.post("/api/solver/read")
async def read_text(request: Request, typed: Typed) -> Json:
    rules = typed.rules if typed.game or typed.house else None
    return said(understood(str(typed.deal), rules), language_of(request))


@router.post("/api/solver/solve")
async def solve(request: Request, asked: Asked, viewer: CurrentViewer, services: AppServices) -> Json:
    question = Question(
        best=asked.question == "best",
        shortest=asked.question == "shortest",
        points=asked.question == "points",
        rank=asked.rank if asked.question == "rank" else None,
        need=asked.need if asked.question in ("points", "rank") else None,
    )
    found = await solved(services, viewer, str(asked.deal), asked.rules, question)
    return said(found, language_of(request))


def understood(text: str, rules: Rules | None) -> Json:
    """What was made of a text, even a faulty one."""
    reading = _read(text, rules)
    parts = reading.parts
    laid = [each.cell for each in parts.slots + parts.stock] if parts else reading.typed
    return {
        "number": reading.number,
        "cards": list(map(str, reading.cards)) if reading.number else _codes(laid),
        "wastes": [_codes(each.cell for each in waste) for waste in parts.wastes] if parts else [],
        "pass": reading.pass_number,
        "gone": _codes(each.cell for each in parts.gone) if parts else [],
        "problem": reading.problem,
    }


async def solved(services: Services, viewer: Viewer, text: str, rules: Rules, question: Question) -> Json:
    """While the kernels compile, the answer is `{ready: false}` at once, so that the page can say so."""
    view = View.from_reading(_read(text, rules), rules)
    if not services.searches.ready:
        return {"ready": False}
    await services.limits.spend_search(viewer.player_id, viewer.address)
    found = await services.searches.run(answer, view, question, _BUDGET)
    return {
        "ready": True,
        **rules_view(rules),
        "cards": [card and str(card) for card in view.cards],
        "gone": slots_in(ALL_SLOTS & ~view.left),
        "stock": view.piles.stock,
        "wastes": view.piles.wastes,
        "pass": view.pass_number,
        "verdict": found.verdict,
        "score": found.score,
        "points": found.points,
        "taken": found.taken,
        "reached": found.reached,
        "chance": found.chance,
        "exact": found.exact,
        "reason": found.message,
        "moves": [str(move) for move in found.moves],
    }


def _read(text: str, rules: Rules | None) -> Reading:
    if len(text) <= _LONGEST_TEXT:
        return read(text, rules)
    problem = Plural(
        "That is over {count} character. Give one deal at a time.",
        "That is over {count} characters. Give one deal at a time.",
        _LONGEST_TEXT,
    )
    return Reading(1, problem=problem)


def _codes(cells: Iterable[Cell]) -> list[str | None]:
    """A card without a suit is its rank alone, and what could not be read is None."""
    codes = [
        cell if cell is None or isinstance(cell, Blank) else RANKS[cell.rank - 1] + cell.suit
        for cell in cells
    ]
    return codes[:_MOST_CARDS_SHOWN]
