"""How well a game was played, whatever the cards were. docs/coach.md has the method."""

from dataclasses import dataclass
from math import prod

from khufu.coach.judging.winnability import positions_of
from khufu.engine import Game, View

_LONGEST_GAME = 400
"""Later moves are not judged. Only going round and round an unlimited stock takes so many."""


@dataclass(frozen=True, slots=True)
class Accuracy:
    costs: tuple[float, ...]
    """By move, the share that it gave away."""

    @property
    def percent(self) -> int:
        """What all the moves together kept."""
        return round(100 * prod(1 - cost for cost in self.costs))


def accuracy(game: Game) -> Accuracy:
    from khufu.coach.judging.move_costs import cost_of

    choices = zip(positions_of(game), game.moves[:_LONGEST_GAME], strict=False)
    return Accuracy(tuple(cost_of(View.of(position), move) for position, move in choices))
