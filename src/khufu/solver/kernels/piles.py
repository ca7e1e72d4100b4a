"""The stock and the wastes of a node, for the search that plays every draw.

`order[depth]` lists the cards of the pass under way, and `piles[depth]` holds each pile as a set of indices
into that list. A waste's top card has its highest index, and the stock's its lowest.
"""

from khufu.solver.kernels.jit import count, highest, lowest, step
from khufu.solver.kernels.matchings import can_go, write_off
from khufu.solver.kernels.records import ENDLESS, SLOTS, STOCK, Record


@step
def waste_tops(work: Record, rules: Record, depth: int) -> int:
    tops = 0
    for waste in range(rules.wastes):
        if work.piles[depth, waste]:
            tops |= 1 << work.order[depth, highest(work.piles[depth, waste])]
    return tops


@step
def stock_top(work: Record, rules: Record, depth: int) -> int:
    """The stock's free card, if it has one."""
    stock = work.piles[depth, STOCK]
    return 1 << work.order[depth, lowest(stock)] if stock and rules.open_stock else 0


@step
def pass_down(work: Record, depth: int, taken: int) -> None:
    """Give a node's child its piles, without the free cards that were taken."""
    for index in range(SLOTS):
        work.order[depth + 1, index] = work.order[depth, index]
    for pile in range(STOCK + 1):
        cards = work.piles[depth, pile]
        if cards:
            top = lowest(cards) if pile == STOCK else highest(cards)
            cards ^= (taken >> work.order[depth, top] & 1) << top
        work.piles[depth + 1, pile] = cards


@step
def draw(work: Record, rules: Record, depth: int) -> bool:
    stock = before = work.piles[depth, STOCK]
    for waste in range(rules.wastes):
        for _ in range(rules.draw):
            work.piles[depth, waste] |= stock & -stock
            stock &= stock - 1
    work.piles[depth, STOCK] = stock
    return bool(before)


@step
def redeal(work: Record, rules: Record, depth: int) -> bool:
    if not work.redeals[depth] or not work.left[depth] & rules.stock:
        return False
    size = 0
    for waste in range(rules.wastes - 1, -1, -1):
        cards = work.piles[depth, waste]
        work.piles[depth, waste] = 0
        while cards:
            work.order[depth + 1, size] = work.order[depth, lowest(cards)]  # No child is using this row.
            cards &= cards - 1
            size += 1
    for index in range(size):
        work.order[depth, index] = work.order[depth + 1, index]
    work.piles[depth, STOCK] = (1 << size) - 1
    work.redeals[depth] -= work.redeals[depth] != ENDLESS
    return True


@step
def stock_beyond(work: Record, depth: int, reached: int) -> int:
    """The slots in the stock below its top `reached` cards."""
    slots, stock = 0, work.piles[depth, STOCK]
    while count(stock) > reached:
        slots |= 1 << work.order[depth, highest(stock)]
        stock ^= 1 << highest(stock)
    return slots


@step
def within_reach(work: Record, depth: int, waste: int) -> int:
    """On the last pass, a waste without the walled-in cards that do not count, or -1 if one must go."""
    for family in range(8):
        work.scratch[family] = work.options[depth, family]
    below = waste
    while below and can_go(work, work.order[depth, highest(below)]):
        below ^= 1 << highest(below)
    walled, cards = 0, below
    while cards:
        walled |= 1 << work.order[depth, lowest(cards)]
        cards &= cards - 1
    if not write_off(work, depth, walled):
        return -1
    return waste if walled & work.goal or work.takes else waste ^ below
