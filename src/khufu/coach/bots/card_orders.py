"""The ways in which the unknown cards of a view may lie."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from math import comb, factorial, prod

import numpy as np

from khufu.coach.kernels.tableau import Table
from khufu.engine import KING, TARGET, Card, Position, View, slots_in

Order = tuple[int, ...]
"""A rank for each unknown slot. Suits never matter."""


class CardOrders:
    """Every arrangement of cards that fits the view is equally likely."""

    def __init__(self, view: View) -> None:
        self._view, self._unseen = view, view.unseen
        self.slots = slots_in(view.unknown)
        self.pools = _pools(view, len(self.slots))
        """The ranks that may be left, with the number of ways to choose their suits."""

    def count(self) -> int:
        return sum(factorial(len(pool)) // _repeats(pool) for pool in self.pools)

    def every(self) -> Iterator[tuple[Order, int]]:
        """Each order once, with its weight."""
        for pool, ways in self.pools.items():
            weight = ways * _repeats(pool)
            yield from ((order, weight) for order in dict.fromkeys(permutations(pool)))

    def sample(self, samples: int, seed: int) -> Table:
        dice = np.random.default_rng([seed % 2**64, self._view.left, self._view.pass_number])
        ways = np.array(list(self.pools.values()))
        pools = np.array(list(self.pools), np.int64)
        return dice.permuted(pools[dice.choice(len(pools), samples, p=ways / ways.sum())], axis=1)

    def imagine(self, order: Sequence[int]) -> Position:
        spare: dict[int, list[Card]] = {}
        for card in self._unseen:
            spare.setdefault(card.rank, []).append(card)
        sampled = {slot: spare[rank].pop() for slot, rank in zip(self.slots, order, strict=True)}
        gone = (card for cards in spare.values() for card in cards)
        blanks = (slot for slot, card in enumerate(self._view.cards) if not card)
        return self._view.imagine([sampled.get(slot) or next(gone) for slot in blanks])


def _pools(view: View, size: int) -> dict[Order, int]:
    """Cards go only in pairs, so partner ranks are left in equal numbers."""
    unseen = Counter(card.rank for card in view.unseen)
    known = Counter(card.rank for at, card in enumerate(view.cards) if card and view.left >> at & 1)
    pools: dict[Order, int] = {(): 1}
    to_come = unseen.total()
    for family in [*((rank, TARGET - rank) for rank in range(1, TARGET // 2 + 1)), (KING,)]:
        to_come -= sum(unseen[rank] for rank in family)
        choices = {
            tuple(rank for rank in family for _ in range(left - known[rank])): prod(
                comb(unseen[rank], left - known[rank]) for rank in family
            )
            for left in range(max(known[rank] for rank in family), 5)
        }
        pools = {
            pool + more: ways * suits
            for pool, ways in pools.items()
            for more, suits in choices.items()
            if suits and size - to_come <= len(pool) + len(more) <= size
        }
    return pools


def _repeats(pool: Order) -> int:
    return prod(map(factorial, Counter(pool).values()))
