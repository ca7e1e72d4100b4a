"""Many quick games by fair players of mixed skill, to tell how forgiving a position is.

A player sees only the free cards and the wastes' tops, and makes no use of an open stock. Each takes pairs
at random, is slow to spend the reserve, and sometimes draws past a pair. Some also count the ranks, and
strand no card. Others are keen: they miss no pair, and prefer one within the pyramid that frees most.
"""

from typing import NamedTuple

import numpy as np

from khufu.coach.kernels import kernel
from khufu.coach.kernels.tableau import Table, Tableau, one, shortfall, tableau_of, uncovered
from khufu.engine import DECK, KING, TARGET, Position
from khufu.solver.kernels.jit import count, lowest, part, step

_ALWAYS = 256
_REDEALS_IF_UNLIMITED = 5
_STOCK = _HEIGHT = 0


class Habits(NamedTuple):
    """How often, out of 256, a player considers each kind of pair while there is still a card to draw."""

    goal_pair: int
    reserve_pair: int
    spare_pair: int
    """One that takes nothing of the goal, and digs in a waste."""


HABITS = Habits(230, 40, 30)
"""Every shipped grade depends on these. scripts/fit_habits.py compares them with the best that it finds."""


class Start(NamedTuple):
    habits: Habits
    left: int
    goal: int
    draw: int
    redeals: int
    piles: Table
    """The stock and then each waste: its height, and its slots with the top last."""


def quick_scores(
    position: Position, deals: Table, games: int, seed: int, *, keen: bool, habits: Habits = HABITS
) -> Table:
    """The score of each game. They take the rows of ranks in `deals` in turn.

    Unless all are `keen`, every other player counts, taking the tableau of `position` to be the true one.
    """
    rules, (stock, wastes) = position.rules, position.piles
    piles = np.zeros((1 + len(wastes), 1 + len(DECK)), np.int64)
    for row, pile in zip(piles, (stock[::-1], *wastes), strict=True):
        row[: 1 + len(pile)] = len(pile), *pile
    redeals = _REDEALS_IF_UNLIMITED if position.redeals is None else position.redeals
    start = Start(habits, position.left, rules.goal, rules.draw, redeals, piles)
    scores, of_rank = np.empty(games, np.int64), np.empty(KING + 1, np.int64)
    _play_all(tableau_of(position), start, deals, keen, seed % 2**32, piles.copy(), of_rank, scores)
    return scores


@kernel
def _play_all(
    tableau: Tableau,
    start: Start,
    deals: Table,
    keen: bool,
    seed: int,
    piles: Table,
    of_rank: Table,
    scores: Table,
) -> None:
    for game in range(len(scores)):
        ranks, tally = deals[game % len(deals)], 0
        for rank in range(KING + 1):
            of_rank[rank] = 0
        for slot in range(len(ranks)):
            of_rank[ranks[slot]] |= (start.left >> slot & 1) << slot
        for pile in range(len(piles)):
            for at in range(start.piles[pile, _HEIGHT] + 1):
                piles[pile, at] = start.piles[pile, at]
                tally += one(ranks[piles[pile, at]]) if at else 0
        dice = roll(roll(seed * len(scores) + game) >> 20)
        counts = not keen and game % 2 == 1
        scores[game] = _play(tableau, start, ranks, of_rank, piles, tally, counts, keen, dice)


@part
def _play(
    tableau: Tableau,
    start: Start,
    ranks: Table,
    of_rank: Table,
    piles: Table,
    tally: int,
    counts: bool,
    keen: bool,
    dice: int,
) -> int:
    laid_out, habits = (1 << len(tableau.slots)) - 1, start.habits
    left, redeals = start.left & ~(of_rank[KING] & laid_out), start.redeals
    bare = uncovered(tableau, left)
    while left & start.goal:
        tops = burying = 0
        for waste in range(1, len(piles)):
            height = piles[waste, _HEIGHT]
            if height:
                tops |= 1 << piles[waste, height]
                burying |= (height > 1) << piles[waste, height]
        can_draw = piles[_STOCK, _HEIGHT] > 0 or (redeals > 0 and tops != 0)
        chosen, luckiest, free = tops & of_rank[KING], -1, bare & left
        cards = 0 if chosen else free | tops
        while cards:
            slot = lowest(cards)
            cards &= cards - 1
            rank = ranks[slot]
            has_twin = tableau.reserve >> slot & 1 and of_rank[rank] & free & (1 << slot) - 1
            partners = 0 if has_twin else of_rank[TARGET - rank] & cards
            while partners:
                partner = lowest(partners & tops or partners)
                partners ^= 1 << partner
                pair = 1 << slot | 1 << partner
                dice = roll(dice)
                odds = (
                    habits.reserve_pair if pair & tableau.reserve else _ALWAYS if keen else habits.goal_pair
                )
                if not pair & start.goal:
                    odds = habits.spare_pair * (pair & burying != 0)
                luck = dice >> 40 & 0xFFFF
                if keen:
                    luck |= (
                        count(pair & start.goal & laid_out) << 24
                        | count(uncovered(tableau, left ^ pair)) << 16
                    )
                if luck <= luckiest or not odds or (can_draw and dice >> 32 & 255 >= odds):
                    continue
                if not (counts and _strands(tableau, left ^ pair, rank, tally - _tally(ranks, pair & tops))):
                    chosen, luckiest = pair, luck
        if chosen:
            left ^= chosen
            bare = uncovered(tableau, left)
            tally -= _tally(ranks, chosen & tops)
            for waste in range(1, len(piles)):
                height = piles[waste, _HEIGHT]
                if height and chosen >> piles[waste, height] & 1:
                    piles[waste, _HEIGHT] = height - 1
        elif piles[_STOCK, _HEIGHT]:
            for waste in range(1, len(piles)):
                turn_over(piles, _STOCK, waste, min(start.draw, piles[_STOCK, _HEIGHT]))
        elif can_draw:
            redeals -= 1
            for waste in range(1, len(piles)):
                turn_over(piles, waste, _STOCK, piles[waste, _HEIGHT])
        else:
            break
    return count(start.goal & ~left & (bare | ~laid_out))


@step
def turn_over(piles: Table, source: int, target: int, cards: int) -> None:
    for _ in range(cards):
        piles[target, _HEIGHT] += 1
        piles[target, piles[target, _HEIGHT]] = piles[source, piles[source, _HEIGHT]]
        piles[source, _HEIGHT] -= 1


@step
def _tally(ranks: Table, slots: int) -> int:
    tally = 0
    while slots:
        tally += one(ranks[lowest(slots)])
        slots &= slots - 1
    return tally


@step
def _strands(tableau: Tableau, left: int, rank: int, stock: int) -> bool:
    other = TARGET - rank
    return (
        shortfall(tableau, left, rank) > stock >> 4 * other & 15
        or shortfall(tableau, left, other) > stock >> 4 * rank & 15
    )


@step
def roll(dice: int) -> int:
    """Knuth's 64-bit linear congruential generator, whose high bits are the good ones."""
    return dice * 6364136223846793005 + 1442695040888963407
