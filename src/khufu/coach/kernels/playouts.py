"""Many quick games by fair players of mixed skill, to tell how forgiving a deal is.

A player sees only the free cards and the waste's top. Each takes pairs at random, is slow to spend the
reserve, and sometimes draws past a pair. Every other one also counts the ranks, and strands no card.
"""

from khufu.coach.kernels.jit import kernel, lowest, part, step
from khufu.coach.kernels.tableau import PARTNERS, RANK, TWINS, Table, Tableau, one, shortfall, uncovered
from khufu.engine import TARGET

# How often, out of 256, a player considers a pair while there is still a card to draw.
_GOAL_PAIR, _RESERVE_PAIR, _SPARE_PAIR = 230, 40, 30


@kernel
def count_wins(tableau: Tableau, order: Table, passes: int, games: int, seed: int, waste: Table) -> int:
    """`order` holds the stock's ranks without kings, and `waste` is room for as many."""
    wins = 0
    for game in range(games):
        dice = _roll(_roll(seed * games + game) >> 20)
        wins += _wins(tableau, order, passes, game % 2 == 1, dice, waste)
    return wins


@part
def _wins(tableau: Tableau, order: Table, passes: int, counts: bool, dice: int, pile: Table) -> bool:
    """`pile` holds the waste up to `height`, and the stock from `cursor` to `end`."""
    places, left = tableau.places, tableau.left
    height = cursor = tally = 0
    end = len(order)
    for at in range(end):
        pile[at] = order[at]
        tally += one(order[at])
    free = uncovered(tableau, left) & left
    while left & tableau.goal:
        can_draw = cursor < end or (passes > 1 and height > 0)
        top = pile[height - 1] if height else 0
        chosen, luckiest, cards = 0, -1, free
        while cards:
            place = lowest(cards)
            cards &= cards - 1
            rank, partners = places[place, RANK], places[place, PARTNERS] & cards
            # The card's own place stands for the waste's top.
            partners |= (rank + top == TARGET) << place
            while partners and not places[place, TWINS] & free:
                partner = lowest(partners)
                partners &= partners - 1
                pair = 1 << place | 1 << partner
                dice = _roll(dice)
                odds = _RESERVE_PAIR if pair & tableau.reserve else _GOAL_PAIR
                if not pair & tableau.goal:
                    odds = _SPARE_PAIR * (partner == place and height > 1)
                luck = dice >> 40 & 0xFFFF
                if luck <= luckiest or not odds or (can_draw and dice >> 32 & 255 >= odds):
                    continue
                rest = tally - (partner == place) * one(top)
                if not (counts and _strands(tableau, left ^ pair, rank, rest)):
                    chosen, luckiest = pair, luck
        if chosen:
            left ^= chosen
            free = uncovered(tableau, left) & left
            if not chosen & (chosen - 1):
                height -= 1
                tally -= one(top)
        elif cursor < end:
            pile[height] = pile[cursor]
            height, cursor = height + 1, cursor + 1
        elif can_draw:
            passes, end, height, cursor = passes - 1, height, 0, 0
        else:
            return False
    return True


@step
def _strands(tableau: Tableau, left: int, rank: int, stock: int) -> bool:
    other = TARGET - rank
    return (
        shortfall(tableau, left, rank) > stock >> 4 * other & 15
        or shortfall(tableau, left, other) > stock >> 4 * rank & 15
    )


@step
def _roll(dice: int) -> int:
    """Knuth's 64-bit linear congruential generator, whose high bits are the good ones."""
    return dice * 6364136223846793005 + 1442695040888963407
