"""A section's cells, grouped as the text groups them: by lines, then by brackets and the like."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from khufu.engine.layouts import MOST_ROWS
from khufu.engine.notation.lines import BARS, BRACKETS, COMMAS, QUOTES
from khufu.engine.notation.words import Cell, Word, cells_in

_LONGEST_ROW = 8
_MOST_PARTS = 3


class Placed(NamedTuple):
    cell: Cell
    line: int


Group = list[Placed]


def groups_in(words: list[Word]) -> list[Group]:
    lines = _split(words, lambda before, word: word.line > before.line)
    if len(lines) > _LONGEST_ROW and len(lines) == len(cells_in(words)):
        # With a card a line, empty lines group them if they mark off the parts or the rows.
        pieces = _split(words, lambda before, word: word.line > before.line + 1)
        has_rows = set(map(len, pieces)) >= set(range(1, MOST_ROWS + 1))
        if len(pieces) > _MOST_PARTS + has_rows * (MOST_ROWS - 1):
            pieces = [words]
    else:
        pieces = [piece for line in lines for piece in _within(line)]
    return [[Placed(cell, word.line) for word in piece for cell in word.cells] for piece in pieces]


def _within(words: list[Word]) -> list[list[Word]]:
    """A separator that stands between most cards, as the commas do in `[8d],[7c,6d]`, groups nothing."""
    if len(cells_in(words)) > _LONGEST_ROW:
        for marks in (BRACKETS, BARS, QUOTES, COMMAS, " \t"):
            pieces = _split(words, _at_any(marks))
            if 1 < len(pieces) < 2 * sum(len(cells_in(piece)) > 1 for piece in pieces):
                return [group for piece in pieces for group in _within(piece)]
    return [words]


def _at_any(marks: str) -> Callable[[Word, Word], bool]:
    return lambda _, word: any(mark in marks for mark in word.gap)


def _split(words: Sequence[Word], breaks: Callable[[Word, Word], bool]) -> list[list[Word]]:
    pieces: list[list[Word]] = []
    for word in words:
        if not pieces or breaks(pieces[-1][-1], word):
            pieces.append([])
        pieces[-1].append(word)
    return pieces


def sizes(groups: Sequence[Group]) -> list[int]:
    return list(map(len, groups))


def joined(groups: Sequence[Group]) -> Group:
    return [placed for group in groups for placed in group]
