"""The answer to a question about a typed position: the solver's, or with unknown cards the coach's advice."""

from dataclasses import dataclass

from khufu import solver
from khufu.coach.advice import advise
from khufu.engine import Message, Move, View


@dataclass(frozen=True)
class Question:
    """As `solve` takes it. With unknown cards, the only question is how to win."""

    best: bool = False
    shortest: bool = False
    points: bool = False
    rank: str | None = None
    need: int | None = None


@dataclass(frozen=True)
class Answer:
    """The fields of a `Solution`, and with unknown cards those of an `Advice`."""

    verdict: str
    moves: tuple[Move, ...]
    score: int
    points: int
    message: Message | None = None
    taken: int | None = None
    reached: bool | None = None
    chance: float | None = None
    exact: bool | None = None
    shows: int = 0


def answer(view: View, question: Question, budget: int) -> Answer:
    if view.unknown:
        advice = advise(view)
        end = view.after(advice.moves)
        return Answer(
            advice.verdict,
            advice.moves,
            end.score,
            end.points,
            chance=advice.chance,
            exact=advice.exact,
            shows=advice.shows,
        )
    found = solver.solve(view.imagine(), **vars(question), budget=budget)
    return Answer(
        found.verdict, found.moves, found.score, found.points, found.message, found.taken, found.reached
    )
