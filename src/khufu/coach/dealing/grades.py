"""How hard a winnable deal is: how often fair players win it."""

import json
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from khufu.coach.bots.unseen import in_single_file
from khufu.engine import GAMES, KING, Deal, Position, Rules

if TYPE_CHECKING:
    from khufu.coach.kernels.playouts import Habits

GRADES = ("easy", "medium", "hard")
"""Each holds about a third of a game's winnable deals."""
GAMES_A_DEAL = 2_000


def fair_wins(
    rules: Rules, deal: Deal, seed: int = 0, habits: "Habits | None" = None, games: int = GAMES_A_DEAL
) -> int:
    """In how many quick games the deal is won, for a game without house rules."""
    import numpy as np

    from khufu.coach.kernels.playouts import HABITS, quick_scores

    position = Position.start(rules, deal)
    if in_single_file(rules):  # The stock's kings change nothing, so the players need not stop for them.
        stock = tuple(slot for slot in position.piles.stock if deal.ranks[slot] != KING)
        position = position._replace(piles=position.piles._replace(stock=stock))
    ranks = np.array([deal.ranks], np.int64)
    scores = quick_scores(position, ranks, games, seed, keen=False, habits=habits or HABITS)
    return int((scores == rules.winning_score).sum())


def grade_of(rules: Rules, deal: Deal) -> str | None:
    """The grade of a deal that is known to be winnable, or None under house rules."""
    if not is_graded(rules):
        return None
    wins, least = fair_wins(rules, deal), _shipped()[rules.game]["least_wins"]
    return next(grade for grade in GRADES if wins >= least[grade])


def is_graded(rules: Rules) -> bool:
    return rules == GAMES.get(rules.game)


def graded_numbers(game: str, grade: str) -> list[int]:
    numbers: list[int] = _shipped()[game][grade]
    return numbers


@cache
def _shipped() -> Any:
    return json.loads((files("khufu.coach") / "data" / "grades.json").read_bytes())
