"""From bytes to lines, each split into its labels and its words."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from khufu.engine.errors import DealError
from khufu.engine.messages import Message
from khufu.engine.typed.words import Word, words_in

UNDECODED = "\ufffd"

# UTF-32's mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile(r"\r{0,2}\n|[\r\x85\u2028\u2029]")
# Variation selectors, byte-order, zero-width and direction marks, soft hyphens and DOS's end of file.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\xad\x1a]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_RULED_LINE = re.compile(r"\s*[-=_*~`]{3,}\s*")
_SECTIONS = {
    "pyramid": "pyramid",
    "tableau": "pyramid",
    "apex": "pyramid",
    "row": "row",
    "reserve": "reserve",
    "columns": "columns",
    "column": "column",
    "stock": "stock",
    "talon": "stock",
    "waste": "waste",
}
_LONGEST_LABEL = 3
_MOST_CARDS_IN_A_TITLE = 12


class Label(NamedTuple):
    """A label that names a part of the deal, and how many of the line's words come before it."""

    section: str
    after: int


class Line(NamedTuple):
    number: int
    text: str
    words: list[Word]
    labels: list[Label]

    @property
    def size(self) -> int:
        """How many cards it holds, read or not."""
        return sum(len(word.cards) for word in self.words)

    @property
    def is_number(self) -> bool:
        return len(self.words) == 1 and self.words[0].is_number and not self.labels

    @property
    def is_prose(self) -> bool:
        return _is_prose(self.words)


def decoded(data: bytes) -> str:
    """Bytes that do not decode become `UNDECODED`, which matters only where a card should be."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data.count(0) * 20 > len(data):
        raise DealError(
            Message("This is not plain text. Save it as UTF-8, or as UTF-16 with a byte-order mark.")
        )
    return data.decode("utf-8", "replace")


def lines_in(text: str) -> Iterator[Line]:
    """The lines that hold more than comments."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", _TERMINAL_COLOUR.sub("", text)))
    for number, whole in enumerate(_LINE_END.split(text), 1):
        content = whole.partition("#")[0]
        if not _RULED_LINE.fullmatch(content):
            line = _line(number, whole, content)
            if line.words or line.labels:
                yield line


def _line(number: int, whole: str, content: str) -> Line:
    *before_colons, rest = map(words_in, content.split(":"))
    words: list[Word] = []
    labels: list[Label] = []
    name: list[Word] = []
    for stretch in before_colons:
        start = _label_start(stretch, opens_line=not words and not name)
        words += stretch[:start]
        name = stretch[start:]
        if section := _section_named(name):
            labels.append(Label(section, len(words)))
    if not before_colons:
        return _line_without_colon(number, whole, rest)
    if not words and not labels and _is_a_fact(name, rest):
        return Line(number, whole, name + rest, [])
    return Line(number, whole, words + rest, labels)


def _line_without_colon(number: int, whole: str, words: list[Word]) -> Line:
    """A label needs no colon when it is a word that we know, as in a spreadsheet's first column."""
    section = _section_named(words[:1])
    if section is None:
        return Line(number, whole, _without_list_number(words), [])
    rest = words[2:] if section in ("row", "column") else words[1:]
    if _is_prose(rest) or (len(rest) == 1 and rest[0].is_number and section != "row"):
        # A heading such as `Stock (24)`, or a title such as `Pyramid, deal 7`.
        return Line(number, whole, [], [] if section == "pyramid" else [Label(section, 0)])
    return Line(number, whole, rest, [Label(section, 0)])


def _without_list_number(words: list[Word]) -> list[Word]:
    """`3. Jd 2d …` is the third of a list, which is certain only when a whole deal with suits follows."""
    numbered = len(words) == 53 and words[0].text.removesuffix(".").isdigit()
    return words[1:] if numbered and all(word.is_suited for word in words[1:]) else words


def _label_start(stretch: list[Word], opens_line: bool) -> int:
    """Where the label begins among the words before a colon: cards may come first on the same line."""
    if opens_line and (_is_prose(stretch) or (len(stretch) == 1 and not stretch[0].is_suited)):
        return 0
    tail = range(max(0, len(stretch) - _LONGEST_LABEL - 1), len(stretch))
    return next((index for index in tail if stretch[index].is_language), len(stretch))


def _section_named(name: list[Word]) -> str | None:
    return _SECTIONS.get(name[0].text.lower()) if name else None


def _is_a_fact(name: list[Word], rest: list[Word]) -> bool:
    """`Deal: 7` or `Saved 12:30` belongs to the title, while `Top: 7` may well be a card."""
    if len(rest) != 1 or not rest[0].is_number or not _is_prose(name):
        return False
    return len(name) > 2 or not rest[0].is_one_card or name[0].text.lower() in ("deal", "game", "passes")


def _is_prose(words: list[Word]) -> bool:
    """Words of a title, not cards with a mistake among them. A title may hold `a`, `as` and numbers."""
    if not any(word.unread and word.is_language for word in words):
        return False
    cards = [word for word in words if not word.is_language]
    suited = sum(word.is_suited for word in cards)
    mostly_cards = len(cards) * 2 >= len(words)
    many = sum(1 if word.is_number else len(word.cards) for word in cards) > _MOST_CARDS_IN_A_TITLE
    return not (mostly_cards and (suited >= 2 or many))
