"""Which cards can never be taken together, whatever their ranks."""

from functools import cache

from khufu.engine.layouts import slots_in
from khufu.engine.rules import Rules


@cache
def in_the_way(rules: Rules) -> tuple[list[int], list[int]]:
    """For each slot, the cards over it and the cards under it that it can never pair with."""
    layout = rules.layout
    over = [*layout.buried_by, *[0] * layout.stock.bit_count()]
    for slot in slots_in(layout.pyramid if rules.covered_partner else 0):
        over[slot] ^= layout.covers[slot]
    under = [
        sum(1 << low for low, cards in enumerate(over) if cards >> high & 1) for high in range(len(over))
    ]
    return over, under


@cache
def apart(rules: Rules) -> list[int]:
    """For each slot, the set of slots that it can never be taken with."""
    closed = closed_stock(rules)
    return [
        over | under | (closed if closed >> slot & 1 else 0)
        for slot, (over, under) in enumerate(zip(*in_the_way(rules), strict=True))
    ]


def closed_stock(rules: Rules) -> int:
    """The cards that show only one at a time."""
    return 0 if rules.open_stock or rules.layout.wastes > 1 else rules.layout.stock
