"""The cells in a word, which is whatever lies between separators."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from khufu.engine.cards import DECK, RANKS, rank_label


class TypedCard(NamedTuple):
    """A card as it was typed: its suit is empty if only the rank was given."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return rank_label(self.rank) + self.suit


class Blank(StrEnum):
    GONE = "--"
    UNKNOWN = "??"
    UNCOUNTED = "?*"
    """Any number of unknown cards."""


Cell = TypedCard | Blank | None
"""None stands for what could not be read."""

_PLAIN = str.maketrans("♣♧♦♢♥♡❤♠♤\u2013\u2014\u2212×", "ccddhhhss---*")
_RANKS = (
    {letter.lower(): rank for rank, letter in enumerate(RANKS, 1)}
    | {str(rank): rank for rank in range(1, len(RANKS) + 1)}
    | {"0": 10}
)
_BLANKS = {"-": Blank.GONE, "?": Blank.UNKNOWN, "x": Blank.UNKNOWN}

# A word is one of the first two, or a run of any one of the others.
_ONE_RANK = re.compile(r"1[0-3]")
_REPEATED_BLANK = re.compile(r"(--?|\?\??|xx)(?:\*([0-9]{1,2}))?")
_RANKS_ALONE = re.compile(r"(?P<rank>10|[0-9atjqk])(?P<suit>)|[-?]")
_SUIT_LAST = re.compile(r"(?P<rank>1[1-3](?=[cdhs])|10|[0-9atjqk])(?P<suit>[cdhs]?)|--|\?\?|xx")
_SUIT_FIRST = re.compile(r"(?P<suit>[cdhs])(?P<rank>1[0-3]|[0-9atjqk])|--|\?\?|xx")
_CHARACTERS = re.compile(r"(?P<rank>[0-9atjqk])(?P<suit>)|[-?]")

LOST_SYMBOL = re.compile(r"(?:10|[0-9atjqk])\?", re.IGNORECASE)
"""A card whose ♣♦♥♠ was saved in an encoding that has none."""

_SLIP = re.compile(r"[-+]?\d[\d.]*.?|[atjqk].|.[cdhs]|\W+", re.IGNORECASE)
MOST_OF_A_DEAL = 40
_LONG_RUN = 13
_LONGEST_NUMBER = 20


class Word(NamedTuple):
    text: str
    cells: tuple[Cell, ...]
    unread: str = ""
    """The first part that is not a card."""
    suit_first: bool = False
    line: int = 0
    gap: str = ""
    """The separators before it."""

    @property
    def cards(self) -> list[TypedCard]:
        return [cell for cell in self.cells if isinstance(cell, TypedCard)]

    @property
    def is_language(self) -> bool:
        """Not cards, and not a slip of the finger either, as `7x` or a long run with one bad letter is."""
        if not self.unread or _SLIP.fullmatch(self.text):
            return False
        return len(self.cards) < max(_LONG_RUN, min(MOST_OF_A_DEAL, 3 * self.cells.count(None)))

    @property
    def is_suited(self) -> bool:
        return not self.unread and {bool(card.suit) for card in self.cards} == {True}

    @property
    def is_number(self) -> bool:
        """Digits that could be a deal number. A longer row of them is ranks run together."""
        return self.text.isascii() and self.text.isdigit() and len(self.text) <= _LONGEST_NUMBER

    def by_character(self) -> "Word":
        """The word in a text that gives each card one character: `12` is an ace and a two."""
        cells = _run(_CHARACTERS, _plain(self.text))
        return self._replace(cells=cells, unread="") if cells else self


def word(text: str, line: int, gap: str) -> Word:
    return Word(text, *_read(text), line, gap)


@lru_cache(maxsize=1024)
def _read(text: str) -> tuple[tuple[Cell, ...], str, bool]:
    plain = _plain(text)
    if _ONE_RANK.fullmatch(plain):
        return (TypedCard(int(plain), ""),), "", False
    if plain in ("?*", "??*", "xx*"):
        return (Blank.UNCOUNTED,), "", False
    if (blank := _REPEATED_BLANK.fullmatch(plain)) and (count := int(blank[2] or 1)) <= len(DECK):
        return (_BLANKS[plain[0]],) * count, "", False
    if not LOST_SYMBOL.fullmatch(plain):
        for notation in (_RANKS_ALONE, _SUIT_LAST, _SUIT_FIRST):
            if cells := _run(notation, plain):
                return cells, "", notation is _SUIT_FIRST
    if len(text) < _LONG_RUN:
        return (None,), text, False
    # Of a long run, keep what can be read, so that the message can point into it.
    pieces = list(re.finditer(f"(?P<cell>{_SUIT_LAST.pattern})|(?s:.)[^-?0-9atjqk]*", plain))
    unread = next(text[piece.start() : piece.end()] for piece in pieces if not piece["cell"])
    return tuple(_cell(piece) if piece["cell"] else None for piece in pieces), unread, False


def _plain(text: str) -> str:
    # Letter by letter, because a few letters grow when lowered, and `text` is quoted by position.
    lower = text.lower() if text.isascii() else "".join(letter.lower()[0] for letter in text)
    return lower.translate(_PLAIN)


def _run(notation: re.Pattern[str], plain: str) -> tuple[Cell, ...]:
    """The word's cells, or none unless the whole of it is in this notation."""
    return () if notation.sub("", plain) else tuple(map(_cell, notation.finditer(plain)))


def _cell(found: re.Match[str]) -> Cell:
    return TypedCard(_RANKS[found["rank"]], found["suit"]) if found["rank"] else _BLANKS[found[0][0]]


def cells_in(words: list[Word]) -> list[Cell]:
    return [cell for each in words for cell in each.cells]
