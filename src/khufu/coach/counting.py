"""Counting the ranks: which cards can still find a partner, whatever the order of the stock."""

from khufu.engine import KING, TARGET, Move, Position, slots_in


def slots_taken(position: Position, move: Move) -> int:
    """The set of slots that a move takes."""
    return sum(1 << position.deal.slots[card] for card in move.cards)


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
    rules, (under, over) = position.rules, sorted((first, second))
    layout = rules.layout
    if hidden(position) & (1 << under | 1 << over):
        return True
    if under >= len(layout.slots):
        return rules.open_stock or layout.wastes > 1
    if rules.covered_partner and layout.pyramid >> under & 1 and layout.covers[under] >> over & 1:
        return True
    return not layout.buried_by[under] >> over & 1


def partners_of(position: Position, slot: int) -> int:
    """The set of slots that this one could ever be taken with, seen or not."""
    others = slots_in(of_rank(position, TARGET - position.deal.ranks[slot]))
    return sum(1 << other for other in others if can_meet(position, slot, other))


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
        for partner in slots_in(theirs):
            if best and can_meet(position, slot, partner):
                best = min(best, fewest(rest, theirs ^ (1 << partner)))
        return best and min(best, (goal >> slot & 1) + fewest(rest, theirs))

    return fewest(of_rank(position, rank) & ~without, of_rank(position, TARGET - rank) & ~without)


def strands_a_card(position: Position, move: Move) -> bool:
    """Whether a pair uses up a card that another goal card cannot do without."""
    rank = move.cards[0].rank
    after = stranded(position, rank, without=slots_taken(position, move))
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
