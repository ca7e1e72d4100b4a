"""Cards and ranks as the values of a message."""

from khufu.engine.layouts import slots_in
from khufu.engine.messages import Message
from khufu.engine.position import Position

_RANK_NAMES = {
    # Translators: the rank A as a {rank} in many sentences. If no one form suits them all, write A.
    1: Message("ace"),
    # Translators: the rank J as a {rank} in many sentences. If no one form suits them all, write J.
    11: Message("jack"),
    # Translators: the rank Q as a {rank} in many sentences. If no one form suits them all, write Q.
    12: Message("queen"),
}


def rank_name(rank: int) -> Message | str:
    """For a rank that pairs, so not the king."""
    return _RANK_NAMES.get(rank, str(rank))


def labels(position: Position, places: int) -> list[str]:
    return [position.deal.cards[place].label for place in slots_in(places)]


def names(position: Position, places: int) -> tuple[Message, ...]:
    """Said as "the 6♦ and the 7♠"."""
    # Translators: a card such as 6♦, in many sentences. If no one article suits them all, leave it out.
    return tuple(Message("the {card}", card=label) for label in labels(position, places))
