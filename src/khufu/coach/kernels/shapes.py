"""What the face-up cards can become, worked out once and shared by every sampled order of the stock.

A *shape* is a set of face-up cards that are left. A *step* leads from one shape to another by pairing a stock
card of some rank, after just those pairs of face-up cards that it needs. The other pairs can wait, since
nothing but the player's own move takes them away.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from khufu.coach.kernels import kernel
from khufu.coach.kernels.tableau import (
    ABOVE,
    PARTNERS,
    PARTNERS_UNDER,
    RANK,
    TOO_MANY,
    TWINS,
    Table,
    Tableau,
    holds,
    lesser,
    one,
    shortfall,
    uncovered,
)
from khufu.engine import KING, TARGET
from khufu.solver.kernels.jit import count, lowest, part, step

# The columns of `Shapes.rows`.
LEFT = 0
NEED = 1  # The tally of stock cards without which there is no win.
ROOM = 2  # The tally of stock cards for which there are partners.
UNCOVERED = 3
SCORE = 4  # What pairs of face-up cards alone can reach. Negative until the shape is expanded.
_VISITOR, _WAS_FREE, _OPENING = 5, 6, 7
# The columns of `Shapes.steps` and of `Shapes.found`.
TO, TO_NEED = 0, 1
FOUND_RANK, FOUND_TO, FOUND_OPENING = 0, 1, 2
# The cells of `Shapes.totals`. The last two are about the shape that was expanded last.
ROWS, STEPS, NODES, FOUND, BEST_OPENING = range(5)

SHAPE_BITS = 17
SPREAD = 0x1E37_79B9_7F4A_7C15
_MOST_SHAPES = 3 << (SHAPE_BITS - 2)
_MOST_STEPS = 1 << 20
_MOST_FOUND = 1 << 11
_MARGIN = 128
_NODES_A_STEP = 5  # What finding a step costs, in nodes of the search.


class Shapes(NamedTuple):
    """Row 0 is the shape on the table."""

    tableau: Tableau
    stock: int
    """The tally of the stock and the waste."""
    to_win: bool
    """Whether to leave out the shapes from which there is no win."""
    rows: Table
    cells: NDArray[np.int32]
    first_step: NDArray[np.int32]
    """By shape and rank, where the steps start. They end where those of the next rank start."""
    steps: Table
    queue: Table
    found: Table
    """The steps of the shape that was expanded last, with the first pair of face-up cards that each takes."""
    totals: Table


def new_shapes(tableau: Tableau, stock: int, *, to_win: bool) -> Shapes:
    return Shapes(
        tableau,
        stock,
        to_win,
        rows=np.empty((_MOST_SHAPES, 8), np.int64),
        cells=np.zeros(1 << SHAPE_BITS, np.int32),
        first_step=np.empty((_MOST_SHAPES, 16), np.int32),
        steps=np.empty((_MOST_STEPS, 2), np.int64),
        queue=np.empty(_MOST_FOUND, np.int64),
        found=np.empty((_MOST_FOUND, 3), np.int64),
        totals=np.zeros(5, np.int64),
    )


@kernel
def prepare(shapes: Shapes, wanted: Table, budget: int) -> bool:
    """Replace each set of cards in `wanted` by its row, and expand row 0. False if that cannot be done.

    Up to `budget` nodes go into raising the needs of the shapes to what their steps need.
    """
    _row_of(shapes, shapes.tableau.left)
    for at in range(len(wanted)):
        wanted[at] = _row_of(shapes, wanted[at])
    if not expand(shapes, np.int64(0)):  # type: ignore[arg-type]
        return False
    found, total, opening = shapes.found.copy(), shapes.totals[FOUND], shapes.totals[BEST_OPENING]
    _sharpen(shapes, budget)
    for at in range(total):
        for column in range(3):
            shapes.found[at, column] = found[at, column]
    shapes.totals[FOUND], shapes.totals[BEST_OPENING] = total, opening
    return True


@part
def _row_of(shapes: Shapes, left: int) -> int:
    tableau, rows, cells = shapes.tableau, shapes.rows, shapes.cells
    cell = (left * SPREAD >> 40) & (len(cells) - 1)
    while cells[cell]:
        if rows[cells[cell] - 1, LEFT] == left:
            return int(cells[cell]) - 1
        cell = (cell + 1) & (len(cells) - 1)
    shape: int = shapes.totals[ROWS]
    shapes.totals[ROWS] = cells[cell] = shape + 1
    need = room = 0
    for rank in range(1, KING):
        room += count(left & tableau.of_rank[rank]) * one(TARGET - rank)
        if shapes.to_win:
            need += shortfall(tableau, left, rank) * one(TARGET - rank)
    rows[shape, LEFT], rows[shape, NEED], rows[shape, ROOM] = left, need, room
    rows[shape, UNCOVERED] = uncovered(tableau, left)
    rows[shape, SCORE] = rows[shape, _VISITOR] = -1
    return shape


@part
def expand(shapes: Shapes, start: int) -> bool:
    """Find a shape's steps and its score, by trying all pairs of face-up cards. False if out of room."""
    slots, goal = shapes.tableau.slots, shapes.tableau.goal
    rows, queue, found, totals = shapes.rows, shapes.queue, shapes.found, shapes.totals
    queue[0], queued, done, steps, best = start, 1, 0, 0, -1
    rows[start, _WAS_FREE] = rows[start, _OPENING] = 0
    while done < queued:
        if max(queued, steps) + _MARGIN > _MOST_FOUND or totals[ROWS] + _MARGIN > _MOST_SHAPES:
            return False
        shape = queue[done]
        done += 1
        left, opening = rows[shape, LEFT], rows[shape, _OPENING]
        score = count(rows[shape, UNCOVERED] & ~left & goal)
        if score > best:
            best, totals[BEST_OPENING] = score, opening
        cards = free = rows[shape, UNCOVERED] & left
        while cards:
            slot = lowest(cards)
            cards &= cards - 1
            if slots[slot, TWINS] & free:
                continue
            # A card that was free a pair earlier has its step already, and that pair can wait.
            if not rows[shape, _WAS_FREE] >> slot & 1:
                after = _row_of(shapes, left ^ 1 << slot)
                if holds(shapes.stock, rows[after, NEED]):
                    found[steps, FOUND_RANK] = TARGET - slots[slot, RANK]
                    found[steps, FOUND_TO], found[steps, FOUND_OPENING] = after, opening
                    steps += 1
            partners = slots[slot, PARTNERS] & cards | slots[slot, PARTNERS_UNDER] & left
            while partners:
                partner = lowest(partners)
                partners &= partners - 1
                pair = 1 << slot | 1 << partner
                if slots[partner, TWINS] & free or slots[partner, ABOVE] & left & ~pair or not pair & goal:
                    continue
                after = _row_of(shapes, left ^ pair)
                if not holds(shapes.stock, rows[after, NEED]):
                    continue
                if rows[after, _VISITOR] != start:
                    rows[after, _VISITOR], rows[after, _WAS_FREE] = start, 0
                    rows[after, _OPENING] = opening or pair
                    queue[queued] = after
                    queued += 1
                rows[after, _WAS_FREE] |= free
    if totals[STEPS] + steps > _MOST_STEPS:
        return False
    rows[start, SCORE], totals[FOUND] = best, steps
    totals[NODES] += _NODES_A_STEP * (steps + 2 * queued)
    _file_steps(shapes, start)
    return True


