"""The English of the table's own chat lines, as the protocol gives it and as the first release stored it."""

import re

from khufu.tables.chat import Line

# For a client that does not know a line's key. The protocol has these read on from the line's name.
TEXT_OF_KEY = {
    "seated": "sat down",
    "waiting": "gets a seat after this round",
    "watching": "is watching",
    "left": "left",
    "removed": "was removed",
    "host": "is now the host",
    "won": "won round {round} with {score} of {goal}",
    "won_together": "Round {round} was won together",
    "ended_together": "Round {round} ended at {score} of {goal}",
    "no_score": "Round {round} ended with no score",
}
_PATTERNS = {
    key: re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[0-9]+)", text)) for key, text in TEXT_OF_KEY.items()
}


def with_key(line: Line) -> Line:
    """Gives a line that was stored as text its key and values, so that it can be read in any language."""
    if line.key or line.kind == "said":
        return line
    for key, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(line.text):
            return line._replace(
                key=key, values={name: int(each) for name, each in found.groupdict().items()}
            )
    return line
