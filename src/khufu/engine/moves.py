"""Moves and their notation."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from khufu.engine.cards import Card
from khufu.engine.errors import MalformedMoveError
from khufu.engine.messages import Message


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    """A pair or a king to take, a draw or a redeal. `6d+7s` and `7s+6d` are equal."""

    kind: Literal["take", "draw", "redeal"]
    cards: tuple[Card, ...] = ()

    @staticmethod
    def take(*cards: Card) -> "Move":
        return Move("take", cards)

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Move":
        """Read `6d+7s`, `Kh`, `draw` or `redeal`."""
        words = [word.strip().lower() for word in text.split("+")]
        if words == ["draw"]:
            return DRAW
        if words == ["redeal"]:
            return REDEAL
        if len(words) <= 2:
            with suppress(ValueError):
                return Move.take(*map(Card.parse, words))
        raise MalformedMoveError(
            # Translators: 6d+7s, Kh, draw and redeal are notation, and stay as they are.
            Message("{text} is not a move: write a move like 6d+7s, Kh, draw or redeal.", text=repr(text))
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return self.kind == other.kind and sorted(self.cards) == sorted(other.cards)

    def __hash__(self) -> int:
        return hash((self.kind, frozenset(self.cards)))

    def __str__(self) -> str:
        return "+".join(map(str, self.cards)) if self.cards else self.kind

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


DRAW = Move("draw")
REDEAL = Move("redeal")
