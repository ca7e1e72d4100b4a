"""What one move gave away, on the view that its player had."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from khufu.coach.bots.move_sampling import scores_of, survey
from khufu.coach.bots.unseen import is_safe_king, knows_enough
from khufu.coach.kernels.tableau import Table
from khufu.engine import Move, View
from khufu.solver import Verdict, solve

_MOST_A_MOVE_COSTS = 0.5
"""Or one slip would make the rest of the game count for nothing."""
_GUESSES = 64
_NODES_TO_GUESS = 400_000
_NODES_FOR_SCORES = 60_000
_NODES_TO_SOLVE = 200_000


def cost_of(view: View, played: Move) -> float:
    """The share lost of the best move's chance of winning, or of its score where no win was left."""
    position = view.imagine()
    others = [move for move in position.legal_moves if move != played]
    if not others or is_safe_king(position, played):
        return 0
    outcomes = _exact(view, [played, *others]) if knows_enough(view) else _guessed(view, [played, *others])
    return round(min(_given_away(outcomes), _MOST_A_MOVE_COSTS), 3)


def _guessed(view: View, moves: Sequence[Move]) -> Table:
    wins = survey(view, moves, _GUESSES, _NODES_TO_GUESS)
    return wins if wins.any() else scores_of(view, moves, _NODES_FOR_SCORES)


def _exact(view: View, moves: Sequence[Move]) -> Table:
    """As a single guess. Where the search cannot tell, the played move has the benefit of the doubt."""
    played, *others = (view.imagine().play(move) for move in moves)
    ours = solve(played, best=True, budget=_NODES_TO_SOLVE)
    if ours.verdict != Verdict.UNWINNABLE:
        return np.array([[1]])
    best = max(solve(other, best=True, budget=_NODES_TO_SOLVE).score for other in others)
    return np.array([[0, 1] if best == view.rules.winning_score else [ours.score, best]])


def _given_away(outcomes: Table) -> float:
    """`outcomes` is by guess and move, the played move first. A lead counts beyond its standard error."""
    leads = outcomes - outcomes[:, :1]
    sure_leads = leads.mean(axis=0) - leads.std(axis=0) / sqrt(len(leads))
    best = int(sure_leads.argmax())
    return float(sure_leads[best] / outcomes[:, best].mean()) if sure_leads[best] > 0 else 0
