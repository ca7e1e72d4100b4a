"""What there is to beat on a deal: each bot's play, and the shortest win."""

from typing import NamedTuple, TypedDict

from khufu.coach.bots.levels import LEVELS, play_out
from khufu.engine import Deal, Game, Rules
from khufu.solver import Verdict, solve

_NODES = 10_000_000


class BotMark(TypedDict):
    score: int
    moves: int
    """Up to the last that scored."""


class Marks(NamedTuple):
    bots: dict[str, BotMark]
    fewest_moves: int | None
    """Of a win, with every card known. None if the search could not be sure."""


def marks_for(rules: Rules, deal: Deal) -> Marks:
    bots: dict[str, BotMark] = {}
    for level in LEVELS:
        scores = [position.score for position in play_out(Game(rules, deal), level).positions]
        bots[level] = {"score": scores[-1], "moves": scores.index(scores[-1])}
    shortest = solve(Game(rules, deal), shortest=True, budget=_NODES)
    return Marks(bots, len(shortest.moves) if shortest.verdict == Verdict.WINNABLE else None)
