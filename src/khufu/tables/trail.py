"""An immutable sequence that grows and shrinks at its end without being copied whole, as a tuple would be."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Generic, TypeVar, overload

T = TypeVar("T")

_PIECE = 128


@dataclass(frozen=True, slots=True)
class Trail(Sequence[T], Generic[T]):
    """Trails share their `pieces`, which are all full. The `end` is empty only if the whole trail is."""

    pieces: tuple[tuple[T, ...], ...] = ()
    end: tuple[T, ...] = ()

    def plus(self, item: T) -> "Trail[T]":
        if len(self.end) < _PIECE:
            return Trail(self.pieces, (*self.end, item))
        return Trail((*self.pieces, self.end), (item,))

    def extended(self, items: Iterable[T]) -> "Trail[T]":
        trail = self
        for item in items:
            trail = trail.plus(item)
        return trail

    def first(self, count: int) -> "Trail[T]":
        if (count := min(count, len(self))) <= 0:
            return Trail()
        piece, last = divmod(count - 1, _PIECE)
        return Trail(self.pieces[:piece], self._piece(piece)[: last + 1])

    def __len__(self) -> int:
        return len(self.pieces) * _PIECE + len(self.end)

    def __iter__(self) -> Iterator[T]:
        return chain(*self.pieces, self.end)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        piece, within = divmod(range(len(self))[index], _PIECE)
        return self._piece(piece)[within]

    def _piece(self, number: int) -> tuple[T, ...]:
        return self.pieces[number] if number < len(self.pieces) else self.end
