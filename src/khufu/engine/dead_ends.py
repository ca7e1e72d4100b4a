"""Tells when a game that still has moves can score no more."""

from collections.abc import Iterator
from itertools import combinations

from khufu.engine.cards import KING, TARGET
from khufu.engine.layouts import set_of, slots_in
from khufu.engine.position import Position

_MOST_POSITIONS = 200
"""This is asked after every move. Past so many, the answer is that something may yet score."""


def is_dead_end(position: Position) -> bool:
    """The whole stock has been seen, and no way of playing on raises the score.

    Unlike `Position.stuck`, it looks past the pairs and kings that score nothing, such as a reserve's king.
    """
    if (position.pass_number == 1 and position.piles.stock) or position.won:
        return False
    goal, deal = position.rules.goal, position.deal
    if any(goal >> deal.slots[card] & 1 for move in position.legal_moves for card in move.cards):
        return False
    if goal & position.rules.layout.stock:
        return position.stuck
    # Until something scores, the same cards of the goal stay free, and want the same partners.
    wanted = {TARGET - deal.ranks[slot] for slot in slots_in(position.free & goal)}
    partners = position.left & ~goal & sum(deal.of_rank[rank] for rank in wanted)
    return not (partners and _may_free(position, partners))


def _may_free(start: Position, slots: int) -> bool:
    reached, to_try = {_key(start)}, [start]
    while to_try:
        position = to_try.pop()
        free = position.free
        if free & slots or len(reached) > _MOST_POSITIONS:
            return True
        for after in _without_scoring(position, free):
            if _key(after) not in reached:
                reached.add(_key(after))
                to_try.append(after)
    return False


def _key(position: Position) -> tuple[object, ...]:
    """Quicker to hash than the position, with its rules and its deal."""
    return position.left, position.piles, position.pass_number


def _without_scoring(position: Position, free: int) -> Iterator[Position]:
    """The positions one move on. Drawing comes last, so that it is tried first."""
    rules, deal, left, piles, pass_number = position
    spare, ranks = slots_in(free & ~rules.goal), deal.ranks
    kings = [(slot,) for slot in spare if ranks[slot] == KING]
    pairs = [(a, b) for a, b in combinations(spare, 2) if ranks[a] + ranks[b] == TARGET]
    for taken in map(set_of, kings + pairs):
        yield Position(rules, deal, left ^ taken, piles.without(taken), pass_number)
    if piles.stock:
        yield Position(rules, deal, left, piles.drawn(rules), pass_number)
    elif position.redeals != 0:
        # Unlimited passes are not counted, or no position would ever come round again.
        yield Position(rules, deal, left, piles.redealt(), pass_number + (rules.passes is not None))
