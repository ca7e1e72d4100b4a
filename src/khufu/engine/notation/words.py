"""The cells in a word, which is whatever lies between separators."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from khufu.engine.cards import DECK, RANKS, SUITS, rank_label
from khufu.engine.notation.vocabulary import RANK_LETTERS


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

ENGLISH_RANKS = (
    {letter.lower(): rank for rank, letter in enumerate(RANKS, 1)}
    | {str(rank): rank for rank in range(1, len(RANKS) + 1)}
    | {"0": 10}
)
RANKS_BY_NAME = ENGLISH_RANKS | RANK_LETTERS
LOOK_ALIKES = dict(zip("авкнстхјѕԛαβηκτχ", "abkhctxjsqabhktx", strict=True))
"""Cyrillic and Greek letters whose capitals look like Latin ones."""
_PLAIN = str.maketrans("♣♧♦♢♥♡❤♠♤\u2013\u2014\u2212×", "ccddhhhss---*") | {
    ord(letter): ord(twin) for letter, twin in LOOK_ALIKES.items() if letter not in RANK_LETTERS
}
_BLANKS = {"-": Blank.GONE, "?": Blank.UNKNOWN, "x": Blank.UNKNOWN}


class _Notations(NamedTuple):
    """A word is a run of any one of these."""

    ranks_alone: re.Pattern[str]
    suit_last: re.Pattern[str]
    suit_first: re.Pattern[str]


def _notations(rank: str) -> _Notations:
    return _Notations(
        re.compile(rf"(?P<rank>10|{rank})(?P<suit>)|[-?]"),
        re.compile(rf"(?P<rank>1[1-3](?=[cdhs])|10|{rank})(?P<suit>[cdhs]?)|--|\?\?|xx"),
        re.compile(rf"(?P<suit>[cdhs])(?P<rank>1[0-3]|{rank})|--|\?\?|xx"),
    )


_ANY_RANK = f"[0-9atjqk{''.join(RANK_LETTERS)}]"
_ENGLISH, _FOREIGN = _notations("[0-9atjqk]"), _notations(_ANY_RANK)
_ONE_RANK = re.compile(r"1[0-3]")
_REPEATED_BLANK = re.compile(r"(--?|\?\??|xx)(?:\*([0-9]{1,2}))?")
_CHARACTERS = re.compile(rf"(?P<rank>{_ANY_RANK})(?P<suit>)|[-?]")
_ONE_CARD = re.compile(rf"{_ANY_RANK}[cdhs]|[cdhs]{_ANY_RANK}")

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
    names: tuple[str, ...] = ()
    """By cell, how its rank was typed, in lower case."""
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
    def counts_cards(self) -> bool:
        """As the last word of `9 cards` does."""
        return self.text.lower() in ("card", "cards")

    @property
    def is_suited(self) -> bool:
        return not self.unread and {bool(card.suit) for card in self.cards} == {True}

    @property
    def is_number(self) -> bool:
        """Digits that could be a deal number. A longer row of them is ranks run together."""
        return self.text.isascii() and self.text.isdigit() and len(self.text) <= _LONGEST_NUMBER

    def by_character(self) -> "Word":
        """The word in a text that gives each card one character: `12` is an ace and a two."""
        return self._read_as(_CHARACTERS)

    def without_suits(self) -> "Word":
        """The word in a text of ranks alone, where `10D` is a ten and a queen."""
        return self._read_as(_FOREIGN.ranks_alone) if any(card.suit for card in self.cards) else self

    def _read_as(self, notation: re.Pattern[str]) -> "Word":
        found = _run(notation, self.text)
        return (
            self._replace(cells=_cells(found), names=_names(found), unread="", suit_first=False)
            if found
            else self
        )


def word(text: str, line: int, gap: str) -> Word:
    return Word(text, *_read(text), line, gap)


@lru_cache(maxsize=1024)
def _read(text: str) -> tuple[tuple[Cell, ...], str, bool, tuple[str, ...]]:
    plain = _plain(text)
    if _ONE_RANK.fullmatch(plain):
        return (TypedCard(int(plain), ""),), "", False, (plain,)
    if plain in ("?*", "??*", "xx*"):
        return (Blank.UNCOUNTED,), "", False, ()
    if (blank := _REPEATED_BLANK.fullmatch(plain)) and (count := int(blank[2] or 1)) <= len(DECK):
        return (_BLANKS[plain[0]],) * count, "", False, ()
    for notation in () if LOST_SYMBOL.fullmatch(plain) else _notations_for(text, plain):
        if found := _run(notation, text):
            return _cells(found), "", notation in (_ENGLISH.suit_first, _FOREIGN.suit_first), _names(found)
    if len(text) < _LONG_RUN:
        return (None,), text, False, ()
    # Of a long run, keep what can be read, so that the message can point into it.
    pieces = list(re.finditer(f"(?P<cell>{_ENGLISH.suit_last.pattern})|(?s:.)[^-?0-9atjqk]*", plain))
    unread = next(text[piece.start() : piece.end()] for piece in pieces if not piece["cell"])
    return tuple(_cell(piece) if piece["cell"] else None for piece in pieces), unread, False, ()


def _notations_for(text: str, plain: str) -> tuple[re.Pattern[str], ...]:
    """A `d` is a diamond wherever it can be. The foreign letters also spell words, such as `Data`."""
    is_a_word = len(text) > 1 and text.isalpha() and not text.isupper() and _ONE_CARD.sub("", plain)
    if is_a_word:
        return _ENGLISH if text.isascii() else ()
    return *_ENGLISH, _FOREIGN.suit_last, _FOREIGN.suit_first, _FOREIGN.ranks_alone


def _plain(text: str) -> str:
    # Letter by letter, because a few letters grow when lowered, and `text` is quoted by position.
    lower = text.lower() if text.isascii() else "".join(letter.lower()[0] for letter in text)
    return lower.translate(_PLAIN)


def _run(notation: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """A match for each cell, or none unless the whole word is in this notation."""
    plain = _plain(text)
    found = [] if notation.sub("", plain) else list(notation.finditer(plain))
    return [] if any(each["rank"] and text[each.start("rank")] in "♦♢" for each in found) else found


def _cells(found: list[re.Match[str]]) -> tuple[Cell, ...]:
    return tuple(map(_cell, found))


def _names(found: list[re.Match[str]]) -> tuple[str, ...]:
    return tuple(each["rank"] or "" for each in found)


def _cell(found: re.Match[str]) -> Cell:
    return TypedCard(RANKS_BY_NAME[found["rank"]], found["suit"]) if found["rank"] else _BLANKS[found[0][0]]


def card_in_columns(words: list[Word]) -> Word | None:
    """The card of a spreadsheet's line that starts with a suit and a rank. Remarks may follow."""
    pair, remarks = words[:2], words[2:]
    is_one_card = len(pair) == 2 and (not remarks or _is_a_remark(remarks))
    for suit, rank in (pair, pair[::-1]) if is_one_card else ():
        if _plain(suit.text) in tuple(SUITS) and [card.suit for card in rank.cards] == [""]:
            return word(rank.text + suit.text, rank.line, "")
    return None


def _is_a_remark(words: list[Word]) -> bool:
    return any(each.is_language and len(each.text) > 1 for each in words)


def cells_in(words: list[Word]) -> list[Cell]:
    return [cell for each in words for cell in each.cells]
