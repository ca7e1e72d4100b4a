"""The search for games whose draws turn several cards, onto one waste or more.

There a card that leaves the piles shifts which of the others come to the top, so taking it early can lose,
and draws cannot be folded into pairs. A node tries each pair at hand, and then itself becomes the position
after the next *turn*: a draw or a redeal.
"""

from khufu.solver.kernels.jit import count, highest, kernel, lowest, step
from khufu.solver.kernels.matchings import can_go, list_options, may_pair, write_off
from khufu.solver.kernels.moves import DONE, NOW, covered_by_only, keep_line, refuse, set_root, take
from khufu.solver.kernels.piles import draw, pass_down, redeal, stock_top, waste_tops
from khufu.solver.kernels.questions import begin
from khufu.solver.kernels.reach import required_of
from khufu.solver.kernels.records import LOST, STOCK, UNKNOWN, WON, Ranks, Record, Records
from khufu.solver.kernels.shortest import fewest_takes
from khufu.solver.kernels.table import fingerprint_met_before, forget_fingerprints, stir

# A family's word of `put_off` has a bit for each of its 16 pairs, twice over.
_UNTIL_A_REDEAL, _UNTIL_A_TURN = 1, 1 << 16


@kernel
def find_turning(
    workspace: Records,
    numbers: Records,
    ranks: Ranks,
    left: int,
    piles: Ranks,
    pass_number: int,
    budget: int,
    slack: int,
    to_beat: int,
) -> tuple[int, int, int]:
    """Can all but `slack` cards of the goal be taken? With `to_beat`, find the shortest win below that."""
    work, rules = workspace[0], numbers[0]
    redeals = begin(work, rules, ranks, left, pass_number, budget)
    work.prompt_kings &= rules.goal if to_beat else -1
    set_root(work, rules, left, 0, redeals)
    _set_piles(work, piles)
    work.spent[0] = count(left ^ work.left[0])
    forget_fingerprints(work)
    verdict, depth = LOST, 0
    if not list_options(work, rules, required_of(rules, work.left[0], slack)):
        return verdict, work.nodes, work.score
    while True:
        missing = count(work.left[depth] & rules.goal)
        if (
            (not missing and work.spent[depth] < to_beat)
            if to_beat
            else count(rules.goal) - missing > work.score
        ):
            work.score = count(rules.goal) - missing
            keep_line(work, depth)
            if to_beat:
                verdict, to_beat = WON, work.spent[depth]
        if missing <= slack and not to_beat:
            return WON, work.nodes, work.score
        if work.nodes >= work.budget:
            return UNKNOWN, work.nodes, work.score
        work.nodes += 1
        work.stage[depth] = NOW if _is_promising(work, rules, ranks, depth, to_beat) else DONE

        while True:
            if work.stage[depth] != DONE:
                card, mate = _next_pair(work, rules, depth)
                if card >= 0:
                    _take(work, rules, depth, card, mate)
                    _put_off(work, rules, depth, card, mate, to_beat)
                    depth += 1
                    break
                if _turn(work, rules, depth):
                    break
            depth -= 1
            if depth < 0:
                return verdict, work.nodes, work.score


@step
def _set_piles(work: Record, piles: Ranks) -> None:
    for pile in range(STOCK + 1):
        work.piles[0, pile] = 0
    for index in range(len(piles)):
        work.order[0, index] = piles[index, 1]
        work.piles[0, piles[index, 0]] |= 1 << index
    for family in range(8):
        work.put_off[0, family] = 0
    work.turns[0] = 0


@step
def _next_pair(work: Record, rules: Record, depth: int) -> tuple[int, int]:
    """A pair at hand that is neither refused nor put off, or (-1, -1). Its second card is the higher."""
    free = work.free[depth]
    at_hand = free | waste_tops(work, rules, depth) | stock_top(work, rules, depth)
    cards = at_hand
    while cards:
        card = highest(cards & free & ~work.leaves or cards)
        cards ^= 1 << card
        mates = (cards | covered_by_only(rules, work.left[depth], card)) & work.partners[card]
        mates |= work.kings & 1 << card
        while mates:
            mate = lowest(mates & ~work.leaves or mates)
            mates ^= 1 << mate
            put_off = work.put_off[depth, work.family[card]] >> (work.seat[card] | work.seat[mate])
            if not put_off & (_UNTIL_A_REDEAL | _UNTIL_A_TURN) and may_pair(work, depth, card, mate):
                return card, mate
    return -1, -1


@step
def _take(work: Record, rules: Record, depth: int, card: int, mate: int) -> None:
    take(work, rules, depth, card, mate)
    child, taken = depth + 1, work.taken[depth]
    pass_down(work, depth, taken)
    for family in range(8):
        work.put_off[child, family] = work.put_off[depth, family]
    work.turns[child] = 0
    work.spent[child] = work.spent[depth] + 1 + count(work.left[depth] ^ work.left[child] ^ taken)


@step
def _put_off(work: Record, rules: Record, depth: int, card: int, mate: int, to_beat: int) -> None:
    """Rule out a pair that was tried, for as long as taking it later would come to the same."""
    taken, pair = work.taken[depth], work.seat[card] | work.seat[mate]
    if taken & stock_top(work, rules, depth):
        work.put_off[depth, work.family[card]] |= _UNTIL_A_TURN << pair
    elif taken & rules.stock and work.redeals[depth]:
        work.put_off[depth, work.family[card]] |= _UNTIL_A_REDEAL << pair
    elif card == mate and not to_beat:
        work.stage[depth] = DONE
    else:
        refuse(work, depth, card, mate)


@step
def _turn(work: Record, rules: Record, depth: int) -> bool:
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


@step
def _is_promising(work: Record, rules: Record, ranks: Ranks, depth: int, to_beat: int) -> bool:
    left, redeals, spent = work.left[depth], work.redeals[depth], work.spent[depth]
    if to_beat and spent + fewest_takes(work, left & rules.goal) >= to_beat:
        return False
    # Suits play no part, so piles of the same ranks are the same piles.
    slot = stir(stir(left & ~rules.stock, 0), redeals if to_beat else 0)
    check = stir(slot, -2)
    for pile in range(STOCK + 1):
        cards = work.piles[depth, pile]
        if not redeals and pile != STOCK:
            cards = _within_reach(work, rules, depth, cards)
            if cards < 0:
                return False
        while cards:
            rank = ranks[work.order[depth, lowest(cards)]]
            cards &= cards - 1
            slot, check = stir(slot, rank), stir(check, rank)
        slot, check = stir(slot, 0), stir(check, 0)
    return not fingerprint_met_before(work, slot, check, -spent if to_beat else redeals)


@step
def _within_reach(work: Record, rules: Record, depth: int, waste: int) -> int:
    """On the last pass, a waste without the walled-in cards that do not score, or -1 if a win needs one."""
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
    return waste if walled & rules.goal else waste ^ below
