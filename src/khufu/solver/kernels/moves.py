"""The moves of a search: which to try next, and where it leads.

Draws are folded into pairs: a move is a pair (or a king) with the draws that bring it up.

Everything rests on one fact, which holds under every house rule: *a pair that will be taken is best taken
as soon as it can be*, since its cards can only be in the way. So moves are tried in the order in which they
come up, and a pair that has been tried in vain is refused for good in all later branches of that node.
"""

from khufu.solver.kernels.jit import highest, lowest, part, step
from khufu.solver.kernels.matchings import AFTER_PAIR, MATCHINGS, may_pair
from khufu.solver.kernels.records import ENDLESS, Record

NOW, THIS_PASS, NEXT_PASS, DONE = range(4)


@part
def set_root(work: Record, rules: Record, left: int, cursor: int, redeals: int) -> None:
    free = 0
    cards = left & ~work.stock
    while cards:
        card = highest(cards)
        cards ^= 1 << card
        if not rules.covers[card] & left:
            # A free king needs no partner and can only be in the way.
            left ^= work.prompt_kings & 1 << card
            free |= left & 1 << card
    work.left[0] = left
    work.free[0] = free
    work.waste[0] = left & work.stock & ((1 << cursor) - 1)
    work.redeals[0] = redeals


@step
def top_of(waste: int) -> int:
    return 1 << highest(waste) if waste else 0


@step
def open_node(work: Record, depth: int) -> None:
    """Make ready to list a node's moves."""
    wanted = work.kings
    cards = work.free[depth]
    while cards:
        wanted |= work.partners[lowest(cards)]
        cards &= cards - 1
    work.wanted[depth] = wanted
    work.stage[depth] = NOW
    work.untried[depth] = work.free[depth] | top_of(work.waste[depth])


@step
def next_move(work: Record, rules: Record, depth: int) -> tuple[int, int]:
    """The earliest pair not yet refused, or (-1, -1). If it has a card to draw, that card comes first."""
    left, free, waste = work.left[depth], work.free[depth], work.waste[depth]
    stage, untried = work.stage[depth], work.untried[depth]
    wanted = -1 if rules.open_stock else work.wanted[depth]
    while stage < DONE:
        while untried:
            if stage == NOW:
                # Leaves come last, so that `refuse` can rule most of their pairs out untried.
                card = highest(untried & ~work.leaves or untried)
                mates = free | covered_by_only(rules, left, card)
            else:
                card = lowest(untried)
                mates = free | (top_of(left & work.stock & ((1 << card) - 1)) if rules.open_stock else 0)
            mates = mates & work.partners[card] | work.kings & 1 << card
            while mates:
                mate = highest(mates & ~work.leaves or mates)
                if may_pair(work, depth, card, mate):
                    work.stage[depth], work.untried[depth] = stage, untried
                    return card, mate
                mates ^= 1 << mate
            untried ^= 1 << card
        stage += 1
        if stage == THIS_PASS:
            untried = left & work.stock & ~waste & wanted
        elif stage == NEXT_PASS and work.redeals[depth]:
            untried = waste & wanted
    return -1, -1


@step
def covered_by_only(rules: Record, left: int, card: int) -> int:
    found = 0
    cards = rules.pairs_down[card]
    while cards:
        below = lowest(cards)
        cards &= cards - 1
        if rules.covers[below] & left == 1 << card:
            found |= 1 << below
    return found


@step
def take(work: Record, rules: Record, depth: int, card: int, mate: int) -> None:
    """Set up the node that a move leads to."""
    taken = 1 << card | 1 << mate
    left, free = work.left[depth] ^ taken, work.free[depth] & ~taken
    exposed = (rules.rests_on[card] | rules.rests_on[mate]) & left
    while exposed:
        below = highest(exposed)
        exposed ^= 1 << below
        if not rules.covers[below] & left:
            if work.prompt_kings >> below & 1:
                left ^= 1 << below
                exposed |= rules.rests_on[below]
            else:
                free |= 1 << below
    stage, redeals = work.stage[depth], work.redeals[depth]
    drawn = work.waste[depth] if stage == NOW else work.stock & ((1 << card) - 1)
    child = depth + 1
    work.taken[depth] = taken
    work.left[child], work.free[child], work.waste[child] = left, free, drawn & left
    work.redeals[child] = redeals - 1 if stage == NEXT_PASS and redeals != ENDLESS else redeals
    for family in range(8):
        work.options[child, family] = work.options[depth, family]
    work.options[child, work.family[card]] &= AFTER_PAIR[work.seat[card] | work.seat[mate]]


@step
def refuse(work: Record, depth: int, card: int, mate: int) -> None:
    """Rule a pair out of the node's remaining branches, and close the node if no win can do without it.

    This is what makes a pair *safe*, such as the last two cards of their family: nothing else is tried.
    """
    family, free = work.family[card], work.free[depth]
    refused = work.refusal[family, work.seat[card] | work.seat[mate]]
    # A free leaf is in nobody's way and always at hand, so it is the best card of its rank to be left with.
    # Where the pair fails, so does the pair that spends a leaf instead of one of its cards.
    leaves = free & work.leaves & (work.partners[card] | (work.partners[mate] if free >> mate & 1 else 0))
    while leaves:
        leaf = lowest(leaves)
        leaves &= leaves - 1
        other = card if work.partners[card] >> leaf & 1 else mate
        refused |= work.refusal[family, work.seat[other] | work.seat[leaf]]
    work.options[depth, family] &= ~refused
    if not work.options[depth, family] & MATCHINGS:
        work.stage[depth] = DONE


@part
def keep_line(work: Record, length: int) -> None:
    work.length, work.left_after = length, work.left[length]
    for depth in range(length):
        work.line[depth] = work.taken[depth]
        work.line_turns[depth] = work.turns[depth]
