"""The shortest win, by depth-first branch and bound. A draw, a redeal, a pair and a king cost one each."""

from khufu.engine import TARGET
from khufu.solver.kernels.jit import count, kernel, step
from khufu.solver.kernels.matchings import list_options, write_off_waste
from khufu.solver.kernels.moves import (
    DONE,
    NEXT_PASS,
    NOW,
    keep_line,
    next_move,
    open_node,
    refuse,
    set_root,
    take,
)
from khufu.solver.kernels.questions import begin
from khufu.solver.kernels.records import FAMILIES, LOST, UNKNOWN, WON, Ranks, Record, Records
from khufu.solver.kernels.table import fingerprint_met_before, forget_fingerprints, stir


@kernel
def find_shortest(
    workspace: Records,
    numbers: Records,
    ranks: Ranks,
    left: int,
    cursor: int,
    pass_number: int,
    budget: int,
    to_beat: int,
) -> tuple[int, int, int]:
    """Look for the shortest win of fewer than `to_beat` moves: the verdict, the nodes and the score.

    The line lists the kings that it takes from the stock or outside the goal: leaving one can be shorter.
    """
    work, rules = workspace[0], numbers[0]
    redeals = begin(work, rules, ranks, left, pass_number, budget)
    work.prompt_kings &= rules.goal
    set_root(work, rules, left, cursor, redeals)
    work.spent[0] = count(left ^ work.left[0])
    verdict = LOST
    if not list_options(work, rules, left & rules.goal):
        return verdict, work.nodes, work.score
    forget_fingerprints(work)
    depth = 0
    while True:
        if work.nodes >= work.budget:
            return UNKNOWN, work.nodes, work.score
        work.nodes += 1
        if not work.left[depth] & rules.goal and work.spent[depth] < to_beat:
            verdict, to_beat, work.score = WON, work.spent[depth], count(rules.goal)
            keep_line(work, depth)
        if _is_promising(work, rules, depth, to_beat):
            open_node(work, depth)
        else:
            depth -= 1

        card = mate = -1
        while depth >= 0:
            card, mate = next_move(work, rules, depth)
            if card >= 0:
                break
            depth -= 1
        if depth < 0:
            return verdict, work.nodes, work.score
        take(work, rules, depth, card, mate)
        work.spent[depth + 1] = work.spent[depth] + _cost(work, rules, depth, card)
        # Taking a king off an open stock costs no more than drawing it.
        if card == mate and rules.open_stock and work.stage[depth] != NOW:
            work.stage[depth] = DONE
        refuse(work, depth, card, mate)
        depth += 1


@step
def _cost(work: Record, rules: Record, depth: int, card: int) -> int:
    """The moves from a node to its child: the draws, the take, and the kings that it frees."""
    left, waste, stage = work.left[depth], work.waste[depth], work.stage[depth]
    moves = 1 + count(left ^ work.left[depth + 1] ^ work.taken[depth])
    if stage == NOW:
        return moves
    stock, passed = left & work.stock & ~waste, (1 << card) - 1
    draws = count(stock) + 1 + count(waste & passed) if stage == NEXT_PASS else count(stock & passed)
    return moves + draws + (0 if rules.open_stock else 1)


@step
def _is_promising(work: Record, rules: Record, depth: int, to_beat: int) -> bool:
    left, spent = work.left[depth], work.spent[depth]
    if spent + fewest_takes(work, left & rules.goal) >= to_beat:
        return False
    walled = 0 if work.redeals[depth] else write_off_waste(work, depth, work.waste[depth])
    if walled < 0:
        return False
    left &= ~walled
    time = 32 * work.redeals[depth] + count(left & work.waste[depth])
    fingerprint = stir(stir(left, 0), time)
    return not fingerprint_met_before(work, fingerprint, fingerprint, -spent)


@step
def fewest_takes(work: Record, cards: int) -> int:
    takes = count(cards & work.kings)
    for rank in range(1, FAMILIES):
        lows, highs = count(cards & work.of_rank[rank]), count(cards & work.of_rank[TARGET - rank])
        takes += lows if lows > highs else highs
    return takes
