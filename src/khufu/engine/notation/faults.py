"""How the reader says what is wrong, and where."""

from collections.abc import Iterable

from khufu.engine.errors import DealError
from khufu.engine.messages import CLAUSES, Message, Plural, Value
from khufu.engine.notation.vocabulary import LABELS

_MOST_NAMED = 6
_LONGEST_QUOTE = 20


class Fault(Message):
    """A cause with its line. `str` gives it as a command would: "line 3: there are no cards"."""

    def __init__(self, line: int, cause: Message) -> None:
        # Translators: {cause} is one or more whole sentences.
        placed = Message("Line {line}: {cause}", line=str(line), cause=cause)
        super().__init__(placed.key, **placed.values)
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        return CLAUSES.say(self)


class FaultError(DealError):
    """Ends one reading. The reader turns it into that reading's `problem`."""

    def __init__(self, line: int, cause: Message) -> None:
        self.fault = Fault(line, cause)
        super().__init__(self.fault)


def excerpt(text: str) -> str:
    """Someone's text, cut short and made safe to show in a message."""
    shown = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in shown)


def not_a_label(text: str) -> Message:
    return Message("“{text}” is not a label; they are {labels}.", text=excerpt(text), labels=LABELS)


def few(items: Iterable[Value]) -> Value:
    """A list, cut short if it is long."""
    every = tuple(items)
    if (more := len(every) - _MOST_NAMED) > 1:
        # Translators: the last item of a list that was cut short.
        return (*every[:_MOST_NAMED], Plural("{count} more", "{count} more", more))
    return every
