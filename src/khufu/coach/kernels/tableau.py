"""The face-up cards and the counting of ranks, as the kernels read them.

Kings are left out of every set of cards, since they go as soon as they are free. A *tally* packs a count for
each rank into four bits of one integer, so that all twelve compare in one subtraction.
"""

from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from khufu.coach.counting import can_meet
from khufu.engine import KING, TARGET, Position, set_of, slots_in
from khufu.solver.kernels.jit import count, lowest, step

Table = NDArray[np.int64]

# The columns of `Tableau.slots`.
RANK = 0
ABOVE = 1  # The cards that must go before this one is free.
TWINS = 2  # For a reserve card, the cards of its rank that are as good or better to take when they are free.
PARTNERS = 3  # The face-up cards that it can ever pair with.
PARTNERS_UNDER = 4  # Those of them that it covers.

TOO_MANY = 0x7777_7777_7777_0
"""A tally that no stock holds."""
_GUARDS = 0x8888_8888_8888_8


class Tableau(NamedTuple):
    slots: Table
    of_rank: Table
    left: int
    goal: int
    reserve: int


def tableau_of(position: Position) -> Tableau:
    layout, ranks = position.rules.layout, position.deal.ranks
    of_rank = [cards & position.left & layout.tableau for cards in position.deal.of_rank[:KING]]
    left = sum(of_rank)
    reserve = set_of(slot for slot, each in enumerate(layout.slots) if each.area == "reserve")
    slots = np.zeros((len(layout.slots), 5), np.int64)
    for slot, above in enumerate(layout.buried_by):
        slots[slot, ABOVE] = above
        if left >> slot & 1:
            rank = ranks[slot]
            twins = of_rank[rank] & ((1 << slot) - 1) if reserve >> slot & 1 else 0
            partners = [each for each in slots_in(of_rank[TARGET - rank]) if can_meet(position, slot, each)]
            under = [each for each in partners if layout.covers[each] >> slot & 1]
            slots[slot] = rank, above, twins, set_of(partners), set_of(under)
    return Tableau(slots, np.array(of_rank, np.int64), left, position.rules.goal & layout.tableau, reserve)


def pile_of(position: Position) -> list[int]:
    """The slots of the waste and the stock, without their kings unless those shift what a draw turns up."""
    ranks, slots = position.deal.ranks, chain(*position.piles.wastes, position.piles.stock)
    return [slot for slot in slots if ranks[slot] != KING or position.rules.draw > 1]


@step
def one(rank: int) -> int:
    """The tally of a single card."""
    return 1 << 4 * rank


@step
def holds(tally: int, wanted: int) -> bool:
    return ((tally | _GUARDS) - wanted) & _GUARDS == _GUARDS


@step
def lesser(first: int, second: int) -> int:
    """The smaller count of each rank."""
    where_second = ((((first | _GUARDS) - second) & _GUARDS) >> 3) * 7
    return second & where_second | first & ~where_second


@step
def uncovered(tableau: Tableau, left: int) -> int:
    """The slots with nothing on them, whether or not their own card is left."""
    slots = 0
    for slot in range(len(tableau.slots)):
        slots |= (tableau.slots[slot, ABOVE] & left == 0) << slot
    return slots


@step
def shortfall(tableau: Tableau, left: int, rank: int) -> int:
    """How many partners the stock must bring for the goal cards of a rank.

    By Hall's theorem, it is the most by which any group of them outnumbers its face-up partners.
    """
    worst = 0
    group = cards = left & tableau.goal & tableau.of_rank[rank]
    while group:
        partners, members = 0, group
        while members:
            partners |= tableau.slots[lowest(members), PARTNERS]
            members &= members - 1
        worst = max(worst, count(group) - count(partners & left))
        group = (group - 1) & cards
    return worst
