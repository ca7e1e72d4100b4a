"""Usernames, which ignore letter case and stray spaces."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator

from khufu.engine import Message
from khufu.live.user_text import TextError, tidy

LONGEST_USERNAME = 64


def key_of(username: str) -> str:
    """The same for all ways of typing one name: in capitals, in full width, or with invisible marks."""
    visible = "".join(character for character in username if unicodedata.category(character) != "Cf")
    return tidy(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold()))


def _checked(text: str) -> str:
    username = tidy(text)
    if not key_of(username):
        raise TextError(Message("Type a username first."))
    if len(username) > LONGEST_USERNAME:
        raise TextError(Message("A username has at most {most} characters.", most=LONGEST_USERNAME))
    return username


Username = Annotated[str, AfterValidator(_checked)]
