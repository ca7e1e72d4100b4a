"""An upper bound on the share of Pharaoh's winnable deals that any player can win without peeking.

    python benchmarks/fair_bound.py

The player measured here is told the first few cards of the stock at the start, and all the others on drawing
the next one. A fair player never knows more, so cannot win more. This one chooses its way through the first
cards to suit the very samples of the others on which it is then scored, which can only raise the figure.
"""

import argparse
from math import sqrt

import numpy as np

from khufu import Deal, Game
from khufu.coach.dealing.odds import FIRST_MEASURED_DEAL
from khufu.coach.kernels import hindsight, shapes
from khufu.coach.kernels.tableau import one, pile_of, tableau_of

TOLD = 5
"""Kings are not counted, since they go as they come."""
SAMPLES = 64
NODES = 10_000_000


def wins_of(number: int) -> tuple[int, int]:
    """How many samples the player wins, and how many can be won with every card known."""
    position = Game("pharaoh", Deal.numbered(number)).position
    ranks = [position.deal.ranks[slot] for slot in pile_of(position)]
    orders = np.tile(np.array(ranks, np.int64), (SAMPLES, 1))
    orders[:, TOLD:] = np.random.default_rng(number).permuted(orders[:, TOLD:], axis=1)
    known = shapes.new_shapes(tableau_of(position), sum(map(one, ranks)), to_win=True)
    shapes.prepare(known, np.zeros(0, np.int64), 0)
    search = hindsight.new_search(0, 1, open_stock=False, clear_all=False, deepest=hindsight.LARGEST_PILE)

    def winnable(start: tuple[int, int, int]) -> int:
        """A sample that the search cannot settle counts as won."""
        results = np.empty((SAMPLES, 1), np.int64)
        hindsight.play_samples(known, search, np.array([start], np.int64), orders, NODES, NODES, results)
        return int((results != hindsight.LOST).sum())

    first = 0, (1 << len(ranks)) - 1, 0
    best, to_try, wins = 0, [first], {}
    while to_try:
        shape, pile, cursor = start = to_try.pop()
        if start in wins:
            continue
        wins[start] = winnable(start)
        if wins[start] <= best:
            continue
        if cursor > TOLD or known.rows[shape, shapes.SCORE] in (-1, position.rules.winning_score):
            best = wins[start]
            continue
        to_try.append((shape, pile, cursor + 1))
        if (top := (pile & (1 << cursor) - 1).bit_length() - 1) >= 0:
            steps = slice(*known.first_step[shape, ranks[top] : ranks[top] + 2])
            to_try += [(to, pile ^ 1 << top, cursor) for to in known.steps[steps, shapes.TO].tolist()]
    return best, wins[first]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=500)
    numbers = range(FIRST_MEASURED_DEAL, FIRST_MEASURED_DEAL + parser.parse_args().deals)
    won, winnable = np.array([wins_of(number) for number in numbers]).T
    share = won.sum() / winnable.sum()
    margin = 1.96 * sqrt(((won - share * winnable) ** 2).sum()) / winnable.sum()
    print(f"{winnable.mean() / SAMPLES:.1%} of the samples can be won.")
    print(
        f"No fair player wins more than {share:.1%} of them ({share - margin:.1%} to {share + margin:.1%})."
    )


if __name__ == "__main__":
    main()
