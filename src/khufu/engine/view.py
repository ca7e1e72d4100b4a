"""What a player may know of a position."""

from collections.abc import Sequence
from typing import NamedTuple

from khufu.engine.cards import DECK, Card
from khufu.engine.deals import Deal
from khufu.engine.position import Position
from khufu.engine.rules import Rules


class View(NamedTuple):
    """A position without its unseen cards. Bots and browsers are given nothing else.

    `cards` holds the cards seen so far, by place. The stock is turned in order, so they are always the
    first places of the deal.
    """

    rules: Rules
    cards: tuple[Card, ...]
    left: int
    cursor: int
    pass_number: int

    @staticmethod
    def of(position: Position, seen_before: int = 0) -> "View":
        """`seen_before` counts the places that the player saw before an undo or a restart."""
        rules, deal, left, cursor, pass_number = position
        return View(rules, deal.cards[: max(position.seen, seen_before)], left, cursor, pass_number)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The other cards, in the order of a new deck."""
        seen = set(self.cards)
        return tuple(card for card in DECK if card not in seen)

    def imagine(self, unseen: Sequence[Card] | None = None) -> Position:
        """The position if the unseen cards lay in this order. Its legal moves are the same in any order."""
        deal = Deal(self.cards + tuple(self.unseen if unseen is None else unseen))
        return Position(self.rules, deal, self.left, self.cursor, self.pass_number)
