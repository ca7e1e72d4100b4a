"""Counting the ranks: which cards can still find a partner, whatever the order of the stock."""

from functools import cache

from khufu.engine import KING, TARGET, Layout, Move, Position, places_in


@cache
def lying_on(layout: Layout) -> tuple[int, ...]:
    """For each slot, the set of places that must go before it is free."""
    above = list(layout.covers)
    for place in reversed(range(len(above))):
        for cover in layout.slots[place].covered_by:
            above[place] |= above[cover]
    return tuple(above)


@cache
def lying_under(layout: Layout) -> tuple[int, ...]:
    """For each slot, the set of places that cannot be free until it goes."""
    above = lying_on(layout)
    slots = range(len(above))
    return tuple(sum(1 << other for other in slots if above[other] >> place & 1) for place in slots)


def places_of(position: Position, move: Move) -> int:
    """The set of places that a move takes."""
    return sum(1 << position.deal.places[card] for card in move.cards)


def of_rank(position: Position, rank: int) -> int:
    """The set of places that still hold this rank."""
    ranks = position.deal.ranks
    return position.left & sum(1 << place for place, other in enumerate(ranks) if other == rank)


def freed_by(position: Position, taken: int) -> int:
    """The set of face-up places that become free when these go."""
    left = position.left & ~taken
    covers = position.rules.layout.covers
    return left & sum(1 << place for place, cover in enumerate(covers) if cover & taken and not cover & left)


def can_meet(position: Position, first: int, second: int) -> bool:
    """Whether two places can ever be taken together."""
    rules, (under, over) = position.rules, sorted((first, second))
    layout = rules.layout
    if under >= len(layout.slots):
        return rules.open_stock
    if rules.covered_partner and layout.pyramid >> under & 1 and layout.covers[under] >> over & 1:
        return True
    return not lying_on(layout)[under] >> over & 1


def partners_of(position: Position, place: int) -> int:
    """The set of places that this one could ever be taken with, seen or not."""
    others = places_in(of_rank(position, TARGET - position.deal.ranks[place]))
    return sum(1 << other for other in others if can_meet(position, place, other))


def stranded(position: Position, rank: int, without: int = 0) -> int:
    """How many goal cards of this rank and its partner's must stay, however the two ranks are paired."""
    if rank == KING:
        return 0
    goal = position.rules.goal

    def fewest(ours: int, theirs: int) -> int:
        if not ours:
            return (theirs & goal).bit_count()
        place = ours.bit_length() - 1
        rest = ours ^ (1 << place)
        best = len(position.deal.cards)
        for partner in places_in(theirs):
            if best and can_meet(position, place, partner):
                best = min(best, fewest(rest, theirs ^ (1 << partner)))
        return best and min(best, (goal >> place & 1) + fewest(rest, theirs))

    return fewest(of_rank(position, rank) & ~without, of_rank(position, TARGET - rank) & ~without)


def strands_a_card(position: Position, move: Move) -> bool:
    """Whether a pair uses up a card that another goal card cannot do without."""
    rank = move.cards[0].rank
    after = stranded(position, rank, without=places_of(position, move))
    return after > 0 and after > stranded(position, rank)


def is_forced(position: Position, move: Move) -> bool:
    """Whether every win takes this pair, because any other partner for one of its cards strands a card."""
    taken, rank = places_of(position, move), move.cards[0].rank
    return any(
        all(
            stranded(position, rank, without=1 << place | 1 << other)
            for other in places_in(partners_of(position, place) & ~taken)
        )
        for place in places_in(taken & position.rules.goal)
    )
