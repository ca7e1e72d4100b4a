"""The best play without foresight, once few cards are to come in the last pass.

It counts the orders of those cards that a player wins who sees each of them only when it is drawn. A position
is a shape, the tally of the cards to come, and the waste as four bits a card with the top lowest. Cards
without a face-up partner are all alike, and the waste ends at the first of them, so many positions are one.
"""

from math import factorial
from typing import NamedTuple

import numpy as np

from khufu.coach.kernels import kernel
from khufu.coach.kernels.shapes import NEED, ROOM, SCORE, SHAPE_BITS, SPREAD, TO, Shapes, expand
from khufu.coach.kernels.tableau import Table, holds, one
from khufu.solver.kernels.jit import count, lowest, step

TOO_LARGE = -2
DEEPEST_WASTE = 14

_OPENED = -1
_EACH_RANK = 0x1111_1111_1111_0
# The columns of `LastCards.path`. The first four are the position.
_SHAPE, _UNSEEN, _TO_COME, _WASTE, _CELL = range(5)
_STEP, _BY_TAKING = 5, 6  # The next way to take the waste's top, and the wins of the best one so far.
_UNTRIED, _BY_DRAWING = 7, 8  # The tally of the cards not yet tried as the next, and the wins of the others.
_CARDS_UNTRIED, _COPIES = 9, 10  # How many they are, and how many are like the one being tried.


class LastCards(NamedTuple):
    orders: Table
    """How many there are, by the number of cards to come."""
    memory: Table
    """The cards to come, the waste, and the wins beside the shape."""
    path: Table
    positions_left: Table


def new_last_cards(to_come: int, positions: int) -> LastCards:
    return LastCards(
        orders=np.array([factorial(cards) for cards in range(to_come + 1)], np.int64),
        memory=np.zeros((1 << min(2 * to_come + 4, 18), 3), np.int64),
        path=np.empty((64, 11), np.int64),
        positions_left=np.array([positions], np.int64),
    )


@kernel
def count_wins(shapes: Shapes, last: LastCards, shape: int, unseen: int, to_come: int, waste: int) -> int:
    """How many orders the best play wins, or `TOO_LARGE`."""
    path, depth = last.path, -1
    while True:
        wins = _open(shapes, last, depth + 1, shape, unseen, to_come, waste)
        depth += wins == _OPENED
        while True:
            if depth < 0 or wins == TOO_LARGE:
                return wins
            at = path[depth]
            shape, unseen, to_come, waste = at[_SHAPE], at[_UNSEEN], at[_TO_COME], at[_WASTE]
            if at[_COPIES]:
                at[_BY_DRAWING] += at[_COPIES] * wins
            else:
                at[_BY_TAKING] = max(at[_BY_TAKING], wins)
            may_take = waste and at[_STEP] < shapes.first_step[shape, (waste & 15) + 1]
            if may_take and at[_BY_TAKING] < last.orders[to_come]:
                shape, waste = shapes.steps[at[_STEP], TO], waste >> 4
                at[_STEP] += 1
                break
            untried = at[_CARDS_UNTRIED]
            if untried and at[_BY_DRAWING] + untried * last.orders[to_come - 1] > at[_BY_TAKING]:
                # Rank 0 stands for all the cards without a partner, and comes last.
                rank = lowest(at[_UNTRIED]) >> 2 if at[_UNTRIED] else 0
                at[_COPIES] = at[_UNTRIED] >> 4 * rank & 15 if rank else untried
                at[_CARDS_UNTRIED] -= at[_COPIES]
                at[_UNTRIED] &= ~(15 * one(rank))
                unseen, to_come, waste = unseen - (one(rank) & _EACH_RANK), to_come - 1, waste << 4 | rank
                break
            wins = max(at[_BY_TAKING], at[_BY_DRAWING])
            known = last.memory[at[_CELL]]
            known[0], known[1], known[2] = unseen | to_come, waste, wins << SHAPE_BITS | shape
            depth -= 1


@step
def _open(
    shapes: Shapes, last: LastCards, depth: int, shape: int, unseen: int, to_come: int, waste: int
) -> int:
    """A position's wins if they are plain or known. Otherwise it goes on the path."""
    room = shapes.rows[shape, ROOM]
    unseen &= 15 * ((room | room >> 1 | room >> 2) & _EACH_RANK)
    in_reach = height = 0
    while height < DEEPEST_WASTE:
        rank = waste >> 4 * height & 15
        if not rank or not holds(room, in_reach + one(rank)):
            break
        in_reach += one(rank)
        height += 1
    waste &= (1 << 4 * height) - 1
    if not holds(unseen + in_reach, shapes.rows[shape, NEED]):
        return 0
    if last.positions_left[0] <= 0 or (shapes.rows[shape, SCORE] < 0 and not expand(shapes, shape)):
        return TOO_LARGE
    if shapes.rows[shape, SCORE] == count(shapes.tableau.goal):
        return int(last.orders[to_come])
    mixed = ((unseen | to_come) * SPREAD + waste) * SPREAD + shape
    cell = ((mixed ^ mixed >> 32) * SPREAD >> 40) & (len(last.memory) - 1)
    known = last.memory[cell]
    if known[0] == unseen | to_come and known[1] == waste and known[2] & (1 << SHAPE_BITS) - 1 == shape:
        return int(known[2] >> SHAPE_BITS)
    last.positions_left[0] -= 1
    at = last.path[depth]
    at[_SHAPE], at[_UNSEEN], at[_TO_COME], at[_WASTE], at[_CELL] = shape, unseen, to_come, waste, cell
    at[_STEP], at[_UNTRIED], at[_CARDS_UNTRIED] = shapes.first_step[shape, waste & 15], unseen, to_come
    at[_BY_TAKING] = at[_BY_DRAWING] = at[_COPIES] = 0
    return _OPENED
