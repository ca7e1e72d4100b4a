"""A line of text as its labels and its words."""

import re
import unicodedata
from typing import Literal, NamedTuple

from khufu.engine.cards import DECK
from khufu.engine.notation.vocabulary import in_english
from khufu.engine.notation.words import Word, cells_in, word

Part = Literal["pyramid", "row", "reserve", "columns", "column", "stock", "deck", "waste", "pass", "gone"]

_NAMES: dict[Part, str] = {
    "pyramid": "pyramid tableau",
    "row": "row",
    "reserve": "reserve reserves",
    "columns": "columns",
    "column": "column col",
    "stock": "stock stockpile talon draw",
    "deck": "deck",
    "waste": "waste wastepile discard discards",
    "pass": "pass",
    "gone": "gone removed foundation",
}
_PARTS = {name: part for part, names in _NAMES.items() for name in names.split()}
LONGEST_LINE = 4_000
_LONGEST_LABEL = 4
_MOST_WORDS_OF_CARDS_IN_A_TITLE = 12

BRACKETS = "()[]{}<>「」"
BARS = ";|/"
QUOTES = "\"'`‘’‚‛“”„‟«»‹›"  # noqa: RUF001
COMMAS = ",、،"
_SEPARATORS = rf"\s{re.escape(BRACKETS + BARS + QUOTES + COMMAS)}"
_WORD = re.compile(rf"([{_SEPARATORS}]*+)([^{_SEPARATORS}]*+)")

# Terminal colours, variation selectors, byte-order, zero-width and direction marks, soft hyphens, DOS's end.
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\ufe0e\ufe0f\ufeff\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\u061c\xad\x1a]"
)
_OTHER_DIGIT = re.compile(r"[^\D0-9]")
_DATE = re.compile(r"\b(?:20\d\d([-/.])\d\d\1\d\d|\d\d?([-/.])\d\d?\2(?:20\d\d))\b")
_RULED = re.compile(r"[\s|+:]*+(?:[-=_*~`]{3,}+[\s|+:]*+)++")


class Label(NamedTuple):
    """`part` is None for a label that names no part of a game, such as `Deal 5:`."""

    part: Part | None
    number: int | None
    text: str
    line: int


class Line(NamedTuple):
    number: int
    text: str
    items: list[Label | Word]
    words: list[Word]
    length: int
    """In characters, as it was typed."""

    @property
    def parts(self) -> set[Part]:
        """Those that its labels name."""
        return {item.part for item in self.items if isinstance(item, Label) and item.part}

    @property
    def size(self) -> int:
        """How many cells it holds, read or not."""
        return sum(len(each.cells) for each in self.words)

    @property
    def is_number(self) -> bool:
        return len(self.words) == 1 and self.words[0].is_number and not self.parts

    @property
    def is_prose(self) -> bool:
        return not self.parts and _is_prose(self.words)


def plain(typed: str) -> str:
    """Without invisible marks, with letters of the usual width, and with 0 to 9 for any script's digits."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", typed))
    return _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)


def line_of(number: int, typed: str) -> Line:
    text = plain(typed).strip()
    content = _DATE.sub("", text.partition("#")[0])
    items = [] if _RULED.fullmatch(content) else _items(number, content[:LONGEST_LINE])
    return Line(number, text, items, [item for item in items if isinstance(item, Word)], len(typed))


def _items(number: int, content: str) -> list[Label | Word]:
    *stretches, last = content.split(":")
    if not stretches:
        return _without_a_colon(_translated(number, last))
    before_colons, rest = [_translated(number, each) for each in stretches], _words(number, in_english(last))
    items: list[Label | Word] = []
    for stretch in before_colons:
        start = _label_start(stretch, opens_line=not items)
        items += stretch[:start]
        if name := stretch[start:]:
            items.append(_label(name))
    if _is_a_fact(items, rest):
        return [*before_colons[0], *rest]
    return [*items, *rest]


def _words(number: int, stretch: str) -> list[Word]:
    return [word(text, number, gap) for gap, text in _WORD.findall(stretch) if text]


def _translated(number: int, stretch: str) -> list[Word]:
    """Only if no foreign word is left: that may be a title's, or say that a pile is listed backwards."""
    english = in_english(stretch)
    words = _words(number, english)
    spoken = [each.text.lower() for each in words if each.is_language]
    is_understood = spoken[:1] == ["pass"] or set(spoken) <= {*_PARTS, "cards", "deal"}
    return words if english == stretch or is_understood else _words(number, stretch)


