"""How each candidate move would end if the stock lay in a sampled order: a depth-first search over shapes.

The *pile* is the waste and the stock together, as a set of indexes into the sampled order. In the last pass
the search decides at once whether a drawn card will ever be taken. One that will not is dropped, with all
that lies under it, so that the many ways of burying cards become one position.
"""

from typing import NamedTuple

import numpy as np

from khufu.coach.kernels import kernel
from khufu.coach.kernels.shapes import LEFT, NEED, NODES, ROOM, SCORE, SPREAD, TO, TO_NEED, Shapes, expand
from khufu.coach.kernels.tableau import Table, holds, one
from khufu.engine import KING, TARGET
from khufu.solver.kernels.jit import count, highest, lowest, part, step

UNKNOWN, LOST, WON = -1, 0, 1
# The columns of a table of starting points.
SHAPE, PILE, CURSOR = range(3)

LARGEST_PILE = 24

_NEVER = 255
_MOST_CHILDREN = 4096


class Search(NamedTuple):
    redeals: int
    draw: int
    open_stock: bool
    clear_all: bool
    deepest: int
    """In the last pass, the most cards that are stacked on the waste in order to dig them out again."""
    memory: Table
    """A position's key, the time from which it is lost, and the time until which it is won."""
    pending: Table
    path: Table
    samples: Table
    """Counts the samples. It is part of every key, so the memory never has to be cleared."""


def new_search(redeals: int, draw: int, *, open_stock: bool, clear_all: bool, deepest: int) -> Search:
    return Search(
        redeals,
        draw,
        open_stock,
        clear_all,
        deepest,
        memory=np.zeros((1 << 15, 2), np.int64),
        pending=np.empty((4 * _MOST_CHILDREN, 2), np.int64),
        path=np.empty((128, 3), np.int64),
        samples=np.zeros(1, np.int64),
    )


@kernel
def play_samples(
    shapes: Shapes, search: Search, starts: Table, orders: Table, glance: int, budget: int, results: Table
) -> None:
    """Fill `results`, by sample and start, with a verdict, or with a score if the shapes are not `to_win`.

    Each start gets `glance` nodes. Only when one of them wins are the others worth `budget` nodes more.
    """
    for sample in range(len(orders)):
        search.samples[0] += 1
        won = False
        for again in range(2):
            for start in range(len(starts)):
                if not again or (won and results[sample, start] == UNKNOWN):
                    # What is remembered of a search for points says nothing to the next.
                    search.samples[0] += not shapes.to_win
                    nodes = budget if again else glance
                    if search.draw == 1:
                        found = _explore(shapes, search, orders[sample], starts[start], nodes)
                    else:
                        found = _explore_each_draw(shapes, search, orders[sample], starts[start], nodes)
                    results[sample, start] = found
                    won |= shapes.to_win and found == WON