@step
def _file_steps(shapes: Shapes, shape: int) -> None:
    """Sort the steps found by rank, and within a rank with the most promising last."""
    found, steps = shapes.found, shapes.steps
    end = shapes.totals[STEPS]
    for rank in range(1, KING):
        start = shapes.first_step[shape, rank] = end
        for each in range(shapes.totals[FOUND]):
            if found[each, FOUND_RANK] == rank:
                after, at = found[each, FOUND_TO], end
                while at > start and _toil(shapes, steps[at - 1, TO]) <= _toil(shapes, after):
                    steps[at, TO], steps[at, TO_NEED] = steps[at - 1, TO], steps[at - 1, TO_NEED]
                    at -= 1
                steps[at, TO], steps[at, TO_NEED] = after, shapes.rows[after, NEED]
                end += 1
    shapes.first_step[shape, KING] = shapes.totals[STEPS] = end


@step
def _toil(shapes: Shapes, shape: int) -> int:
    """Less is better: few cards to clear, many of them free, and the reserve kept."""
    left, reserve = shapes.rows[shape, LEFT], shapes.tableau.reserve
    free = shapes.rows[shape, UNCOVERED] & left
    return 2 * count(left & ~reserve) - 4 * count(left & reserve) - count(free)


@step
def _sharpen(shapes: Shapes, budget: int) -> None:
    """Counting each rank alone misses pairs that block one another. The steps, from the end back, do not."""
    rows, steps, totals = shapes.rows, shapes.steps, shapes.totals
    reached = 0
    while reached < totals[ROWS] and totals[NODES] < budget:
        if rows[reached, SCORE] < 0 and holds(shapes.stock, rows[reached, NEED]):
            expand(shapes, reached)
        reached += 1
    for size in range(1, count(shapes.tableau.left) + 1):
        for shape in range(reached):
            if count(rows[shape, LEFT]) != size or not 0 <= rows[shape, SCORE] < count(shapes.tableau.goal):
                continue
            least = TOO_MANY
            for rank in range(1, KING):
                for each in range(shapes.first_step[shape, rank], shapes.first_step[shape, rank + 1]):
                    need = steps[each, TO_NEED] = rows[steps[each, TO], NEED]
                    if holds(shapes.stock, need) and holds(shapes.stock, need + one(rank)):
                        least = lesser(least, need + one(rank))
            rows[shape, NEED] += least - lesser(least, rows[shape, NEED])
