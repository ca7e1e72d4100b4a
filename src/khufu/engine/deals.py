"""A deal: the 52 cards in dealing order."""

import secrets
from dataclasses import dataclass, field
from functools import cached_property

from khufu.engine.cards import CODES, DECK, KING, LAST_DEAL, Card, shuffled
from khufu.engine.errors import DealError
from khufu.engine.messages import Message
from khufu.engine.notation import Reading, read
from khufu.engine.rules import Rules

# Stored games hold their deals as `str` prints them, so that form is read without the forgiving reader.
_BY_CODE = {str(card): card for card in DECK}
_PRINTED_LENGTH = len(" ".join(_BY_CODE))


@dataclass(frozen=True)
class Deal:
    """Deals with the same cards are equal, whether or not they have a number."""

    cards: tuple[Card, ...]
    number: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        if tuple(sorted(self.cards)) != DECK:
            raise DealError(Message("A deal has each of the 52 cards once."))

    @staticmethod
    def numbered(number: int) -> "Deal":
        """The FreeCell shuffle. A number's cards never change."""
        if type(number) is not int or not 1 <= number <= LAST_DEAL:
            raise DealError(
                Message(
                    "A deal number is a whole number from 1 to {last}, not {typed}.",
                    last=LAST_DEAL,
                    typed=repr(number),
                )
            )
        return Deal(shuffled(number), number)

    @staticmethod
    def secret() -> "Deal":
        """A deal whose face-up cards say nothing of its stock, as a numbered deal's would."""
        return Deal(tuple(secrets.SystemRandom().sample(DECK, len(DECK))))

    @staticmethod
    def parse(text: str | bytes, rules: Rules | str | None = None) -> "Deal":
        """Read a deal number or 52 cards, however they are typed. `DealError` names a fault and where it is.

        The text's lines and labels must fit `rules`, or without them Pyramid, Pharaoh or Giza.
        """
        if isinstance(text, str) and len(text) == _PRINTED_LENGTH:
            codes = text.split(" ")
            if _BY_CODE.keys() == set(codes):
                return Deal(tuple(map(_BY_CODE.__getitem__, codes)))
        return Deal.from_reading(read(text, Rules.named(rules) if isinstance(rules, str) else rules))

    @staticmethod
    def from_reading(reading: Reading) -> "Deal":
        """The deal that was read, or `DealError` with its problem."""
        reading.check()
        if not reading.is_deal:
            raise DealError(
                Message("This is a position, not a deal: a deal has all 52 cards, as they were dealt.")
            )
        return Deal(tuple(filter(None, reading.cards)), reading.number)

    @cached_property
    def slots(self) -> dict[Card, int]:
        return {card: slot for slot, card in enumerate(self.cards)}

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        return tuple(card.rank for card in self.cards)

    @cached_property
    def of_rank(self) -> tuple[int, ...]:
        """By rank, the set of slots that hold it. Rank 0, which a king's partner would have, has none."""
        slots = [0] * (KING + 1)
        for slot, rank in enumerate(self.ranks):
            slots[rank] |= 1 << slot
        return tuple(slots)

    @property
    def kings(self) -> int:
        return self.of_rank[KING]

    @cached_property
    def codes(self) -> tuple[str, ...]:
        return tuple(map(CODES.__getitem__, self.cards))

    def __str__(self) -> str:
        return " ".join(self.codes)

    def __repr__(self) -> str:
        return f"Deal.numbered({self.number})" if self.number else f"Deal.parse('{self}')"
