"""What the reader makes of one deal or position."""

from dataclasses import dataclass, field

from khufu.engine.cards import Card
from khufu.engine.errors import DealError
from khufu.engine.layouts import ALL_SLOTS
from khufu.engine.messages import Message
from khufu.engine.notation.parts import Parts
from khufu.engine.notation.words import Cell
from khufu.engine.piles import Piles


@dataclass(frozen=True)
class Reading:
    """Sound, with `cards` and the fields after it as a `View` has them, or else with a `problem`."""

    line: int
    """Where its fault is, or else where it starts."""
    number: int | None = None
    typed: tuple[Cell, ...] = field(default=(), compare=False)
    """Its cells in the order typed."""
    parts: Parts | None = field(default=None, compare=False)
    """Its cells as the game lays them out, if their shape allowed that."""
    problem: Message | None = None
    cards: tuple[Card | None, ...] = ()
    left: int = ALL_SLOTS
    piles: Piles = field(default=Piles((), ()))
    pass_number: int = 1

    @property
    def is_deal(self) -> bool:
        """No move has been made, and every card is known."""
        untouched = self.left == ALL_SLOTS and not any(self.piles.wastes) and self.pass_number == 1
        return untouched and all(self.cards)

    def check(self) -> None:
        if self.problem:
            raise DealError(self.problem)
