"""How well a game was played, whatever the cards were: the judge's word on each of its moves."""

from collections.abc import Collection
from dataclasses import dataclass
from math import prod

from khufu.coach.judging.judge import Judgement, judge
from khufu.engine import Game, Message, Move, View

MOST_A_MOVE_TAKES = 0.5
"""Of the accuracy. Or one slip would make the rest of the game count for nothing."""
_LONGEST_GAME = 400
"""Later moves are not judged. Only going round and round an unlimited stock takes so many."""


@dataclass(frozen=True, slots=True)
class Mistake:
    """`game.moves[:index]` lead to the board on which it was played. `reason` names no card unseen there."""

    index: int
    played: Move
    better: Move
    idea: str | None
    cost: float
    reason: Message


@dataclass(frozen=True, slots=True)
class Accuracy:
    costs: tuple[float, ...]
    """By move, the share of the chance of winning that it gave away."""
    mistakes: tuple[Mistake, ...]
    """The costliest first."""

    @property
    def percent(self) -> int:
        """What all the moves together kept."""
        return round(100 * prod(1 - min(cost, MOST_A_MOVE_TAKES) for cost in self.costs))


def accuracy(game: Game, coached: Collection[int] = ()) -> Accuracy:
    """`coached` are the indexes of moves that were not the player's own choice, and so cost nothing."""
    costs, mistakes = [], []
    for index, (position, move) in enumerate(zip(game.positions, game.moves[:_LONGEST_GAME], strict=False)):
        cost, better, idea, reason = Judgement(0) if index in coached else judge(View.of(position), move)
        costs.append(cost)
        if better and reason:
            mistakes.append(Mistake(index, move, better, idea, cost, reason))
    return Accuracy(tuple(costs), tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)))
