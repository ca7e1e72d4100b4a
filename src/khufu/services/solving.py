"""Reading and solving a typed deal or position. docs/coach.md describes the answers."""

from collections.abc import Iterable

from khufu.coach.judging.advice import Question, answer
from khufu.engine import Plural, Rules, View, slots_in
from khufu.engine.cards import RANKS
from khufu.engine.layouts import ALL_SLOTS
from khufu.engine.notation import Blank, Cell, Reading, read
from khufu.services.context import Services
from khufu.services.identity import Viewer
from khufu.tables.views import Json, rules_view

_LONGEST_TEXT = 4000
_MOST_CARDS_SHOWN = 64
# A few seconds at most, since anyone may ask and the pool is shared.
_BUDGET = 30_000_000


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
