"""The labels and rank letters of the other languages.

The catalogues lie above the engine, so `make messages` copies what they say for these messages into
`vocabulary.json`.
"""

import json
import re
import unicodedata
from pathlib import Path

from khufu.engine.messages import Message

FILE = Path(__file__).with_name("vocabulary.json")

LABELS = (
    # Translators: this and "Pass" are labels that a player types, as in "Row 3: 7h 8d 9s".
    Message("Row"),
    Message("Reserve"),
    Message("Columns"),
    Message("Waste"),
    Message("Stock"),
    Message("Pass"),
    Message("Gone"),
)
_ROW, _RESERVE, _COLUMNS, _WASTE, _STOCK, _PASS, _GONE = LABELS
NUMBER = "#"
NAMES = {
    "pyramid": [Message("Pyramid")],
    "row": [_ROW, Message("row {number}", number=NUMBER)],
    "reserve": [_RESERVE],
    "columns": [_COLUMNS],
    "column": [Message("column {number}", number=NUMBER)],
    "waste": [_WASTE],
    # Many languages have one word for the stock and the whole deck, and `deck` is read as either.
    "deck": [_STOCK],
    "pass": [_PASS, Message("Pass {pass}", **{"pass": NUMBER})],
    "gone": [_GONE],
    "deal": [Message("Deal {number}", number=NUMBER)],
    # Translators: every form that a player may type after a number, as in "Stock: 9 cards". Keep the commas.
    "cards": [Message("card, cards")],
}
"""By the English word that the reader knows, the messages whose translations mean the same."""

_MARKS = re.compile("[\u0300-\u036f\u064b-\u065f]")
_KNOWN = json.loads(FILE.read_bytes())
RANK_LETTERS: dict[str, int] = _KNOWN["letters"]
"""In lower case, without those of English."""


def folded(text: str) -> str:
    """In lower case and without accents, letter for letter."""
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFD", letter.lower())[0] for letter in _MARKS.sub("", text))


def _pattern(name: str) -> str:
    """A number inside a name, as in `第 3 行`, is kept. One after it is read as in English."""
    before, _, after = (re.escape(part.strip()) for part in name.partition(NUMBER))
    return rf"{before}\s*+[0-9/]++\s*+{after}" if after else before


_ENGLISH = list(_KNOWN["names"].values())
_LETTERS = re.compile(r"[^\W\d]+")
_FIRST_WORDS = {_LETTERS.findall(name)[0] for name in _KNOWN["names"]}
"""Looking for these first spares most lines the slower search."""
_NAME = re.compile(rf"(?<![^\W\d])(?:({')|('.join(map(_pattern, _KNOWN['names']))}))(?![^\W\d])")


def in_english(text: str) -> str:
    """With the English word for each name that the text holds."""
    bare, pieces, end = _MARKS.sub("", text), [], 0
    lower = folded(bare)
    for found in () if _FIRST_WORDS.isdisjoint(_LETTERS.findall(lower)) else _NAME.finditer(lower):
        assert found.lastindex
        number = re.findall("[0-9]+", found[0])[:1]
        pieces += [bare[end : found.start()], _ENGLISH[found.lastindex - 1], *number]
        end = found.end()
    return " ".join([*pieces, bare[end:]]) if pieces else text
