"""Can it be won, and what is the best score?"""

from khufu.solver.kernels.jit import count, kernel, part
from khufu.solver.kernels.matchings import sort_cards
from khufu.solver.kernels.reach import reach
from khufu.solver.kernels.records import ENDLESS, LOST, UNKNOWN, WON, Ranks, Record, Records

_FIRST_TRY = 64


@kernel
def find_win(
    workspace: Records, numbers: Records, ranks: Ranks, left: int, cursor: int, pass_number: int, budget: int
) -> tuple[int, int, int]:
    """The verdict, the nodes searched and the score of the line in the workspace."""
    work, rules = workspace[0], numbers[0]
    redeals = begin(work, rules, ranks, left, pass_number, budget)
    verdict = _decide(work, rules, _without_stock_kings(work, left, cursor, redeals), cursor, redeals, 0)
    return verdict, work.nodes, work.score


@kernel
def find_best(
    workspace: Records, numbers: Records, ranks: Ranks, left: int, cursor: int, pass_number: int, budget: int
) -> tuple[int, int, int]:
    """Like `find_win`, but unless the verdict is UNKNOWN, no line scores more."""
    work, rules = workspace[0], numbers[0]
    redeals = begin(work, rules, ranks, left, pass_number, budget)
    left = _without_stock_kings(work, left, cursor, redeals)
    verdict = _decide(work, rules, left, cursor, redeals, 0)
    while verdict == LOST and work.score < count(rules.goal) - 1:
        better = _decide(work, rules, left, cursor, redeals, count(rules.goal) - work.score - 1)
        if better != WON:
            verdict = better
            break
    return verdict, work.nodes, work.score


@part
def begin(work: Record, rules: Record, ranks: Ranks, left: int, pass_number: int, budget: int) -> int:
    """Take up a new question, and return how many redeals are left."""
    work.nodes = work.length = 0
    work.score = count(rules.goal & ~left)
    work.budget = budget
    work.goal, work.kept = rules.goal, 0
    lay_out(work, rules.stock, rules.leaves)
    sort_cards(work, ranks, left)
    redeals: int = rules.redeals
    return redeals if redeals == ENDLESS else redeals + 1 - pass_number


@part
def lay_out(work: Record, stock: int, leaves: int) -> None:
    work.stock, work.leaves, work.idle = stock, leaves, leaves & ~work.goal


@part
def _without_stock_kings(work: Record, left: int, cursor: int, redeals: int) -> int:
    # A king that is sure to come up will be taken then, and might as well be gone.
    kings: int = work.kings & work.stock & (-1 if redeals else -1 << cursor)
    work.kings ^= kings
    return left ^ kings


@part
def _decide(work: Record, rules: Record, left: int, cursor: int, redeals: int, slack: int) -> int:
    if rules.goal & rules.stock or not left & rules.stock:
        return reach(work, rules, left, cursor, redeals, slack, work.budget)
    verdict = reach(work, rules, left, cursor, redeals, slack, work.nodes + _FIRST_TRY)
    if verdict != UNKNOWN:
        return verdict
    # Lay the stock out face up, like a reserve. That game is a much smaller search, and if it is lost so is
    # this one. Where the stock is part of the goal it would not be smaller, so it is not tried.
    score = work.score
    work.score = count(rules.goal)  # Its lines cannot be played, so none is kept.
    lay_out(work, 0, rules.leaves | rules.stock)
    verdict = reach(work, rules, left, cursor, redeals, slack, work.budget)
    lay_out(work, rules.stock, rules.leaves)
    work.score = score
    return reach(work, rules, left, cursor, redeals, slack, work.budget) if verdict == WON else verdict
