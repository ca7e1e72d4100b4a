"""What commands print: results on standard output, and everything else on standard error."""

import codecs
import errno
import io
import json
import sys
from collections.abc import Mapping

_SUIT_LETTERS = dict(zip("♣♦♥♠", "cdhs", strict=True))
_PLAIN_LOOKALIKES = {**_SUIT_LETTERS, "’": "'", "“": '"', "”": '"', "–": "-", "…": "...", "×": "x"}


class CommandError(Exception):
    """Ends a command with this one sentence on standard error, and exit status 1."""


class OutputClosedError(Exception):
    """Whoever was reading the results, such as `head`, has had enough."""


def prepare_streams() -> None:
    """Where the output's encoding has no `♦`, as on Windows outside UTF-8, write `d` and carry on."""
    codecs.register_error("khufu.lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="khufu.lookalike")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    characters = error.object[error.start : error.end]
    return "".join(_PLAIN_LOOKALIKES.get(character, "?") for character in characters), error.end


def say(text: str = "") -> None:
    """Print a result. It is written whole and at once, so Ctrl-C never leaves half a line."""
    try:
        print(text + "\n", end="", flush=True)
    except OSError as error:
        # Windows reports a closed pipe as EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise OutputClosedError from None
        raise CommandError(f"Cannot write the output: {error.strerror}.") from None


def say_json(fields: Mapping[str, object]) -> None:
    say(json.dumps(fields))


def warn(text: str) -> None:
    """Print an error or a notice."""
    print(text, file=sys.stderr, flush=True)


def counted(count: int, noun: str) -> str:
    """`1 deal`, `1,500 deals`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
