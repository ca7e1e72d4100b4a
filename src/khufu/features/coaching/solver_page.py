"""The page that solves any deal or position, and the two requests that it makes."""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from fastapi import Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from khufu.coach.judging.advice import Question, answer
from khufu.common.asked import House, Strict, rules_in
from khufu.engine import DEFAULT_GAME, GAMES, Message, Plural, Rules, View, slots_in
from khufu.engine.cards import RANKS
from khufu.engine.layouts import ALL_SLOTS
from khufu.engine.notation import Blank, Cell, Reading, read
from khufu.pictures import MAX_BYTES, MAX_PIXELS
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.routing import Router
from khufu.server.identity import Viewer
from khufu.server.jobs.search_pool import NotReady
from khufu.server.pages.render import render
from khufu.server.services import Services
from khufu.tables.view_types import SetupView
from khufu.tables.views import rules_view

router = Router()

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


# In this form because `pass` is a keyword.
_Pass = TypedDict("_Pass", {"pass": int})


class Understood(_Pass):
    """`cards` are the layout's and then the stock's: a card, a rank, `--`, `??`, `?*`, or null if unread."""

    number: int | None
    cards: Sequence[str | None]
    wastes: list[list[str | None]]
    gone: list[str | None]
    problem: Message | None


class Solved(SetupView, _Pass):
    """The position as a board has it, and the answer as `khufu solve` gives it."""

    ready: Literal[True]
    cards: Sequence[str | None]
    gone: list[int]
    stock: Sequence[int]
    wastes: Sequence[Sequence[int]]
    verdict: str
    score: int
    points: int
    taken: int | None
    reached: bool | None
    chance: float | None
    chance_range: tuple[float, float] | None
    """With `?*`, the lowest and the highest chance. Show these, since `chance` is then only their mean."""
    gone_range: tuple[int, int]
    """The fewest and the most cards that the answer takes to have gone."""
    exact: bool | None
    reason: Message | None
    moves: list[str]


@router.page("/solver")
async def page(request: Request, viewer: CurrentViewer) -> Response:
    """The page that solves any deal or position."""
    query = request.query_params
    rules = rules_in(query.get("game") or DEFAULT_GAME, query)
    boot = {
        "rules": rules_view(rules)["rules"],
        "setups": [rules_view(plain) for plain in GAMES.values()],
        "picture": {"bytes": MAX_BYTES, "pixels": MAX_PIXELS},
        **{name: query.get(name, "") for name in ("deal", "rank", "need")},
        "question": query["question"] if query.get("question") in get_args(Aim) else "win",
    }
    return render(request, viewer, "coaching/solver.html", boot)


@router.post("/api/solver/read")
async def read_text(typed: Typed) -> Understood:
    """Says what was understood of a typed deal or position, even a faulty one."""
    rules = typed.rules if typed.game or typed.house else None
    return understood(str(typed.deal), rules)


@router.post("/api/solver/solve")
async def solve(asked: Asked, viewer: CurrentViewer, services: AppServices) -> Solved | NotReady:
    """Solves a typed deal or position. With unknown cards there is a `chance`, and the moves end at one."""
    question = Question(
        best=asked.question == "best",
        shortest=asked.question == "shortest",
        points=asked.question == "points",
        rank=asked.rank if asked.question == "rank" else None,
        need=asked.need if asked.question in ("points", "rank") else None,
    )
    return await solved(services, viewer, str(asked.deal), asked.rules, question)


def understood(text: str, rules: Rules | None) -> Understood:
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


async def solved(
    services: Services, viewer: Viewer, text: str, rules: Rules, question: Question
) -> Solved | NotReady:
    """While the kernels compile, the answer is `{ready: false}` at once, so that the page can say so."""
    view = View.from_reading(_read(text, rules), rules)
    if not services.searches.ready:
        return {"ready": False}
    await services.limits.spend_search(viewer.player_id, viewer.address)
    found = await services.searches.run(answer, view, question, _BUDGET)
    return {
        "ready": True,
        **rules_view(rules),
        "cards": [str(card) if card else None for card in view.cards],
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
        "chance_range": found.chance_range,
        "gone_range": view.gone_range,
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
