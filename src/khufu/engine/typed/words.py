"""The cards in a word, which is whatever lies between separators."""

import re
from functools import lru_cache
from typing import NamedTuple

from khufu.engine.cards import RANKS, rank_label

MOST_OF_A_DEAL = 40

# Spaces, commas, semicolons, and the world's quotes and brackets.
_WORD = re.compile(r"""[^\s,;、|"'`\u2018-\u201f«»\u2039\u203a()\[\]{}<>「」]+""")
_SUIT_LETTERS = str.maketrans("♣♧♦♢♥♡❤♠♤", "ccddhhhss")
_RANKS = (
    {letter.lower(): rank for rank, letter in enumerate(RANKS, 1)}
    | {str(rank): rank for rank in range(1, len(RANKS) + 1)}
    | {"0": 10}
)
_ALONE = re.compile(r"(1[0-3]|[0-9atjqk])([cdhs]?)")
# With nothing between cards, `12` could be a queen or an ace and a two, so only `10` may have a 1.
_IN_A_RUN = re.compile(r"(1[0-3](?=[cdhs])|1(?=[cdhs])|10|[02-9atjqk])([cdhs]?)")
_SLIP = re.compile(r"[-+]?\d[\d.]*.?|[atjqk].|.[cdhs]|\W+")
_LONG_RUN = 13
_LONGEST_QUOTE = 20


class TypedCard(NamedTuple):
    """A card as it was typed: its suit is empty if only the rank was given."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return rank_label(self.rank) + self.suit


class Word(NamedTuple):
    text: str
    cards: tuple[TypedCard | None, ...]
    """None stands for what could not be read."""
    unread: str = ""
    """The first part that is not a card."""

    @property
    def is_language(self) -> bool:
        """Not cards, and not a slip of the finger either, as `7x` or a long run with one bad letter is."""
        if not self.unread or _SLIP.fullmatch(self.text.lower()):
            return False
        unread = self.cards.count(None)
        read = len(self.cards) - unread
        return read < MOST_OF_A_DEAL and (read < _LONG_RUN or unread * 3 > read)

    @property
    def is_suited(self) -> bool:
        return all(card and card.suit for card in self.cards)

    @property
    def is_number(self) -> bool:
        """Digits that could be a deal number. A longer row of them is ranks run together."""
        return self.text.isascii() and self.text.isdigit() and len(self.text) <= _LONGEST_QUOTE

    @property
    def is_one_card(self) -> bool:
        return len(self.cards) == 1 and not self.unread


def words_in(text: str) -> list[Word]:
    return [_word(word) for word in _WORD.findall(text)]


def excerpt(text: str) -> str:
    """Someone's text, cut short and made safe to show in a message."""
    shown = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in shown)


def _word(text: str) -> Word:
    return _short_word(text) if len(text) <= len("10h") else _read(text)


def _read(text: str) -> Word:
    # Letter by letter, because a few letters grow when lowered, and `text` is quoted by position.
    plain = "".join(letter.lower()[0] for letter in text).translate(_SUIT_LETTERS)
    if alone := _ALONE.fullmatch(plain):
        return Word(text, (TypedCard(_RANKS[alone[1]], alone[2]),))
    cards: list[TypedCard | None] = []
    gaps: list[str] = []
    end = 0
    for found in _IN_A_RUN.finditer(plain):
        if found.start() > end:
            gaps.append(text[end : found.start()])
            cards.append(None)
        cards.append(TypedCard(_RANKS[found[1]], found[2]))
        end = found.end()
    if end < len(plain):
        gaps.append(text[end:])
        cards.append(None)
    if gaps and len(text) < _LONG_RUN:
        return Word(text, (None,), text)
    return Word(text, tuple(cards), gaps[0] if gaps else "")


_short_word = lru_cache(maxsize=1024)(_read)