def _without_a_colon(words: list[Word]) -> list[Label | Word]:
    """A label needs no colon when it is a word that we know, as in a spreadsheet's first column."""
    if not words or not (label := _label(words[:2])).part:
        # `3. Jd 2d …` is the third of a list, which is certain only when a whole deal with suits follows.
        listed = len(words) == len(DECK) + 1 and words[0].text.removesuffix(".").isdigit()
        return [*words[listed and all(each.is_suited for each in words[1:]) :]]
    takes_a_number = label.part in ("row", "column") and words[0].text.isalpha()
    rest = words[2:] if takes_a_number or (words[1:] and words[1].text.lower() == "pile") else words[1:]
    if label.part == "pass":
        return [label, *rest] if label.number else [*words]
    if not takes_a_number:
        label = _label(words[:1])
    if _is_a_title(words, label, rest):
        return []
    if (label.part in ("deck", "gone") or words[0].text.lower() == "draw") and _is_prose(
        [each for each in rest if not each.counts_cards]
    ):
        # As prose, it is a title above the cards, and refused among them.
        return [*words]
    if _is_a_heading(label, rest):
        return [label._replace(text=" ".join(each.text for each in words))]
    return [label, *rest]


def _is_a_title(words: list[Word], label: Label, rest: list[Word]) -> bool:
    """Such as `Pyramid, deal 7` or `Draw 3`."""
    name, after = words[0].text.lower(), [each.text for each in words[1:]]
    if name == "draw" and after in (["1"], ["3"]):
        return True
    return label.part == "pyramid" and (_is_prose(rest) or (len(rest) == 1 and rest[0].is_number))


def _is_a_heading(label: Label, rest: list[Word]) -> bool:
    """Such as `Stock (24)` or `Stock, top card first`, which hold no card."""
    cards = [each for each in rest if not each.is_language]
    if len(cards) > 1 or not all(each.is_number for each in cards):
        return False
    is_a_pile = label.part in ("stock", "deck", "waste", "gone")
    if any(each.is_language and not (is_a_pile and each.counts_cards) for each in rest):
        return True
    return (
        bool(cards)
        and label.part != "row"
        and ("(" in cards[0].gap or (not is_a_pile and len(cards[0].cells) > 1))
    )


def _label_start(stretch: list[Word], opens_line: bool) -> int:
    """Where the label begins among the words before a colon: cards may come first on the same line."""
    names = [_PARTS.get(each.text.lower()) for each in stretch if each.is_language]
    may_be_title = opens_line and names not in (["stock"], ["deck"], ["waste"])
    if may_be_title and (_is_prose(stretch) or (len(stretch) == 1 and not stretch[0].is_suited)):
        return 0
    tail = range(max(0, len(stretch) - _LONGEST_LABEL), len(stretch))
    return next((index for index in tail if stretch[index].is_language), len(stretch))


def _label(name: list[Word]) -> Label:
    text = " ".join(each.text for each in name)
    found = re.match(r"(?:the )?([a-z]*)(?:[ _]?pile)?[ _]?([0-9]{1,2}\b)?", text.lower())
    assert found
    return Label(_PARTS.get(found[1]), int(found[2]) if found[2] else None, text, name[0].line)


def _is_a_fact(items: list[Label | Word], rest: list[Word]) -> bool:
    """`Deal: 7` or `Saved 12:30` belongs to the title, while `Top: 7` may well be a card."""
    if len(rest) != 1 or not rest[0].is_number or not items or not isinstance(label := items[0], Label):
        return False
    name = label.text.lower().split()
    is_known = name[0] in ("deal", "game", "passes") or name == ["draw"]
    return is_known or (not label.part and (len(name) > 2 or len(rest[0].cells) > 1))


def _is_prose(words: list[Word]) -> bool:
    """Words of a title, not cards with a mistake among them. A title may hold `a`, `as` and numbers."""
    if not any(each.is_language for each in words):
        return False
    cards = [each for each in words if not each.is_language]
    ranks = cells_in([each for each in cards if not each.is_number])
    many = max(len(cards), len(ranks)) > _MOST_WORDS_OF_CARDS_IN_A_TITLE
    return not (len(cards) * 2 >= len(words) and (many or sum(each.is_suited for each in cards) >= 2))
