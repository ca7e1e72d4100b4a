"""The casual bot's way of playing, compiled, to sift millions of deal numbers for the gentle ones.

It plays plain games only. It makes no use of an open stock, so each of its wins is a win in the real game.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from khufu.coach.bots.simple import CARELESS_PASSES, MISSES
from khufu.coach.kernels.playouts import roll, turn_over
from khufu.coach.kernels.tableau import Table
from khufu.engine import DECK, KING, LAST_DEAL, TARGET, Rules
from khufu.solver.kernels.jit import count, kernel, lowest, part, step

GAMES_A_DEAL = 200
_PASSES_IF_UNLIMITED = 6
_RANKS = np.array([card.rank for card in DECK], np.int64)
_CARDS = len(DECK)
_STOCK = _HEIGHT = 0


class Setup(NamedTuple):
    covers: Table
    goal: int
    draw: int
    passes: int
    ranks: Table
    of_rank: Table
    piles: Table
    """The stock and then each waste: its height, and its slots with the top last."""


def gentle_deals(rules: Rules, first: int, least: float) -> Iterator[tuple[int, float]]:
    """Numbers from `first` on that are won at least so often, each with its share of wins.

    Most deals are dropped after one game, and so are many gentle ones, since numbers are plentiful.
    """
    setup = Setup(
        np.array(rules.layout.covers, np.int64),
        rules.goal,
        rules.draw,
        rules.passes or _PASSES_IF_UNLIMITED,
        np.empty(_CARDS, np.int64),
        np.empty(KING + 1, np.int64),
        np.empty((1 + rules.layout.wastes, 1 + _CARDS), np.int64),
    )
    while (found := _sift(setup, first, LAST_DEAL, least))[0] <= LAST_DEAL:
        yield found
        first = found[0] + 1


@kernel
def _sift(setup: Setup, first: int, last: int, least: float) -> tuple[int, float]:
    for number in range(first, last + 1):
        _deal(setup, number)
        games = wins = 0
        while games < GAMES_A_DEAL and (games < 1 or (wins > 0 and wins + games**0.5 > least * games)):
            wins += _wins(setup, roll(roll(number * GAMES_A_DEAL + games) >> 20))
            games += 1
        if wins >= least * GAMES_A_DEAL:
            return number, wins / games
    return last + 1, 0.0


@part
def _deal(setup: Setup, number: int) -> None:
    """As `khufu.engine.cards.shuffled` does, but from the other end, which spares reversing."""
    ranks, state = setup.ranks, number
    for slot in range(_CARDS):
        ranks[slot] = _RANKS[_CARDS - 1 - slot]
    for rank in range(KING + 1):
        setup.of_rank[rank] = 0
    for slot in range(_CARDS):
        state = (214013 * state + 2531011) & 2**31 - 1
        other = _CARDS - 1 - (state >> 16) % (_CARDS - slot)
        ranks[slot], ranks[other] = ranks[other], ranks[slot]
        setup.of_rank[ranks[slot]] |= 1 << slot


@part
def _wins(setup: Setup, dice: int) -> bool:
    piles, laid_out = setup.piles, len(setup.covers)
    for pile in range(len(piles)):
        piles[pile, _HEIGHT] = 0
    piles[_STOCK, _HEIGHT] = _CARDS - laid_out
    for at in range(_CARDS - laid_out):
        piles[_STOCK, 1 + at] = _CARDS - 1 - at
    left, pass_number = (1 << _CARDS) - 1, 1
    bare = _uncovered(setup, left)
    while left & setup.goal:
        tops = 0
        for waste in range(1, len(piles)):
            if piles[waste, _HEIGHT]:
                tops |= 1 << piles[waste, piles[waste, _HEIGHT]]
        can_draw = piles[_STOCK, _HEIGHT] > 0 or (pass_number < setup.passes and tops != 0)
        free, dice = bare & left | tops, roll(dice)
        taken = free & setup.of_rank[KING]
        misses = can_draw and pass_number <= CARELESS_PASSES and dice >> 48 & 0xFFFF < MISSES * 0x10000
        if not taken and not misses:
            taken = _any_pair(setup, free, dice >> 32 & 0xFFFF)
        if taken:
            left ^= taken
            bare = _uncovered(setup, left)
            for waste in range(1, len(piles)):
                if piles[waste, _HEIGHT] and taken >> piles[waste, piles[waste, _HEIGHT]] & 1:
                    piles[waste, _HEIGHT] -= 1
        elif piles[_STOCK, _HEIGHT]:
            for waste in range(1, len(piles)):
                turn_over(piles, _STOCK, waste, min(setup.draw, piles[_STOCK, _HEIGHT]))
        elif can_draw:
            pass_number += 1
            for waste in range(1, len(piles)):
                turn_over(piles, waste, _STOCK, piles[waste, _HEIGHT])
        else:
            return False
    return True


@step
def _any_pair(setup: Setup, free: int, luck: int) -> int:
    """Each is as likely as another. `luck` has 16 bits."""
    pairs = 0
    for rank in range(1, TARGET // 2 + 1):
        pairs += count(free & setup.of_rank[rank]) * count(free & setup.of_rank[TARGET - rank])
    chosen = luck * pairs >> 16
    for rank in range(1, TARGET // 2 + 1 if pairs else 0):
        low, high = free & setup.of_rank[rank], free & setup.of_rank[TARGET - rank]
        if chosen < count(low) * count(high):
            return _nth(low, chosen // count(high)) | _nth(high, chosen % count(high))
        chosen -= count(low) * count(high)
    return 0


@step
def _nth(slots: int, skipped: int) -> int:
    for _ in range(skipped):
        slots &= slots - 1
    return 1 << lowest(slots)


@step
def _uncovered(setup: Setup, left: int) -> int:
    slots = 0
    for slot in range(len(setup.covers)):
        slots |= (setup.covers[slot] & left == 0) << slot
    return slots
