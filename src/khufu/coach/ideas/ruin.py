"""Pairs that lose the game however the unseen cards lie, as counting shows."""

from khufu.coach.counting import (
    goal_in_sight,
    hidden,
    knot,
    of_rank,
    partners_of,
    stranded,
    strands_by_taking,
)
from khufu.coach.ideas.catalogue import Reason
from khufu.engine import KING, TARGET, Message, Position, set_of, slots_in
from khufu.engine.messages import Value
from khufu.engine.text import names, rank_name
from khufu.solver.reasons import stuck_in_waste


def ruin_by(position: Position, after: Position) -> Reason | None:
    """Why the move from `position` to `after` leaves a goal card that can never go, if counting shows it."""
    taken = position.left ^ after.left
    if taken.bit_count() != 2:
        return None
    if hidden(position):
        return _shortage(position, taken)  # `after` shows cards that the player has not seen yet.
    return _shortage(position, taken) or _blocked(position, after, taken) or _knot(position, after, taken)


def _shortage(position: Position, taken: int) -> Reason | None:
    if not strands_by_taking(position, taken):
        return None
    rank = min(position.deal.ranks[slot] for slot in slots_in(taken))
    cards = names(position, taken)
    alike = (of_rank(position, rank) | of_rank(position, TARGET - rank)) ^ taken
    for slot in slots_in(alike & goal_in_sight(position)):
        if (partners := partners_of(position, slot)) and not partners & ~taken:
            words = Message(
                "Taking {cards} would leave {card} with no partner, except over or under it.",
                cards=cards,
                card=names(position, 1 << slot),
            )
            return Reason("buried-partner", words)
    values: dict[str, Value] = {"cards": cards, "rank": rank_name(rank), "other": rank_name(TARGET - rank)}
    return Reason(
        "last-partner",
        Message("Taking {cards} would leave another of the {rank}s and {other}s with no partner.", **values)
        if stranded(position, rank)
        else Message("Taking {cards} would leave one of the {rank}s and {other}s with no partner.", **values),
    )


def _blocked(position: Position, after: Position, taken: int) -> Reason | None:
    """The pair spends the last card that could take one off the waste, and so shuts in what is under it."""
    if not (pile := stuck_in_waste(after)):
        return None
    was_stuck, stuck, ranks = set_of(stuck_in_waste(position)), set_of(pile), position.deal.ranks
    for slot in reversed(pile[:-1]):
        rank = ranks[slot]
        if rank != KING and stranded(after, rank, stuck) > stranded(position, rank, was_stuck):
            words = Message(
                "After {cards} you would need {card}, but nothing could take {blocker} off the waste.",
                cards=names(position, taken),
                blocker=names(position, 1 << pile[-1]),
                card=names(position, 1 << slot),
            )
            return Reason("dig-the-waste", words)
    return None


def _knot(position: Position, after: Position, taken: int) -> Reason | None:
    if (tied := knot(after)).bit_count() < 2 or knot(position):
        return None
    words = Message(
        "Taking {cards} would leave {tied} waiting for one another: all their partners lie under them.",
        cards=names(position, taken),
        tied=names(position, tied),
    )
    return Reason("knot", words)
