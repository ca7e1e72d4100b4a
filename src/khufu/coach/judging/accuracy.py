"""How well a game was played, whatever the cards were. docs/develop/methods.md has the method."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

from khufu.coach.bots.unseen import is_safe_king, knows_enough
from khufu.coach.judging.winnability import positions_of
from khufu.engine import Game, Move, View
from khufu.solver import Verdict, solve

_LONGEST_GAME = 400
"""Later moves are not judged. Only going round and round an unlimited stock takes so many."""
_MOST_A_MOVE_COSTS = 0.5
"""Or one slip would make the rest of the game count for nothing."""
_SAMPLES = 64
_NODES_TO_SAMPLE = 400_000
_NODES_FOR_SCORES = 60_000
_NODES_TO_SOLVE = 200_000


@dataclass(frozen=True, slots=True)
class Accuracy:
    costs: tuple[float, ...]
    """By move, the share that it gave away."""

    @property
    def percent(self) -> int:
        """What all the moves together kept."""
        return round(100 * prod(1 - cost for cost in self.costs))


def accuracy(game: Game) -> Accuracy:
    choices = zip(positions_of(game), game.moves[:_LONGEST_GAME], strict=False)
    return Accuracy(tuple(_cost_of(View.of(position), move) for position, move in choices))


def _cost_of(view: View, played: Move) -> float:
    """The share lost of the best move's chance of winning, or of its score where no win was left."""
    position = view.imagine()
    others = [move for move in position.legal_moves if move != played]
    if not others or is_safe_king(position, played):
        return 0
    cost = _exact_cost if knows_enough(view) else _sampled_cost
    return round(min(cost(view, played, others), _MOST_A_MOVE_COSTS), 3)


def _exact_cost(view: View, played: Move, others: Sequence[Move]) -> float:
    """Where the search cannot tell, the played move has the benefit of the doubt."""
    position = view.imagine()
    ours = solve(position.play(played), best=True, budget=_NODES_TO_SOLVE)
    if ours.verdict != Verdict.UNWINNABLE:
        return 0
    best = max(solve(position.play(other), best=True, budget=_NODES_TO_SOLVE).score for other in others)
    if best == view.rules.winning_score:
        return 1
    return (best - ours.score) / best if best > ours.score else 0


def _sampled_cost(view: View, played: Move, others: Sequence[Move]) -> float:
    """Another move's lead counts only beyond its standard error."""
    from khufu.coach.bots.move_sampling import sampled_scores, sampled_wins, sure_leads

    outcomes = sampled_wins(view, [played, *others], _SAMPLES, _NODES_TO_SAMPLE)
    if not outcomes.any():
        outcomes = sampled_scores(view, [played, *others], _NODES_FOR_SCORES)
    leads = sure_leads(outcomes, 0)
    best = int(leads.argmax())
    return float(leads[best] / outcomes[:, best].mean()) if leads[best] > 0 else 0
