"""Points a search at an `Aim`, and tells as early as it can when that is out of reach."""

from khufu.solver.kernels.jit import count, part, step
from khufu.solver.kernels.matchings import fewest_pairs, most_takes, write_off
from khufu.solver.kernels.piles import stock_beyond
from khufu.solver.kernels.questions import begin, lay_out
from khufu.solver.kernels.reach import reach
from khufu.solver.kernels.records import LOST, SLOTS, Ranks, Record


@part
def take_aim(work: Record, rules: Record, ranks: Ranks, left: int, aim: tuple[int, ...]) -> None:
    work.goal, prompt, work.kept, work.late, work.takes, work.slack, work.to_beat = aim
    work.prompt_kings &= prompt
    work.score = count(work.goal & ~left)
    work.left_before = work.left_after = left
    # A leaf can stand in for any card of its rank, unless the aim singles it out.
    singled_out = work.kept | (0 if work.goal == rules.goal else work.goal)
    lay_out(work, rules.stock, rules.leaves & ~singled_out)
    if work.takes:
        work.idle = 0
    for card in range(SLOTS):
        work.kind[card] = ranks[card] << 2 | (work.goal >> card & 1) << 1 | work.kept >> card & 1


@step
def has_arrived(work: Record, depth: int) -> bool:
    in_time = not work.to_beat or work.spent[depth] < work.to_beat
    return bool(
        in_time and count(work.left[depth] & work.goal) <= work.slack and _takes_owed(work, depth) <= 0
    )


@step
def may_arrive(work: Record, rules: Record, depth: int) -> bool:
    left = work.left[depth]
    if (work.late and not left & work.late) or has_too_few_takes(work, depth):
        return False
    if not work.to_beat:
        return True
    takes = max(fewest_pairs(work, depth) + count(left & work.goal & work.kings), _takes_owed(work, depth))
    work.takes_to_come[depth] = takes
    turns = work.to_beat - 1 - work.spent[depth] - takes
    # The moves that are left reach only so far into the stock.
    reached = turns * rules.draw * rules.wastes + (takes if rules.open_stock else 0)
    return bool(turns >= 0 and write_off(work, depth, stock_beyond(work, depth, reached)))


@step
def has_too_few_takes(work: Record, depth: int) -> bool:
    return bool(work.takes and depth + most_takes(work, depth) < work.takes)


@step
def _takes_owed(work: Record, depth: int) -> int:
    gone = work.left_before ^ work.left[depth]
    owed: int = work.takes - (count(gone) + count(gone & work.kings)) // 2
    return owed


@part
def is_lost_face_up(work: Record, aside: Record, rules: Record, ranks: Ranks, left: int) -> bool:
    """Whether the goal would be missed even if the piles lay face up like a reserve: a far smaller search."""
    begin(aside, rules, ranks, left, 1, work.budget - work.nodes)
    # Where all of the piles must go, what is left of them at the end would pair up by itself.
    aside.goal = work.goal if left & rules.stock & ~work.goal else work.goal & ~rules.stock
    aside.kept = work.kept
    aside.prompt_kings &= ~work.kept
    lay_out(aside, 0, work.leaves | rules.stock & ~aside.goal & ~work.kept)
    verdict = reach(aside, rules, left, 0, 0, work.slack, aside.budget)
    work.nodes += aside.nodes
    return verdict == LOST
