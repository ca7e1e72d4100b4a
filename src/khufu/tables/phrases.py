"""What can be said where there is no free chat. A phrase is stored by its key, and read in any language."""

from typing import Literal

from khufu.engine import Message

Phrase = Literal["hello", "good_luck", "well_played", "so_close", "thanks", "bye"]

PHRASES: dict[str, Message] = {
    "hello": Message("Hello!"),
    "good_luck": Message("Good luck!"),
    "well_played": Message("Well played!"),
    "so_close": Message("So close!"),
    "thanks": Message("Thanks!"),
    "bye": Message("Bye!"),
}
