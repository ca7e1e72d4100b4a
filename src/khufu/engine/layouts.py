"""The shape of a game: where its cards lie, what buries what, and how many wastes it has.

A *slot* is a card's index in the deal, 0 to 51. The first slots are laid out on the table, and a `Slot` says
where each of them lies. The stock has the rest. A set of slots is an int with one bit for each.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import Literal

from khufu.engine.cards import DECK
from khufu.engine.errors import RulesError
from khufu.engine.messages import Message

Area = Literal["pyramid", "reserve", "column"]

ALL_SLOTS = (1 << len(DECK)) - 1
MOST_ROWS = 7
MOST_WASTES = 3
_SLOTS = tuple(range(len(DECK)))
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def slots_in(slots: int) -> list[int]:
    """The members of a set of slots, in dealing order."""
    # Every move lists several sets, and this way the loop runs in C.
    lowest_bit_first = f"{slots:b}"[::-1].encode().translate(_DIGIT_VALUES)
    return list(compress(_SLOTS, lowest_bit_first))


def set_of(slots: Iterable[int]) -> int:
    return sum(1 << slot for slot in slots)


@dataclass(frozen=True)
class Slot:
    """`row` counts down from the top of its area, and `x` is in card widths from the area's left edge.

    `column` counts the slots to its left, and `covered_by` lists the slots that lie directly on it.
    """

    area: Area
    row: int
    column: int
    x: float
    covered_by: tuple[int, ...] = ()


@dataclass(frozen=True)
class Layout:
    """Such as `Layout.of_rows([1, 2, 3, 4, 5]).with_reserve(3).with_wastes(2)`."""

    slots: tuple[Slot, ...]
    wastes: int = 1

    def __post_init__(self) -> None:
        count = len(self.slots)
        if count > len(DECK) or not 1 <= len(self.rows) <= MOST_ROWS:
            raise RulesError(Message("A layout has a pyramid of one to seven rows, and at most 52 cards."))
        if any(not at < cover < count for at, each in enumerate(self.slots) for cover in each.covered_by):
            raise RulesError(Message("A card can be covered only by cards that are laid out after it."))
        if type(self.wastes) is not int or self.wastes not in (
            range(1, MOST_WASTES + 1) if self.stock else [0]
        ):
            raise RulesError(Message("A layout has one to three wastes, or none if it has no stock."))

    @staticmethod
    def of_rows(sizes: Sequence[int]) -> "Layout":
        """A pyramid of centred rows, from the top. A card covers those that it overlaps in the row above."""
        bare = [
            Slot("pyramid", row, column, column + (max(sizes) - size) / 2)
            for row, size in enumerate(sizes)
            for column in range(size)
        ]
        return Layout(tuple(_overlapped(bare, first=0)), wastes=int(len(bare) < len(DECK)))

    def with_reserve(self, size: int) -> "Layout":
        return self._with([Slot("reserve", 0, column, column) for column in range(size)])

    def with_columns(self, count: int, depth: int) -> "Layout":
        return self._with([Slot("column", row, at, at) for row in range(depth) for at in range(count)])

    def with_wastes(self, wastes: int) -> "Layout":
        return replace(self, wastes=wastes)

    def _with(self, area: Sequence[Slot]) -> "Layout":
        slots = (*self.slots, *_overlapped(area, first=len(self.slots)))
        return Layout(slots, self.wastes if len(slots) < len(DECK) else 0)

    @cached_property
    def covers(self) -> tuple[int, ...]:
        """For each slot, the set of slots that lie directly on it."""
        return tuple(set_of(each.covered_by) for each in self.slots)

    @cached_property
    def buried_by(self) -> tuple[int, ...]:
        """For each slot, the set of slots that must go before it is free."""
        above = list(self.covers)
        for slot in reversed(range(len(above))):
            for cover in self.slots[slot].covered_by:
                above[slot] |= above[cover]
        return tuple(above)

    @cached_property
    def buries(self) -> tuple[int, ...]:
        """For each slot, the set of slots that are not free until it has gone."""
        return tuple(
            set_of(under for under, above in enumerate(self.buried_by) if above >> slot & 1)
            for slot in range(len(self.slots))
        )

    @cached_property
    def rows(self) -> tuple[int, ...]:
        """The pyramid's rows as sets of slots, from the one that is free at the start."""
        row_of = {slot: each.row for slot, each in enumerate(self.slots) if each.area == "pyramid"}
        return tuple(
            set_of(slot for slot in row_of if row_of[slot] == row)
            for row in sorted(set(row_of.values()), reverse=True)
        )

    @cached_property
    def pyramid(self) -> int:
        return sum(self.rows)

    @cached_property
    def reserve(self) -> int:
        return set_of(slot for slot, each in enumerate(self.slots) if each.area == "reserve")

    @cached_property
    def tableau(self) -> int:
        """The set of slots that are laid out."""
        return (1 << len(self.slots)) - 1

    @cached_property
    def stock(self) -> int:
        return ALL_SLOTS ^ self.tableau

    def __hash__(self) -> int:
        return hash(self.covers)  # Caches are keyed by rules, and hashing every slot would be slow.

    def __repr__(self) -> str:
        return f"<Layout of {len(self.slots)} slots>"


def _overlapped(area: Sequence[Slot], first: int) -> Iterable[Slot]:
    """The slots of an area that starts at slot `first`, each told what lies on it."""
    for each in area:
        below = ((slot, other) for slot, other in enumerate(area, first) if other.row == each.row + 1)
        yield replace(each, covered_by=tuple(slot for slot, other in below if abs(other.x - each.x) < 1))


PYRAMID = Layout.of_rows([1, 2, 3, 4, 5, 6, 7])
PYRAMID_AND_RESERVE = PYRAMID.with_reserve(7)
PYRAMID_AND_COLUMNS = PYRAMID.with_columns(8, depth=3)
PYRAMID_ON_ITS_TIP = Layout.of_rows([7, 6, 5, 4, 3, 2, 1])
