"""Where the face-up cards lie.

A *place* is an index into the deal, 0 to 51. A layout's slots are the first places and the stock is the
rest. A set of places is an int with one bit a place.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import Literal

from khufu.engine.cards import DECK

Area = Literal["pyramid", "reserve", "column"]

ALL_PLACES = (1 << len(DECK)) - 1
_PLACES = tuple(range(len(DECK)))
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def places_in(places: int) -> list[int]:
    """The members of a set of places, in dealing order."""
    # Every move lists several sets, and this way the loop runs in C.
    lowest_bit_first = f"{places:b}"[::-1].encode().translate(_DIGIT_VALUES)
    return list(compress(_PLACES, lowest_bit_first))


@dataclass(frozen=True)
class Slot:
    area: Area
    row: int
    column: int
    covered_by: tuple[int, ...] = ()


@dataclass(frozen=True)
class Layout:
    slots: tuple[Slot, ...]

    @cached_property
    def covers(self) -> tuple[int, ...]:
        """For each slot, the set of places that lie directly on it."""
        return tuple(sum(1 << place for place in slot.covered_by) for slot in self.slots)

    @cached_property
    def pyramid(self) -> int:
        return sum(1 << place for place, slot in enumerate(self.slots) if slot.area == "pyramid")

    @cached_property
    def tableau(self) -> int:
        """The set of places dealt face up."""
        return (1 << len(self.slots)) - 1

    @cached_property
    def stock(self) -> int:
        return ALL_PLACES ^ self.tableau

    def __repr__(self) -> str:
        return f"<Layout of {len(self.slots)} slots>"


def _pyramid(rows: int) -> tuple[Slot, ...]:
    def place(row: int, column: int) -> int:
        return row * (row + 1) // 2 + column

    return tuple(
        Slot("pyramid", row, column, (place(row + 1, column), place(row + 1, column + 1)) * (row + 1 < rows))
        for row in range(rows)
        for column in range(row + 1)
    )


def _columns(first: int, count: int, depth: int) -> tuple[Slot, ...]:
    return tuple(
        Slot("column", row, column, (first + (row + 1) * count + column,) * (row + 1 < depth))
        for row in range(depth)
        for column in range(count)
    )


PYRAMID = Layout(_pyramid(rows=7))
PYRAMID_AND_RESERVE = Layout(PYRAMID.slots + tuple(Slot("reserve", 0, column) for column in range(7)))
PYRAMID_AND_COLUMNS = Layout(PYRAMID.slots + _columns(len(PYRAMID.slots), count=8, depth=3))
