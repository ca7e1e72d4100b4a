"""The two records that kernels work on: the rules as numbers, and one thread's workspace."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from khufu.engine import DECK, KING, Piles, Rules, slots_in
from khufu.engine.layouts import MOST_WASTES

Record: TypeAlias = Any
Records: TypeAlias = NDArray[np.void]
Ranks: TypeAlias = NDArray[np.int8]

LOST, WON, UNKNOWN = 0, 1, 2

SLOTS = len(DECK)
FAMILIES = 7
"""A family is two ranks that add up to 13. The kings are family 0."""
LONGEST_LINE = 32
"""Room for 24 pairs and 4 kings."""
ENDLESS = 3
"""The count of redeals that stands for unlimited passes."""
STOCK = MOST_WASTES
"""Its number among the piles, after the wastes."""
LARGEST_TABLE = 1 << 22

_RULES = np.dtype(
    [
        ("redeals", np.int64),  # at the start of a game
        ("open_stock", np.int64),
        ("wastes", np.int64),
        ("draw", np.int64),
        ("piles_meet", np.int64),  # whether two cards of the stock can be free at once
        ("folds", np.int64),  # whether every card of the piles comes to the top in every pass
        ("goal", np.int64),
        ("stock", np.int64),
        ("leaves", np.int64),  # reserve and column cards that lie on nothing
        ("covers", np.int64, (SLOTS,)),  # the cards that lie directly on each
        ("rests_on", np.int64, (SLOTS,)),  # the cards that lie directly under each
        ("pairs_down", np.int64, (SLOTS,)),  # those of them that `covered_partner` lets it pair with
        ("under", np.int64, (SLOTS,)),  # all the cards that cannot go before each
        ("over", np.int64, (SLOTS,)),  # all the cards that each cannot go before
    ]
)

_WORKSPACE = np.dtype(
    [
        # The answer.
        ("nodes", np.int64),
        ("score", np.int64),
        ("length", np.int64),
        ("left_after", np.int64),
        ("line", np.int64, (LONGEST_LINE,)),
        ("line_turns", np.int64, (LONGEST_LINE,)),
        # The search under way.
        ("budget", np.int64),
        *((field, np.int64) for field in ("goal", "kept", "late", "takes", "slack", "to_beat")),  # see `Aim`
        ("left_before", np.int64),
        ("idle", np.int64),  # the cards that score nothing and stand in nobody's way
        ("kings", np.int64),
        ("prompt_kings", np.int64),  # those of the tableau that go the moment they are free
        ("stock", np.int64),  # the cards that have to be drawn
        ("leaves", np.int64),
        ("of_rank", np.int64, (KING + 1,)),
        ("partners", np.int64, (SLOTS,)),
        ("family", np.uint8, (SLOTS,)),
        ("seat", np.uint8, (SLOTS,)),
        ("kind", np.uint8, (SLOTS,)),  # the same for cards that could be swapped
        ("refusal", np.int64, (FAMILIES, 16)),
        ("needed_pairs", np.int64, (FAMILIES,)),
        ("needed_in", np.int64, (SLOTS,)),
        ("spare_in", np.int64, (SLOTS,)),
        ("scratch", np.int64, (8,)),
        # Its path, by depth.
        ("left", np.int64, (LONGEST_LINE,)),
        ("free", np.int64, (LONGEST_LINE,)),
        ("waste", np.int64, (LONGEST_LINE,)),
        ("redeals", np.int64, (LONGEST_LINE,)),
        ("options", np.int64, (LONGEST_LINE, 8)),
        ("stage", np.int64, (LONGEST_LINE,)),
        ("untried", np.int64, (LONGEST_LINE,)),
        ("wanted", np.int64, (LONGEST_LINE,)),
        ("taken", np.int64, (LONGEST_LINE,)),
        ("spent", np.int64, (LONGEST_LINE,)),
        ("takes_to_come", np.int64, (LONGEST_LINE,)),  # at least
        ("turns", np.int64, (LONGEST_LINE,)),
        ("look_at", np.int64, (LONGEST_LINE,)),  # the count of nodes at which to try it face up
        ("put_off", np.int64, (LONGEST_LINE, 8)),
        ("piles", np.int64, (LONGEST_LINE, STOCK + 1)),
        ("order", np.int8, (LONGEST_LINE, SLOTS)),
        # The positions that it has met.
        ("salt", np.int64),
        ("table_size", np.int64),
        ("table_room", np.int64),
        ("table", np.int64, (2 * LARGEST_TABLE,)),
    ],
    align=True,
)


def new_workspace() -> Records:
    """Memory for one search at a time, and for one that it starts on the side.

    The system lends its pages only once a search reaches them.
    """
    return np.zeros(2, _WORKSPACE)


def pile_numbers(piles: Piles) -> Ranks:
    """A row for each card: the number of its pile, and its slot."""
    numbered = (*enumerate(piles.wastes), (STOCK, piles.stock))
    return np.array([(pile, slot) for pile, slots in numbered for slot in slots], np.int8).reshape(-1, 2)


@cache
def rule_numbers(rules: Rules) -> Records:
    """The rules as the kernels read them. The result is shared, so leave it unchanged."""
    layout = rules.layout
    numbers = np.zeros(1, _RULES)
    record = numbers[0]
    record["redeals"] = ENDLESS if rules.passes is None else rules.passes - 1
    record["open_stock"] = rules.open_stock
    record["wastes"], record["draw"] = layout.wastes, rules.draw
    record["piles_meet"] = rules.open_stock or layout.wastes > 1
    record["folds"] = layout.wastes <= 1 and rules.draw == 1
    record["goal"] = rules.goal
    record["stock"] = layout.stock
    for slot, covers in enumerate(layout.covers):
        record["covers"][slot] = covers
        record["over"][slot], record["under"][slot] = layout.buried_by[slot], layout.buries[slot]
        if not layout.buries[slot] and not layout.pyramid >> slot & 1:
            record["leaves"] |= 1 << slot
        for cover in slots_in(covers):
            record["rests_on"][cover] |= 1 << slot
            if rules.covered_partner and layout.pyramid >> slot & 1:
                record["pairs_down"][cover] |= 1 << slot
    return numbers
