"""The 52 cards, and the shuffle that gives each deal number its cards."""

from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "cdhs"
LAST_DEAL = 2**31 - 1
KING = 13
TARGET = 13
"""What a pair, or a king alone, adds up to."""

_SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))


def rank_label(rank: int) -> str:
    """A rank as players see it: `10`, never `T`."""
    return "10" if rank == 10 else RANKS[rank - 1]


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit from `cdhs`."""

    rank: int
    suit: str

    @staticmethod
    def parse(text: str) -> "Card":
        """Read `6d`, `Th` or `10H`."""
        card = _BY_CODE.get(text.lower().replace("10", "t"))
        if card is None:
            raise ValueError(f"{text!r} is not a card: write a rank from {RANKS} and a suit from {SUITS}")
        return card

    @property
    def label(self) -> str:
        """The card as players see it, such as `10♦`."""
        return rank_label(self.rank) + _SUIT_SYMBOLS[self.suit]

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


DECK = tuple(Card(rank, suit) for rank in range(1, KING + 1) for suit in SUITS)
CODES = {card: str(card) for card in DECK}
_BY_CODE = {str(card).lower(): card for card in DECK}


def shuffled(number: int) -> tuple[Card, ...]:
    """As FreeCell shuffles."""
    cards = list(DECK)
    state = number
    for last in range(len(cards) - 1, 0, -1):
        state = (214013 * state + 2531011) % 2**31
        other = (state >> 16) % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(reversed(cards))
