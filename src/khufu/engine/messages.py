"""What a layer wants to tell a player: a key and values, which the edge turns into a sentence.

As is usual with gettext, a message's key is its English text. `make messages` collects the keys into the
catalogue, so a key is always a literal, and a whole sentence or label.
"""

from collections.abc import Sequence
from contextvars import ContextVar
from functools import reduce
from typing import TypeAlias
from unicodedata import bidirectional

Value: TypeAlias = "str | int | Message | tuple[Value, ...]"
"""An int is written as the language writes numbers, and a tuple as a list: "a, b and c"."""

_SUITS = frozenset("♣♦♥♠")


class Message:
    """Such as `Message("The {card} is already gone.", card="6♦")`. `str` gives it in English."""

    def __init__(self, key: str, /, **values: Value) -> None:
        self.key = key
        self.values = values

    def pattern(self, language: "Language") -> str:
        return language.translation(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return ENGLISH.say(self)

    def __repr__(self) -> str:
        return f"<Message {str(self)!r}>"

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> dict[str, object]:
        """In a route's answer, a message is a string: its sentence in `ANSWER_LANGUAGE`."""

        def said(value: Message | str) -> str:
            return ANSWER_LANGUAGE.get().say(value) if isinstance(value, Message) else value

        as_sentence = {"type": "function-plain", "function": said, "return_schema": {"type": "str"}}
        return {"type": "any", "serialization": as_sentence}


class Plural(Message):
    """Such as `Plural("{count} card is left.", "{count} cards are left.", 3)`."""

    def __init__(self, key: str, plural: str, count: int, /, **values: Value) -> None:
        super().__init__(key, count=count, **values)
        self.plural = plural
        self.count = count

    def pattern(self, language: "Language") -> str:
        return language.plural_translation(self.key, self.plural, self.count)


class Lettered(str):
    """Ranks, or cards as they are typed, such as `Qd`. Each language writes them with its own letters."""

    __slots__ = ()


# Translators: the letters that your players expect on an ace, a jack, a queen and a king. Keep the spaces.
LETTERS = Message("A J Q K")


class Language:
    """English, which needs no catalogue. `khufu.locales` has the other languages."""

    code = "en"

    @property
    def is_right_to_left(self) -> bool:
        return False

    def say(self, value: Value) -> str:
        if isinstance(value, Message):
            filled = {name: self.say(each) for name, each in value.values.items()}
            return value.pattern(self).format_map(filled)
        if isinstance(value, tuple):
            return self.listed([self.say(each) for each in value])
        if isinstance(value, Lettered):
            return self.isolated(self.lettered(value))
        return self.number(value) if isinstance(value, int) else self.isolated(value)

    def lettered(self, cards: str) -> str:
        english, own = LETTERS.key.split(), self.say(LETTERS).split()
        is_usable = list(map(len, own)) == list(map(len, english))
        return cards.translate(dict(zip(map(ord, english), own, strict=True))) if is_usable else cards

    def isolated(self, text: str) -> str:
        """Keeps a name or a card that runs the other way from scrambling its sentence. As in js/i18n."""
        directions = set(map(bidirectional, text))
        if self.is_right_to_left:
            runs_against = "L" in directions or not _SUITS.isdisjoint(text)
        else:
            runs_against = "R" in directions or "AL" in directions
        return f"\u2068{text}\u2069" if runs_against else text

    def translation(self, key: str) -> str:
        return key

    def plural_translation(self, key: str, plural: str, count: int) -> str:
        return key if count == 1 else plural

    def number(self, number: int) -> str:
        return f"{number:,}"

    def listed(self, items: Sequence[str]) -> str:
        return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


class _Clauses(Language):
    """English without capitals and full stops, in which the library and the command line give a cause."""

    def isolated(self, text: str) -> str:
        return text

    def translation(self, key: str) -> str:
        if not key.endswith(".") and "{" not in key:
            return key  # A name, such as a game's.
        return "{first}; {second}" if key == "{first} {second}" else key[0].lower() + key[1:].rstrip(".")

    def plural_translation(self, key: str, plural: str, count: int) -> str:
        return self.translation(super().plural_translation(key, plural, count))


ENGLISH = Language()
CLAUSES = _Clauses()
ANSWER_LANGUAGE: ContextVar[Language] = ContextVar("ANSWER_LANGUAGE")
"""That of the request which is being answered."""


def in_turn(*sentences: Message) -> Message:
    """Whole sentences that follow one another, as one message."""
    # Translators: two whole sentences in a row. Leave out the space if your language has none there.
    return reduce(lambda first, second: Message("{first} {second}", first=first, second=second), sentences)


def both(*clauses: Value) -> Value:
    # Translators: joins two whole clauses, each with its own subject.
    return reduce(lambda one, other: Message("{one}, and {other}", one=one, other=other), clauses)


class MessageError(Exception):
    """An error that a player can be shown. Its `args` and `str` hold the message in English."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(each) if isinstance(each, Message) else each for each in args))
        self.message = args[0] if args and isinstance(args[0], Message) else None


def message_of(error: MessageError) -> Message:
    # Translators: a text that another program wrote. Keep it as it is.
    return error.message or Message("{text}", text=str(error))