@part
def _explore(shapes: Shapes, search: Search, order: Table, start: Table, budget: int) -> int:
    rows, memory, pending, path = shapes.rows, search.memory, search.pending, search.path
    must_clear = search.clear_all and shapes.to_win
    size = _push_starts(shapes, search, order, start)
    nodes = best = depth = 0
    verdict = LOST
    while size:
        size -= 1
        nodes += 1
        node, tally = pending[size, 0], pending[size, 1]
        pile, shape, redeals = node & 0xFFFFFF, node >> 24 & 0x1FFFF, node >> 46 & 3
        depth, taken = node >> 48 & 127, node >> 55
        waste = pile & (1 << (node >> 41 & 31)) - 1
        cursor = highest(2 * waste + 1)
        # Before the last pass, the same cards earlier in the stock are never worse: one can always draw.
        key = node & (1 << 41) - 1 | (31 if redeals else cursor) << 41 | search.samples[0] << 46
        time = (3 - redeals) * 32 + cursor
        cell = (key * SPREAD >> 40) & (len(memory) - 1)
        lost_from, won_until = _NEVER, 0
        if memory[cell, 0] == key:
            lost_from, won_until = memory[cell, 1] >> 8, memory[cell, 1] & 255
        if time >= lost_from:
            continue
        full = size + _MOST_CHILDREN > len(pending)
        if nodes > budget or full or (rows[shape, SCORE] < 0 and not expand(shapes, shape)):
            verdict = UNKNOWN
            break
        cleared = rows[shape, SCORE] == count(shapes.tableau.goal) and not (search.clear_all and pile)
        if shapes.to_win and (cleared or time <= won_until):
            verdict = WON
            break
        best = max(best, rows[shape, SCORE] + taken * search.clear_all)
        memory[cell, 0], memory[cell, 1] = key, time << 8 | won_until
        path[depth, 0], path[depth, 1], path[depth, 2] = cell, key, lost_from << 8 | time

        top = 1 << cursor >> 1
        if redeals == 1:
            size = _push(pending, size, _node(shape, pile, 0, 0, depth + 1, taken), tally)
        if redeals:
            cards = pile if redeals > 1 else pile ^ waste | top
        else:
            cards = top | _within_reach(search, rows[shape, ROOM], order, pile, cursor, must_clear)
        # The last to be pushed is the first to be tried: the waste's top, the stock, then the next pass.
        while cards:
            at = highest(cards & waste & ~top or cards)
            cards ^= 1 << at
            rank, rest, after = order[at], pile ^ 1 << at, tally - one(order[at])
            may_drop = not (redeals or waste or cards or must_clear)
            if may_drop and holds(after, rows[shape, NEED]):
                size = _push(pending, size, _node(shape, rest, at, redeals, depth + 1, taken), after)
            if search.open_stock and rest & (1 << at) - 1 and (at >= cursor or redeals > 1):
                under = highest(rest & (1 << at) - 1)
                if order[under] + rank == TARGET and holds(after - one(order[under]), rows[shape, NEED]):
                    child = _node(shape, rest ^ 1 << under, at, redeals - (at < cursor), depth + 1, taken + 2)
                    size = _push(pending, size, child, after - one(order[under]))
            later = redeals - (at < cursor - 1)
            for each in range(shapes.first_step[shape, rank], shapes.first_step[shape, rank + 1]):
                to = shapes.steps[each, TO]
                # Pairing a card that could be dropped is a waste of a reserve card.
                if holds(after, shapes.steps[each, TO_NEED]) and (
                    not may_drop or (rows[shape, LEFT] ^ rows[to, LEFT]) & shapes.tableau.goal
                ):
                    size = _push(pending, size, _node(to, rest, at, later, depth + 1, taken + 1), after)
    shapes.totals[NODES] += nodes
    # Positions were written down as lost on entering them. Those on the way here are not.
    for level in range(0 if verdict == LOST else depth):
        if memory[path[level, 0], 0] == path[level, 1]:
            memory[path[level, 0], 1] = path[level, 2] if verdict == WON else path[level, 2] & ~255
    return verdict if shapes.to_win else best


@part
def _explore_each_draw(shapes: Shapes, search: Search, order: Table, start: Table, budget: int) -> int:
    """The verdict where a draw turns several cards, so that each card taken changes which come up later.

    Here the memory holds only the positions that were met, each with the number of its sample.
    """
    rows, memory, pending = shapes.rows, search.memory, search.pending
    tally = 0
    for at in range(len(order)):
        tally += (start[PILE] >> at & 1) * one(order[at])
    size = _push(pending, 0, _node(start[SHAPE], start[PILE], start[CURSOR], search.redeals, 0, 0), tally)
    nodes, verdict = 0, LOST
    while size and verdict == LOST:
        size -= 1
        nodes += 1
        node, tally = pending[size, 0], pending[size, 1]
        pile, shape, cursor, redeals = node & 0xFFFFFF, node >> 24 & 0x1FFFF, node >> 41 & 31, node >> 46
        full = size + _MOST_CHILDREN > len(pending)
        if nodes > budget or full or (rows[shape, SCORE] < 0 and not expand(shapes, shape)):
            verdict = UNKNOWN
        elif rows[shape, SCORE] == count(shapes.tableau.goal):
            verdict = WON
        while verdict == LOST:
            if not redeals:
                pile, tally = _without_walled_in(rows[shape, ROOM], order, pile, cursor, tally)
                if not holds(tally, rows[shape, NEED]):
                    break
            top = highest(2 * (pile & (1 << cursor) - 1) + 1) - 1
            rank = order[top] if top >= 0 else 0
            if rank == KING or (rank and shapes.first_step[shape, rank] < shapes.first_step[shape, rank + 1]):
                key = _node(shape, pile, top, redeals, 0, 0)
                cell = (key * SPREAD >> 40) & (len(memory) - 1)
                if memory[cell, 0] != key or memory[cell, 1] != search.samples[0]:
                    memory[cell, 0], memory[cell, 1] = key, search.samples[0]
                    size = _push_choices(shapes, search, size, shape, pile, top, redeals, rank, tally)
                break
            cursor, redeals = _turned(search.draw, pile, cursor, redeals)
            if redeals < 0:
                break
    shapes.totals[NODES] += nodes
    # Unless the search was lost, not all that it met is.
    search.samples[0] += verdict != LOST
    return verdict


