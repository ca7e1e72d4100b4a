"""Names and messages: any script and any emoji, but nothing invisible that could break a line or a page."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator

from khufu.engine import Message, MessageError

LONGEST_NAME = 24
LONGEST_MESSAGE = 500
LONGEST_REMARK = 200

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


class TextError(MessageError, ValueError):
    """What a validator raises for a text that a player typed."""


def _tidied(longest: int, too_long: Message, empty: Message | None) -> AfterValidator:
    def check(text: str) -> str:
        text = tidy(text)
        if not text and empty:
            raise TextError(empty)
        if len(text) > longest:
            raise TextError(too_long)
        return text

    return AfterValidator(check)


_NAME_TOO_LONG = Message("A name has at most {most} characters.", most=LONGEST_NAME)
_MESSAGE_TOO_LONG = Message("A message has at most {most} characters.", most=LONGEST_MESSAGE)

Name = Annotated[str, _tidied(LONGEST_NAME, _NAME_TOO_LONG, Message("Type a name first."))]
Nickname = Annotated[str, _tidied(LONGEST_NAME, _NAME_TOO_LONG, None)]
ChatText = Annotated[str, _tidied(LONGEST_MESSAGE, _MESSAGE_TOO_LONG, Message("Type a message first."))]
Remark = Annotated[
    str,
    _tidied(LONGEST_REMARK, Message("A message has at most {most} characters.", most=LONGEST_REMARK), None),
]
"""A reporter's note, or an admin's reason."""
