"""The depth-first search behind verdicts and best scores: can all but `slack` cards of the goal be taken?"""

from khufu.solver.kernels.jit import count, lowest, part, step
from khufu.solver.kernels.matchings import list_options, write_off_waste
from khufu.solver.kernels.moves import THIS_PASS, keep_line, next_move, open_node, refuse, set_root, take
from khufu.solver.kernels.records import ENDLESS, LOST, UNKNOWN, WON, Record
from khufu.solver.kernels.table import clear_table, met_before


@part
def reach(work: Record, rules: Record, left: int, cursor: int, redeals: int, slack: int, limit: int) -> int:
    """Search until `work.nodes` passes `limit`, and keep any line that beats `work.score`."""
    set_root(work, rules, left, cursor, redeals)
    goal = work.goal
    full_score = count(goal)
    if not list_options(work, rules, required_of(work, rules, work.left[0], slack)):
        return LOST
    clear_table(work)
    depth = 0
    while True:
        left = work.left[depth]
        missing = count(left & goal)
        if full_score - missing > work.score:
            work.score = full_score - missing
            keep_line(work, depth)
        if missing <= slack:
            return WON
        if work.nodes >= limit or work.nodes >= work.budget:
            return UNKNOWN
        work.nodes += 1

        redeals = work.redeals[depth]
        walled = 0 if redeals else write_off_waste(work, depth, work.waste[depth])
        # Walled-in cards that do not score might as well be gone, which makes many positions one.
        left &= ~walled | goal
        # The same cards, with more of the stock to come, are never worse: one can always draw.
        to_come = 0 if redeals == ENDLESS else 32 * redeals + count(left & work.stock & ~work.waste[depth])
        if walled < 0 or met_before(work, left, to_come):
            depth -= 1
            if walled < 0 and depth >= 0 and _has_drawn_too_far(work, depth):
                depth -= 1
        else:
            open_node(work, depth)

        card = mate = -1
        while depth >= 0:
            card, mate = next_move(work, rules, depth)
            if card >= 0:
                break
            depth -= 1
        if depth < 0:
            return LOST
        take(work, rules, depth, card, mate)
        refuse(work, depth, card, mate)
        depth += 1


@step
def _has_drawn_too_far(work: Record, depth: int) -> bool:
    # A node's later moves all start with the draws of its last one. If those lose, so do they.
    return work.stage[depth] == THIS_PASS and write_off_waste(work, depth, work.waste[depth + 1]) < 0


@part
def required_of(work: Record, rules: Record, left: int, slack: int) -> int:
    """The goal cards that must go, because each would keep more than `slack` on the table."""
    required: int = left & work.goal
    cards = required
    while cards and slack:
        card = lowest(cards)
        cards &= cards - 1
        if count(rules.under[card] & work.goal) < slack:
            required ^= 1 << card
    return required
