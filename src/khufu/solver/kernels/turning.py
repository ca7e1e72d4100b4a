"""The search that plays every draw. It takes any game, and any `Aim`.

A node tries each pair at hand, and then becomes the position after the next *turn*: a draw or a redeal.
"""

from khufu.solver.kernels.aims import has_arrived, is_lost_face_up, may_arrive, take_aim
from khufu.solver.kernels.jit import count, kernel, lowest, step
from khufu.solver.kernels.matchings import list_options
from khufu.solver.kernels.moves import DONE, NOW, keep_line, set_root
from khufu.solver.kernels.piles import within_reach
from khufu.solver.kernels.questions import begin
from khufu.solver.kernels.reach import required_of
from khufu.solver.kernels.records import LOST, STOCK, UNKNOWN, WON, Ranks, Record, Records
from khufu.solver.kernels.table import fingerprint_met_before, forget_fingerprints, stir
from khufu.solver.kernels.turns import next_pair, set_piles, try_pair, turn

_NODES_BEFORE_A_LOOK = 200
"""A branch is tried face up once it has cost so much. The root is tried at once."""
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
    """Look for a line that meets an `Aim`: the verdict, the nodes, and how many cards of its goal go."""
    work, aside, rules = workspace[0], workspace[1], numbers[0]
    redeals = begin(work, rules, ranks, left, pass_number, budget)
    take_aim(work, rules, ranks, left, aim)
    set_root(work, rules, left, 0, redeals)
    set_piles(work, piles)
    work.spent[0], work.look_at[0] = count(left ^ work.left[0]), 0
    forget_fingerprints(work)
    verdict = LOST
    depth = 0 if list_options(work, rules, required_of(work, rules, work.left[0], work.slack)) else -1
    while depth >= 0:
        score = count(work.goal & ~work.left[depth])
        if has_arrived(work, depth):
            verdict, work.score = WON, score
            keep_line(work, depth)
            if not work.to_beat or not work.spent[depth]:
                break
            work.to_beat = work.spent[depth]
        elif score > work.score and not work.to_beat:
            work.score = score
            keep_line(work, depth)
        if work.nodes >= work.budget:
            return UNKNOWN, work.nodes, work.score
        work.nodes += 1
        work.stage[depth] = NOW if may_arrive(work, rules, depth) and _is_new(work, rules, depth) else DONE
        depth = _next_node(work, aside, rules, ranks, depth)
    return verdict, work.nodes, work.score


@step
def _next_node(work: Record, aside: Record, rules: Record, ranks: Ranks, depth: int) -> int:
    """Move on from the deepest node that has a move left: the new depth, or -1."""
    while depth >= 0:
        if work.stage[depth] != DONE and work.nodes >= work.look_at[depth]:
            work.look_at[depth] = _NEVER
            if is_lost_face_up(work, aside, rules, ranks, work.left[depth]):
                work.stage[depth] = DONE
        while work.stage[depth] != DONE:
            card, mate = next_pair(work, rules, depth)
            if card >= 0:
                try_pair(work, rules, depth, card, mate)
                work.look_at[depth + 1] = work.nodes + _NODES_BEFORE_A_LOOK
                return depth + 1
            # A redeal may come round in a circle, and on the last pass a draw may wall a card in.
            worth_a_node = not work.piles[depth, STOCK] or not work.redeals[depth]
            if not turn(work, rules, depth):
                break
            if worth_a_node:
                return depth
        depth -= 1
    return depth


@step
def _is_new(work: Record, rules: Record, depth: int) -> bool:
    """Whether a node is neither walled in nor like one already met with as many passes or as few moves."""
    redeals = work.redeals[depth]
    cell = stir(stir(work.left[depth] & ~rules.stock, 0), redeals if work.to_beat else 0)
    check = stir(cell, -2)
    for pile in range(STOCK + 1):
        cards = work.piles[depth, pile]
        if not redeals and pile != STOCK:
            cards = within_reach(work, depth, cards)
            if cards < 0:
                return False
        while cards:
            kinds = 0
            while cards and kinds < 1 << 56:
                kinds = kinds << 6 | work.kind[work.order[depth, lowest(cards)]]
                cards &= cards - 1
            cell, check = stir(cell, kinds), stir(check, kinds)
        cell, check = stir(cell, 0), stir(check, 0)
    return not fingerprint_met_before(work, cell, check, -work.spent[depth] if work.to_beat else redeals)
