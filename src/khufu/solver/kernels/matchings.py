"""Who can still be paired with whom.

The four cards of a rank can be matched with the four of its partner rank in 24 ways. A family's *options*
are one word: its low 24 bits are the matchings that a win may still follow, and 16 higher bits are the pairs
that may still be taken. In a matching, a pair of *spare* cards, which the goal does not require, may also
stay on the table. A family with no matching left proves the position lost.
"""

from itertools import permutations

import numpy as np

from khufu.engine import KING, TARGET
from khufu.solver.kernels.jit import count, highest, lowest, part, step
from khufu.solver.kernels.records import FAMILIES, SLOTS, Ranks, Record

_ORDERS = tuple(permutations(range(4)))
MATCHINGS = (1 << len(_ORDERS)) - 1
FIRST_PAIR = 1 << 32

# A pair is numbered 4 * low + high, by its cards' order within their ranks. A king pairs with itself.
_PAIRS = [divmod(pair, 4) for pair in range(16)]
WITH_PAIR = np.array([sum((o[low] == high) << i for i, o in enumerate(_ORDERS)) for low, high in _PAIRS])
_OTHER_PAIRS = np.array(
    [
        sum(FIRST_PAIR << i for i, (a, b) in enumerate(_PAIRS) if a != low and b != high)
        for low, high in _PAIRS
    ]
)
AFTER_PAIR = WITH_PAIR | _OTHER_PAIRS
_PAIRS_IN = np.array([sum(FIRST_PAIR << 4 * low + high for low, high in enumerate(o)) for o in _ORDERS])
_AMONG_FIRST = np.array(
    [sum((o[cards:] == _ORDERS[0][cards:]) << i for i, o in enumerate(_ORDERS)) for cards in range(5)]
)


@step
def may_pair(work: Record, depth: int, a: int, b: int) -> bool:
    pair = work.seat[a] | work.seat[b]
    options = work.options[depth, work.family[a]]
    return bool((options & WITH_PAIR[pair] != 0) & (options & FIRST_PAIR << pair != 0))


@step
def most_takes(work: Record, depth: int) -> int:
    """How many pairs and kings the options still allow, counting the kings that go by themselves."""
    takes = 0
    for family in range(FAMILIES):
        options = work.options[depth, family]
        most, matchings = 0, options & MATCHINGS
        while matchings:
            most = max(most, count(options & _PAIRS_IN[lowest(matchings)]))
            matchings &= matchings - 1
        takes += most
    return takes


@step
def fewest_pairs(work: Record, depth: int) -> int:
    """How many more pairs the options force, kings aside."""
    pairs = 0
    for family in range(1, FAMILIES):
        options = work.options[depth, family]
        fewest, matchings = 4, options & MATCHINGS
        while matchings:
            fewest = min(fewest, count(options & work.needed_pairs[family] & _PAIRS_IN[lowest(matchings)]))
            matchings &= matchings - 1
        pairs += fewest
    return pairs


@part
def sort_cards(work: Record, ranks: Ranks, left: int) -> None:
    """Give each card its family, its partners, and a seat: two seats combine to the number of their pair."""
    for rank in range(KING + 1):
        work.of_rank[rank] = 0
    cards = left
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        rank = ranks[card]
        order = count(work.of_rank[rank])
        work.of_rank[rank] |= 1 << card
        work.family[card] = rank if rank < FAMILIES else TARGET - rank
        work.seat[card] = order * (4 if rank < FAMILIES else 5 if rank == KING else 1)
    work.kings = work.prompt_kings = work.of_rank[KING]
    while left:
        card = lowest(left)
        left &= left - 1
        work.partners[card] = work.of_rank[TARGET - ranks[card]]


@part
def list_options(work: Record, rules: Record, required: int) -> bool:
    """Work out the first node's options, and whether every family has any."""
    for card in range(SLOTS):
        work.needed_in[card] = work.spare_in[card] = 0
    for family in range(FAMILIES):
        lows = work.of_rank[family] if family else work.kings
        options = _AMONG_FIRST[count(lows) if family else 0]
        work.needed_pairs[family] = 0
        while lows:
            a = lowest(lows)
            lows &= lows - 1
            highs = work.partners[a] if family else 1 << a
            while highs:
                b = lowest(highs)
                highs &= highs - 1
                both = 1 << a | 1 << b
                pair = work.seat[a] | work.seat[b]
                matchings, move = WITH_PAIR[pair], FIRST_PAIR << pair
                possible = _can_meet(work, rules, a, b) and both & ~work.idle != 0 and not both & work.kept
                options |= move if possible else 0
                work.refusal[family, pair] = move
                if both & required:
                    options &= ~(matchings & _deadlocks(work, rules, a, b) if possible else matchings)
                    work.refusal[family, pair] |= matchings
                    work.needed_pairs[family] |= move
                    work.needed_in[a] |= matchings
                    work.needed_in[b] |= matchings
                elif possible:
                    work.spare_in[a] |= matchings | move
                    work.spare_in[b] |= matchings | move
        if not options & MATCHINGS:
            return False
        work.options[0, family] = options
    return True


@step
def _can_meet(work: Record, rules: Record, a: int, b: int) -> bool:
    # A card is never free together with one that it buries, and a lone waste shows one card at a time.
    apart = rules.under[a] & ~rules.pairs_down[a] & 1 << b | rules.under[b] & ~rules.pairs_down[b] & 1 << a
    both_drawn = work.stock >> a & work.stock >> b & 1
    return not apart and (a == b or rules.piles_meet != 0 or not both_drawn)


@step
def _deadlocks(work: Record, rules: Record, a: int, b: int) -> int:
    """The matchings with a pair that would have to go both before and after this one."""
    kin = (work.partners[a] | work.partners[b]) & ~(1 << a | 1 << b)
    before, after = kin & (rules.over[a] | rules.over[b]), kin & (rules.under[a] | rules.under[b])
    matchings = 0
    while before and after:
        first = lowest(before)
        before &= before - 1
        mates = after & work.partners[first]
        while mates:
            matchings |= WITH_PAIR[work.seat[first] | work.seat[lowest(mates)]]
            mates &= mates - 1
    return matchings


@step
def write_off_waste(work: Record, depth: int, waste: int) -> int:
    """On the last pass, the waste cards that no win can take, or -1 if a win would need one of them.

    Without a redeal a waste card is reached only by taking all those above it. So the first card that
    cannot go, given that those above it do, walls in itself and all below.
    """
    for family in range(8):
        work.scratch[family] = work.options[depth, family]
    walled = waste
    while walled and can_go(work, highest(walled)):
        walled ^= 1 << highest(walled)
    return walled if write_off(work, depth, walled) else -1


@step
def can_go(work: Record, card: int) -> bool:
    """Whether the options in `work.scratch` let a card be taken. If so, only those that do are kept."""
    options = work.scratch[work.family[card]]
    spare = work.spare_in[card]
    options &= work.needed_in[card] | ~MATCHINGS | (spare if options & spare & ~MATCHINGS else 0)
    if not options & MATCHINGS:
        return False
    work.scratch[work.family[card]] = options
    return True


@step
def write_off(work: Record, depth: int, cards: int) -> bool:
    """Strike out the matchings that need these cards, and say whether every family has some left."""
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        options = work.options[depth, work.family[card]] & ~work.needed_in[card]
        if not options & MATCHINGS:
            return False
        work.options[depth, work.family[card]] = options
    return True
