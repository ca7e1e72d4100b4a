"""A screenshot of a Pyramid game to a typed position. Pillow and the network are loaded on first use."""

import warnings
from os import PathLike
from pathlib import Path

from khufu.engine import Rules, View
from khufu.pictures.errors import MAX_BYTES, MAX_PIXELS, DoubtfulCardsWarning, PictureError
from khufu.pictures.reading import Reading

__all__ = [
    "MAX_BYTES",
    "MAX_PIXELS",
    "DoubtfulCardsWarning",
    "PictureError",
    "Reading",
    "bytes_at",
    "read_picture",
    "view_of",
]


def read_picture(data: bytes, game: Rules | str | None = None) -> Reading:
    """Without a game, the one that fits the picture is chosen. `PictureError` says why a file is refused."""
    rules = Rules.named(game) if isinstance(game, str) else game
    if len(data) > MAX_BYTES:
        raise PictureError("too_large")
    from khufu.pictures.reader import read

    return read(data, rules)


def bytes_at(path: str | PathLike[str]) -> bytes:
    """No more of a file than it takes to refuse it as too large."""
    with Path(path).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def view_of(picture: str | PathLike[str] | bytes, rules: Rules | str | None) -> View:
    """What `View.from_picture` does. A view cannot mark its doubtful cards, so a warning names them."""
    reading = read_picture(picture if isinstance(picture, bytes) else bytes_at(picture), rules)
    if reading.doubts:
        warnings.warn(reading.doubts, DoubtfulCardsWarning, stacklevel=3)
    return View.parse(reading.position, rules or reading.game)
