"""An estimate of the chance of winning, where the unknown cards can lie in too many orders to try them all.

The share of sampled orders that can be won is the chance of a player who sees ahead. For one who does not,
each unknown card lowers the odds and makes them a little less sure.
"""

import math
from typing import NamedTuple

from khufu.coach.bots.move_sampling import winnable_share
from khufu.coach.bots.unseen import can_look_first, in_single_file
from khufu.engine import View

_SUREST = 0.999


class Curve(NamedTuple):
    costs: tuple[float, ...]
    """By the redeals that are left, what each unknown card takes from the log odds."""
    doubt: float
    """How far each unknown card draws the log odds towards even."""


CURVE = Curve(costs=(0.008, 0.021, 0.0), doubt=0.019)
"""As scripts/fit_win_chance.py prints it. benchmarks/advice.py checks it on other deals."""


class Evidence(NamedTuple):
    """The share of samples that can be won, how many unknown cards matter, and the redeals that are left."""

    share: float
    cards: int
    redeals: int | None
    """None in a game unlike those that the curve is fitted to. It is then given the highest cost."""

    def win_chance(self, curve: Curve = CURVE) -> float:
        log_odds = math.log(self.share / (1 - self.share)) / (1 + curve.doubt * self.cards)
        cost = max(curve.costs) if self.redeals is None else curve.costs[self.redeals]
        return min(self.share, 1 / (1 + math.exp(cost * self.cards - log_odds)))


def evidence_in(view: View, seed: int = 0, effort: float = 1) -> Evidence:
    unknown, tableau = view.unknown, view.rules.layout.tableau
    if can_look_first(view):
        unknown &= tableau
    redeals = view.imagine().redeals if in_single_file(view.rules) and not unknown & tableau else None
    share = min(max(winnable_share(view, seed, effort), 1 - _SUREST), _SUREST)
    return Evidence(share, unknown.bit_count(), redeals)
