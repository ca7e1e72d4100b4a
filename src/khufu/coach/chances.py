"""An estimate of the chance of winning, where the unknown cards can lie in too many orders to try them all.

The share of guessed orders that can be won is the chance of a player who sees ahead. One who does not gets
the close ones wrong, so the share is raised to a power that grows with the number of unknown cards.
"""

from khufu.coach.surveys import winnable_share
from khufu.coach.unseen import can_look_first, unknown_in
from khufu.engine import View

# What each unknown card adds to the power, fitted to the expert's games by benchmarks/advice.py.
_IN_THE_PILES = {0: 0.025, 1: 0.03, 2: 0.03, None: 0.03}
"""By the redeals that are left."""
_IN_THE_PYRAMID = 0.06


def estimated_chance(view: View, seed: int) -> float:
    return float(winnable_share(view, seed) ** power_for(view))


def power_for(view: View) -> float:
    unknown, layout = unknown_in(view), view.rules.layout
    in_the_piles = 0 if can_look_first(view) else (unknown & layout.stock).bit_count()
    laid_out = (unknown & layout.tableau).bit_count()
    return 1 + _IN_THE_PILES[view.imagine().redeals] * in_the_piles + _IN_THE_PYRAMID * laid_out
