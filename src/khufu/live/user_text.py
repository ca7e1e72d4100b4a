"""Names and messages: any script and any emoji, but nothing invisible that could break a line or a page."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator

LONGEST_NAME = 24
LONGEST_MESSAGE = 500

# These would turn the text around them backwards. Joiners stay: emoji and some scripts need them.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def tidy(text: str) -> str:
    """One line without stray spaces, or nothing if none of it shows."""
    kept = "".join(
        " " if character.isspace() else character
        for character in unicodedata.normalize("NFC", text)
        if character.isspace()
        or (unicodedata.category(character) not in ("Cc", "Cs") and character not in _DIRECTION_OVERRIDES)
    )
    shows = any(unicodedata.category(c) not in ("Zs", "Cf", "Mn") and c not in _BLANK_LETTERS for c in kept)
    return " ".join(kept.split()) if shows else ""


def _tidied(what: str, longest: int, *, may_be_empty: bool = False) -> AfterValidator:
    def check(text: str) -> str:
        text = tidy(text)
        if not text and not may_be_empty:
            raise ValueError(f"Type a {what} first.")
        if len(text) > longest:
            raise ValueError(f"A {what} has at most {longest} characters.")
        return text

    return AfterValidator(check)


Name = Annotated[str, _tidied("name", LONGEST_NAME)]
Nickname = Annotated[str, _tidied("name", LONGEST_NAME, may_be_empty=True)]
ChatText = Annotated[str, _tidied("message", LONGEST_MESSAGE)]
