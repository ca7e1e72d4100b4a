"""The questions, for any position. The search plays every draw and redeal."""

from khufu.engine import DRAW, REDEAL, Move, Position, slots_in
from khufu.solver.runner import Aim, Outcome, search_turning


def find_win(position: Position, budget: int) -> Outcome:
    return search_turning(position, budget, Aim(position.rules.goal, prompt=position.left))


def find_best(position: Position, budget: int) -> Outcome:
    """Ask for a win, and then each time for one card more than the best line so far."""
    rules = position.rules
    best = found = find_win(position, budget)
    nodes = best.nodes
    while best.won is False and (slack := rules.winning_score - best.score - 1):
        found = search_turning(position, budget - nodes, Aim(rules.goal, position.left, slack=slack))
        nodes += found.nodes
        if found.score > best.score:
            best = found._replace(won=False)
        if not found.won:
            break
    return best._replace(won=None if found.won is None else best.won, nodes=nodes)


def find_shortest(position: Position, budget: int, to_beat: int) -> Outcome:
    goal = position.rules.goal
    return search_turning(position, budget, Aim(goal, prompt=goal, to_beat=to_beat))


def spell_out(position: Position, found: Outcome, prompt: int) -> tuple[tuple[Move, ...], int]:
    """The moves, and the set of slots that they leave. The tableau's kings in `prompt` go once free."""
    rules, deal, left, piles, _ = position
    kings = slots_in(deal.kings & rules.layout.tableau & prompt)[::-1]
    moves = []
    for turns, taken in [(0, 0), *zip(found.turns, found.line, strict=True)]:
        for _ in range(turns):
            moves.append(DRAW if piles.stock else REDEAL)
            piles = piles.drawn(rules) if piles.stock else piles.redealt()
        if taken:
            moves.append(Move.take(*(deal.cards[slot] for slot in slots_in(taken))))
            left, piles = left ^ taken, piles.without(taken)
        for king in kings:
            if left >> king & 1 and not rules.layout.covers[king] & left and rules.goal & left:
                moves.append(Move.take(deal.cards[king]))
                left ^= 1 << king
    return tuple(moves), left
