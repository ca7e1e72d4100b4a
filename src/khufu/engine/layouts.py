"""The shape of a game: where its cards lie, what buries what, and how many wastes it has.

A *place* is an index into the deal, 0 to 51. A layout's slots are the first places and the stock is the
rest. A set of places is an int with one bit a place.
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
_PLACES = tuple(range(len(DECK)))
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def slots_in(places: int) -> list[int]:
    """The members of a set of places, in dealing order."""
    # Every move lists several sets, and this way the loop runs in C.
    lowest_bit_first = f"{places:b}"[::-1].encode().translate(_DIGIT_VALUES)
    return list(compress(_PLACES, lowest_bit_first))


def set_of(places: Iterable[int]) -> int:
    return sum(1 << place for place in places)


@dataclass(frozen=True)
class Slot:
    """`row` counts down from the top of its area, and `x` is in card widths from the area's left edge.

    `column` counts the slots to its left, and `covered_by` lists the places that lie directly on it.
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
        if any(not at < cover < count for at, slot in enumerate(self.slots) for cover in slot.covered_by):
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
        """For each slot, the set of places that lie directly on it."""
        return tuple(set_of(slot.covered_by) for slot in self.slots)

    @cached_property
    def buried_by(self) -> tuple[int, ...]:
        """For each slot, the set of places that must go before it is free."""
        above = list(self.covers)
        for place in reversed(range(len(above))):
            for cover in self.slots[place].covered_by:
                above[place] |= above[cover]
        return tuple(above)

    @cached_property
    def buries(self) -> tuple[int, ...]:
        """For each slot, the set of places that are not free until it has gone."""
        return tuple(
            set_of(under for under, above in enumerate(self.buried_by) if above >> place & 1)
            for place in range(len(self.slots))
        )

    @cached_property
    def rows(self) -> tuple[int, ...]:
        """The pyramid's rows as sets of places, from the one that is free at the start."""
        row_of = {place: slot.row for place, slot in enumerate(self.slots) if slot.area == "pyramid"}
        return tuple(
            set_of(place for place in row_of if row_of[place] == row)
            for row in sorted(set(row_of.values()), reverse=True)
        )

    @cached_property
    def pyramid(self) -> int:
        return sum(self.rows)

    @cached_property
    def tableau(self) -> int:
        """The set of places that are laid out."""
        return (1 << len(self.slots)) - 1

    @cached_property
    def stock(self) -> int:
        return ALL_SLOTS ^ self.tableau

    def __hash__(self) -> int:
        return hash(self.covers)  # Caches are keyed by rules, and hashing every slot would be slow.

    def __repr__(self) -> str:
        return f"<Layout of {len(self.slots)} slots>"


def _overlapped(area: Sequence[Slot], first: int) -> Iterable[Slot]:
    """The slots of an area that starts at place `first`, each told what lies on it."""
    for slot in area:
        below = ((place, other) for place, other in enumerate(area, first) if other.row == slot.row + 1)
        yield replace(slot, covered_by=tuple(place for place, other in below if abs(other.x - slot.x) < 1))


PYRAMID = Layout.of_rows([1, 2, 3, 4, 5, 6, 7])
PYRAMID_AND_RESERVE = PYRAMID.with_reserve(7)
PYRAMID_AND_COLUMNS = PYRAMID.with_columns(8, depth=3)
PYRAMID_ON_ITS_TIP = Layout.of_rows([7, 6, 5, 4, 3, 2, 1])
