"""An estimate of the chance of winning, where the unknown cards can lie in too many orders to try them all.

The share of guessed orders that can be won is the chance of a player who sees ahead. For one who does not,
each unknown card lowers the odds and makes them a little less sure.
"""

import math

from khufu.coach.bots.move_sampling import winnable_share
from khufu.coach.bots.unseen import can_look_first, in_single_file, unknown_in
from khufu.engine import View

# Fitted to the advice's own games of Pharaoh, Relaxed and Pyramid, on deals 1 to 1,273.
# benchmarks/advice.py checks them on other deals.
_COST_BY_REDEALS_LEFT = {0: 0.024, 1: 0.031, 2: 0.0}
_COST_IN_OTHER_GAMES = 0.025
_DOUBT = 0.015
_SUREST = 0.999


def estimated_chance(view: View, seed: int) -> float:
    unknown, redeals = unknown_in(view), view.imagine().redeals
    if can_look_first(view):
        unknown &= view.rules.layout.tableau
    if redeals is not None and in_single_file(view.rules) and not unknown & view.rules.layout.tableau:
        cost = _COST_BY_REDEALS_LEFT[redeals]
    else:
        cost = _COST_IN_OTHER_GAMES
    share, cards = min(max(winnable_share(view, seed), 1 - _SUREST), _SUREST), unknown.bit_count()
    log_odds = math.log(share / (1 - share)) / (1 + _DOUBT * cards) - cost * cards
    return min(share, 1 / (1 + math.exp(-log_odds)))
