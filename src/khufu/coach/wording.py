"""Cards and moves in a player's words."""

from collections.abc import Sequence

from khufu.engine import Move, Position, places_in

_RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank, str(rank))


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (1, 8) else 'a'} {rank_name(rank)}"


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    *first, last = words
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def names(position: Position, places: int, conjunction: str = "and") -> str:
    """Such as "the 6♦ and the 7♠"."""
    return listed([f"the {position.deal.cards[place].label}" for place in places_in(places)], conjunction)


def instruction(move: Move) -> str:
    """Such as "Take the 6♦ and the 7♠"."""
    cards = " and ".join(f"the {card.label}" for card in move.cards)
    return {"take": f"Take {cards}", "draw": "Draw a card", "redeal": "Turn the waste over"}[move.kind]


def doing(move: Move) -> str:
    """Such as "taking the 6♦ and the 7♠"."""
    cards = " and ".join(f"the {card.label}" for card in move.cards)
    return {"take": f"taking {cards}", "draw": "drawing", "redeal": "turning the waste over"}[move.kind]
