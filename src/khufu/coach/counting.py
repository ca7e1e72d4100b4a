"""Counting the ranks: which cards can still find a partner, whatever the order of the stock."""

from typing import NamedTuple

from khufu.engine import KING, TARGET, Move, Position, set_of, slots_in
from khufu.engine.layouts import ALL_SLOTS
from khufu.engine.pairing import apart


def slots_taken(position: Position, move: Move) -> int:
    """The set of slots that a move takes."""
    return sum(1 << position.deal.slots[card] for card in move.cards)


class Take(NamedTuple):
    move: Move
    taken: int
    after: Position


def takes_in_sight(position: Position, seen: int) -> list[Take]:
    """Those of cards in the set `seen`."""
    takes = ((move, slots_taken(position, move)) for move in position.legal_moves if move.cards)
    return [Take(move, taken, position.play(move)) for move, taken in takes if not taken & ~seen]


def hidden(position: Position) -> int:
    """The set of unseen slots, if any lies face down. Their ranks can be counted, but not told apart."""
    if not position.rules.face_down:
        return 0
    unseen = position.left & ~position.seen
    return unseen if unseen & position.rules.layout.tableau else 0


def of_rank(position: Position, rank: int) -> int:
    """The set of slots that still hold this rank."""
    return position.left & position.deal.of_rank[rank]


def freed_by(position: Position, taken: int) -> int:
    """The set of laid-out slots that become free when these go."""
    left = position.left & ~taken
    covers = position.rules.layout.covers
    return left & sum(1 << slot for slot, cover in enumerate(covers) if cover & taken and not cover & left)


def can_meet(position: Position, first: int, second: int) -> bool:
    """Whether two slots may ever be taken together."""
    return bool(_within_reach(position, first) >> second & 1)


def _within_reach(position: Position, slot: int) -> int:
    """Where a card lies face down, nobody knows what it is apart from."""
    unseen = hidden(position)
    return ALL_SLOTS if unseen >> slot & 1 else ALL_SLOTS ^ apart(position.rules)[slot] | unseen


def partners_of(position: Position, slot: int) -> int:
    """The set of slots that this one could ever be taken with, seen or not."""
    return of_rank(position, TARGET - position.deal.ranks[slot]) & _within_reach(position, slot)


def goal_in_sight(position: Position) -> int:
    """The set of laid-out slots that are still to be cleared, and lie face up."""
    return position.left & position.rules.goal & position.rules.layout.tableau & ~hidden(position)


def stranded(position: Position, rank: int, without: int = 0) -> int:
    """How many goal cards of this rank and its partner's must stay, however the two ranks are paired."""
    if rank == KING:
        return 0
    goal, unseen = position.rules.goal, hidden(position)
    if unseen & ~goal:
        goal &= ~unseen

    def fewest(ours: int, theirs: int) -> int:
        if not ours:
            return (theirs & goal).bit_count()
        slot = ours.bit_length() - 1
        rest = ours ^ (1 << slot)
        best = len(position.deal.cards)
        for partner in slots_in(theirs & _within_reach(position, slot)):
            if best:
                best = min(best, fewest(rest, theirs ^ (1 << partner)))
        return best and min(best, (goal >> slot & 1) + fewest(rest, theirs))

    return fewest(of_rank(position, rank) & ~without, of_rank(position, TARGET - rank) & ~without)


def strands_a_card(position: Position, move: Move) -> bool:
    """Whether a pair uses up a card that another goal card cannot do without."""
    return strands_by_taking(position, slots_taken(position, move))


def strands_by_taking(position: Position, taken: int) -> bool:
    rank = position.deal.ranks[taken.bit_length() - 1]
    after = stranded(position, rank, without=taken)
    return after > 0 and after > stranded(position, rank)


def is_forced(position: Position, move: Move) -> bool:
    """Whether every win takes this pair, because any other partner for one of its cards strands a card."""
    taken, rank = slots_taken(position, move), move.cards[0].rank
    return any(
        all(
            stranded(position, rank, without=1 << slot | 1 << other)
            for other in slots_in(partners_of(position, slot) & ~taken)
        )
        for slot in slots_in(taken & position.rules.goal)
    )


def knot(position: Position) -> int:
    """The set of slots that wait for one another for ever: every partner of each lies under one of them.

    It lets a partner serve twice, so it never finds a knot where there is none.
    """
    rules, deal, left = position.rules, position.deal, position.left
    if hidden(position) or rules.covered_partner:
        return 0
    goal, over, never = goal_in_sight(position), rules.layout.buried_by, apart(rules)
    partners = {
        slot: mates
        for slot in slots_in(goal & ~deal.of_rank[KING])
        if not (mates := deal.of_rank[TARGET - deal.ranks[slot]] & left & ~never[slot]) & ~goal
    }
    waiting = set_of(partners)
    while on_top := [slot for slot in slots_in(waiting) if not over[slot] & waiting]:
        going = [
            slot for slot in on_top if any(not over[mate] & waiting for mate in slots_in(partners[slot]))
        ]
        if not going:
            return set_of(on_top)
        waiting ^= set_of(going)
    return 0
