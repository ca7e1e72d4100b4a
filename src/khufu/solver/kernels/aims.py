"""Points a search at something other than a win, and tells early when that is out of reach."""

from khufu.solver.kernels.jit import count, part
from khufu.solver.kernels.questions import begin, lay_out
from khufu.solver.kernels.reach import reach
from khufu.solver.kernels.records import LOST, PLACES, Ranks, Record


@part
def take_aim(work: Record, rules: Record, ranks: Ranks, left: int, aim: tuple[int, ...]) -> int:
    """Note the fields of an `Aim` in the workspace, and return its slack."""
    work.goal, prompt, work.kept, work.late, work.takes, slack, work.to_beat = aim
    work.prompt_kings &= prompt
    work.score = count(work.goal & ~left)
    work.left_after = left
    # A leaf can stand in for any card of its rank, unless the aim singles it out.
    singled_out = work.kept | (0 if work.goal == rules.goal else work.goal)
    lay_out(work, rules.stock, rules.leaves & ~singled_out)
    if work.takes:
        work.idle = 0
    for card in range(PLACES):
        work.kind[card] = ranks[card] << 2 | (work.goal >> card & 1) << 1 | work.kept >> card & 1
    return slack


@part
def is_lost_face_up(work: Record, aside: Record, rules: Record, ranks: Ranks, left: int, slack: int) -> bool:
    """Whether the goal would be missed even if the piles lay face up like a reserve: a far smaller search."""
    begin(aside, rules, ranks, left, 1, work.budget - work.nodes)
    # Where all of the piles must go, what is left of them at the end pairs up by itself.
    aside.goal = work.goal if left & rules.stock & ~work.goal else work.goal & ~rules.stock
    aside.kept = work.kept
    aside.prompt_kings &= ~work.kept
    lay_out(aside, 0, work.leaves | rules.stock & ~aside.goal & ~work.kept)
    verdict = reach(aside, rules, left, 0, 0, slack, aside.budget)
    work.nodes += aside.nodes
    return verdict == LOST
