"""An estimate of the chance of winning, where the unknown cards can lie in too many orders to try them all.

The share of guessed orders that can be won is the chance of a player who sees ahead. One who does not gets
the close ones wrong, so the share is raised to a power that grows with the number of unknown cards.
"""

from khufu.coach.surveys import winnable_share
from khufu.coach.unseen import can_look_first, in_single_file, unknown_in
from khufu.engine import View

# What each unknown card adds to the power. With these, the mean chance of a fresh deal is about the share
# that the expert wins. benchmarks/advice.py checks the chances all through a game.
_BY_REDEALS_LEFT = {0: 0.035, 1: 0.043, 2: 0.075}
_IN_OTHER_GAMES = 0.025


def estimated_chance(view: View, seed: int) -> float:
    unknown, redeals = unknown_in(view), view.imagine().redeals
    if can_look_first(view):
        unknown &= view.rules.layout.tableau
    if redeals is not None and in_single_file(view.rules) and not unknown & view.rules.layout.tableau:
        each = _BY_REDEALS_LEFT[redeals]
    else:
        each = _IN_OTHER_GAMES
    return float(winnable_share(view, seed) ** (1 + each * unknown.bit_count()))