@step
def _push_choices(
    shapes: Shapes,
    search: Search,
    size: int,
    shape: int,
    pile: int,
    top: int,
    redeals: int,
    rank: int,
    tally: int,
) -> int:
    """Drawing on, and then each way to take the waste's top. In the last pass a king is only in the way."""
    pending, rest, after = search.pending, pile ^ 1 << top, tally - one(rank)
    cursor, later = _turned(search.draw, pile, top + 1, redeals)
    if later >= 0 and (redeals or rank != KING):
        size = _push(pending, size, _node(shape, pile, cursor, later, 0, 0), tally)
    if rank == KING:
        return _push(pending, size, _node(shape, rest, top, redeals, 0, 0), after)
    for each in range(shapes.first_step[shape, rank], shapes.first_step[shape, rank + 1]):
        if holds(after, shapes.steps[each, TO_NEED]):
            size = _push(pending, size, _node(shapes.steps[each, TO], rest, top, redeals, 0, 0), after)
    return size


@step
def _turned(draw: int, pile: int, cursor: int, redeals: int) -> tuple[int, int]:
    """The cursor and the redeals after a draw or a redeal. The redeals go below 0 if there is neither."""
    stock = pile >> cursor << cursor
    if not stock:
        return 0, redeals - 1
    for _ in range(draw):
        stock &= stock - 1
    return lowest(stock | 1 << LARGEST_PILE), redeals


@step
def _without_walled_in(room: int, order: Table, pile: int, cursor: int, tally: int) -> tuple[int, int]:
    """The pile and its tally, less the waste from the highest card down that can never be dug out."""
    waste, dug = pile & (1 << cursor) - 1, 0
    while waste and holds(room, dug + one(order[highest(waste)]) & ~(15 * one(KING))):
        dug += one(order[highest(waste)])
        waste ^= 1 << highest(waste)
    pile ^= waste
    while waste:
        tally -= one(order[lowest(waste)])
        waste &= waste - 1
    return pile, tally


@step
def _push_starts(shapes: Shapes, search: Search, order: Table, start: Table) -> int:
    """In the last pass there is one for each depth to which the waste might be dug."""
    pile, tally, size = start[PILE], 0, 0
    taken = len(order) - count(pile)
    for at in range(len(order)):
        tally += (pile >> at & 1) * one(order[at])
    while holds(tally, shapes.rows[start[SHAPE], NEED]):
        node = _node(start[SHAPE], pile, start[CURSOR], search.redeals, 0, taken)
        size = _push(search.pending, size, node, tally)
        if search.redeals or (search.clear_all and shapes.to_win) or not pile & (1 << start[CURSOR]) - 1:
            break
        tally -= one(order[lowest(pile)])
        pile &= pile - 1
    return size


@step
def _within_reach(search: Search, room: int, order: Table, pile: int, cursor: int, must_clear: bool) -> int:
    """The stock cards that can be drawn while all that they bury can still be dug out."""
    cards = stacked = height = 0
    while pile:
        at = lowest(pile)
        pile &= pile - 1
        stacked += one(order[at])
        height += 1
        if at >= cursor:
            cards |= 1 << at
            if not (search.open_stock or holds(room, stacked)) or (
                height >= search.deepest and not must_clear
            ):
                break
    return cards


@step
def _node(shape: int, pile: int, cursor: int, redeals: int, depth: int, taken: int) -> int:
    return pile | shape << 24 | cursor << 41 | redeals << 46 | depth << 48 | taken << 55


@step
def _push(pending: Table, size: int, node: int, tally: int) -> int:
    pending[size, 0], pending[size, 1] = node, tally
    return size + 1
