"""The moves of the search that plays every draw.

Where a draw turns several cards, one that leaves the piles shifts which of the others come to the top in the
next pass, so taking it early can lose. Such a pair is not refused once it has failed, but only *put off*.
"""

from khufu.solver.kernels.aims import has_too_few_takes
from khufu.solver.kernels.jit import count, highest, lowest, step
from khufu.solver.kernels.matchings import may_pair
from khufu.solver.kernels.moves import DONE, covered_by_only, refuse, take
from khufu.solver.kernels.piles import draw, pass_down, redeal, stock_top, waste_tops
from khufu.solver.kernels.records import STOCK, Ranks, Record

# A family's word of `put_off` has a bit for each of its 16 pairs, three times over.
_UNTIL_A_REDEAL, _UNTIL_A_TURN, _UNTIL_A_MOVE = 1, 1 << 16, 1 << 32
_PUT_OFF = _UNTIL_A_REDEAL | _UNTIL_A_TURN | _UNTIL_A_MOVE


@step
def set_piles(work: Record, piles: Ranks) -> None:
    for pile in range(STOCK + 1):
        work.piles[0, pile] = 0
    for index in range(len(piles)):
        work.order[0, index] = piles[index, 1]
        work.piles[0, piles[index, 0]] |= 1 << index
    for family in range(8):
        work.put_off[0, family] = 0
    work.turns[0] = 0


@step
def next_pair(work: Record, rules: Record, depth: int) -> tuple[int, int]:
    """A pair at hand that is neither refused nor put off, or (-1, -1). Its second card is the higher."""
    free = work.free[depth]
    cards = free | waste_tops(work, rules, depth) | stock_top(work, rules, depth)
    while cards:
        card = highest(cards & free & ~work.leaves or cards)
        cards ^= 1 << card
        mates = (cards | covered_by_only(rules, work.left[depth], card)) & work.partners[card]
        mates |= work.kings & 1 << card
        while mates:
            mate = lowest(mates & ~work.leaves or mates)
            mates ^= 1 << mate
            put_off = work.put_off[depth, work.family[card]] >> (work.seat[card] | work.seat[mate])
            if not put_off & _PUT_OFF and may_pair(work, depth, card, mate):
                return card, mate
    return -1, -1


@step
def try_pair(work: Record, rules: Record, depth: int, card: int, mate: int) -> None:
    """Set up the node that a pair leads to, and rule the pair out of this one's later branches."""
    take(work, rules, depth, card, mate)
    child, taken = depth + 1, work.taken[depth]
    pass_down(work, depth, taken)
    for family in range(8):
        work.put_off[child, family] = work.put_off[depth, family] & _UNTIL_A_MOVE - 1
    work.turns[child] = 0
    work.spent[child] = work.spent[depth] + 1 + count(work.left[depth] ^ work.left[child] ^ taken)
    _rule_out(work, rules, depth, card, mate)


@step
def _rule_out(work: Record, rules: Record, depth: int, card: int, mate: int) -> None:
    """For as long as taking the pair later would come to the same."""
    taken, pair = work.taken[depth], work.seat[card] | work.seat[mate]
    if taken & work.late:
        work.put_off[depth, work.family[card]] |= _UNTIL_A_MOVE << pair
    elif taken & stock_top(work, rules, depth) and not rules.folds:
        work.put_off[depth, work.family[card]] |= _UNTIL_A_TURN << pair
    elif taken & rules.stock and work.redeals[depth] and not rules.folds:
        work.put_off[depth, work.family[card]] |= _UNTIL_A_REDEAL << pair
    elif card == mate and not work.to_beat:
        work.stage[depth] = DONE
    else:
        refuse(work, depth, card, mate)
        if has_too_few_takes(work, depth):
            work.stage[depth] = DONE


@step
def turn(work: Record, rules: Record, depth: int) -> bool:
    """Draw or redeal, unless neither is possible or there is no move to spare."""
    if work.to_beat and work.spent[depth] + 1 + work.takes_to_come[depth] >= work.to_beat:
        return False
    if draw(work, rules, depth):
        still_put_off = _UNTIL_A_TURN - 1
    elif redeal(work, rules, depth):
        still_put_off = 0
    else:
        return False
    for family in range(8):
        work.put_off[depth, family] &= still_put_off
    work.turns[depth] += 1
    work.spent[depth] += 1
    return True
