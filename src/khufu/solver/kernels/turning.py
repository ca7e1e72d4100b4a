"""The search for games whose draws turn several cards, onto one waste or more.

There a card that leaves the piles shifts which of the others come to the top, so taking it early can lose,
and draws cannot be folded into pairs. A node tries each pair at hand, and then itself becomes the position
after the next *turn*: a draw or a redeal.
"""

from khufu.solver.kernels.aims import is_lost_face_up, take_aim
from khufu.solver.kernels.jit import count, highest, kernel, lowest, step
from khufu.solver.kernels.matchings import can_go, list_options, may_pair, most_takes, write_off
from khufu.solver.kernels.moves import DONE, NOW, covered_by_only, keep_line, refuse, set_root, take
from khufu.solver.kernels.piles import draw, pass_down, redeal, stock_top, waste_tops
from khufu.solver.kernels.questions import begin
from khufu.solver.kernels.reach import required_of
from khufu.solver.kernels.records import LOST, STOCK, UNKNOWN, WON, Ranks, Record, Records
from khufu.solver.kernels.shortest import fewest_takes
from khufu.solver.kernels.table import fingerprint_met_before, forget_fingerprints, stir

# A family's word of `put_off` has a bit for each of its 16 pairs, three times over.
_UNTIL_A_REDEAL, _UNTIL_A_TURN, _UNTIL_A_MOVE = 1, 1 << 16, 1 << 32
_PUT_OFF = _UNTIL_A_REDEAL | _UNTIL_A_TURN | _UNTIL_A_MOVE
_NODES_BEFORE_A_LOOK = 32
_NEVER = 1 << 62


@kernel
def find_turning(
    workspace: Records,
    numbers: Records,
    ranks: Ranks,
    left: int,
    piles: Ranks,
    pass_number: int,
    budget: int,
    aim: tuple[int, ...],
) -> tuple[int, int, int]:
    """Look for a line that meets `aim`, the fields of an `Aim`: the verdict, the nodes and the score."""
    work, aside, rules = workspace[0], workspace[1], numbers[0]
    redeals = begin(work, rules, ranks, left, pass_number, budget)
    slack = take_aim(work, rules, ranks, left, aim)
    set_root(work, rules, left, 0, redeals)
    _set_piles(work, piles)
    work.spent[0] = count(left ^ work.left[0])
    forget_fingerprints(work)
    verdict, depth = LOST, 0
    if not list_options(work, rules, required_of(work, rules, work.left[0], slack)):
        return verdict, work.nodes, work.score
    work.look_at[0] = 0
    while True:
        gone = left ^ work.left[depth]
        score = count(work.goal & ~work.left[depth])
        takes = (count(gone) + count(gone & work.kings)) // 2
        if count(work.goal) - score <= slack and takes >= work.takes:
            if not work.to_beat or work.spent[depth] < work.to_beat:
                verdict, work.score = WON, score
                keep_line(work, depth)
                if not work.to_beat or not work.spent[depth]:
                    return verdict, work.nodes, work.score
                work.to_beat = work.spent[depth]
        elif score > work.score and not work.to_beat:
            work.score = score
            keep_line(work, depth)
        if work.nodes >= work.budget:
            return UNKNOWN, work.nodes, work.score
        work.nodes += 1
        is_open = _may_arrive(work, depth, takes) and _is_new(work, rules, depth)
        work.stage[depth] = NOW if is_open else DONE

        while True:
            if work.stage[depth] != DONE and work.nodes >= work.look_at[depth]:
                work.look_at[depth] = _NEVER
                if is_lost_face_up(work, aside, rules, ranks, work.left[depth], slack):
                    work.stage[depth] = DONE
            if work.stage[depth] != DONE:
                card, mate = _next_pair(work, rules, depth)
                while card < 0 and _draws_on(work, rules, depth):
                    card, mate = _next_pair(work, rules, depth)
                if card >= 0:
                    _take(work, rules, depth, card, mate)
                    _put_off(work, rules, depth, card, mate)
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
            if not put_off & _PUT_OFF and may_pair(work, depth, card, mate):
                return card, mate
    return -1, -1


@step
def _take(work: Record, rules: Record, depth: int, card: int, mate: int) -> None:
    take(work, rules, depth, card, mate)
    child, taken = depth + 1, work.taken[depth]
    pass_down(work, depth, taken)
    for family in range(8):
        work.put_off[child, family] = work.put_off[depth, family] & _UNTIL_A_MOVE - 1
    work.look_at[child] = work.nodes + _NODES_BEFORE_A_LOOK
    work.turns[child] = 0
    work.spent[child] = work.spent[depth] + 1 + count(work.left[depth] ^ work.left[child] ^ taken)


@step
def _put_off(work: Record, rules: Record, depth: int, card: int, mate: int) -> None:
    """Rule out a pair that was tried, for as long as taking it later would come to the same."""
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
        if work.takes and depth + most_takes(work, depth) < work.takes:
            work.stage[depth] = DONE


@step
def _draws_on(work: Record, rules: Record, depth: int) -> bool:
    """Draw without making a node of it. On the last pass each draw is one, since it may wall a card in."""
    return bool(work.redeals[depth] and work.piles[depth, STOCK]) and _turn(work, rules, depth)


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
def _may_arrive(work: Record, depth: int, takes: int) -> bool:
    left = work.left[depth]
    if work.late and not left & work.late:
        return False
    if work.takes and depth + most_takes(work, depth) < work.takes:
        return False
    if not work.to_beat:
        return True
    return bool(
        work.spent[depth] + max(fewest_takes(work, left & work.goal), work.takes - takes) < work.to_beat
    )


@step
def _is_new(work: Record, rules: Record, depth: int) -> bool:
    left, redeals, spent, to_beat = work.left[depth], work.redeals[depth], work.spent[depth], work.to_beat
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
            kind = work.kind[work.order[depth, lowest(cards)]]
            cards &= cards - 1
            slot, check = stir(slot, kind), stir(check, kind)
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
    return waste if walled & work.goal or work.takes else waste ^ below
