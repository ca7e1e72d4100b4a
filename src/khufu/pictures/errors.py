"""The limits on a picture, and the ways in which one is refused."""

from typing import Literal

from khufu.engine.messages import Message, MessageError

MAX_BYTES = 16_000_000
MAX_PIXELS = 25_000_000

Code = Literal["too_large", "too_many_pixels", "not_a_picture", "truncated", "no_pyramid"]

_REASONS: dict[Code, Message] = {
    "too_large": Message("The picture is larger than {count} MB.", count=MAX_BYTES // 10**6),
    "too_many_pixels": Message(
        "The picture has more than {count} million pixels.", count=MAX_PIXELS // 10**6
    ),
    "not_a_picture": Message("That file is not a PNG, JPEG, WebP, GIF or BMP picture."),
    "truncated": Message("The picture is damaged or incomplete."),
    "no_pyramid": Message(
        "No pyramid of face-up cards was found in the picture. It must be the right way up."
    ),
}


class PictureError(MessageError, ValueError):
    """A file that cannot be read as a position. `code` names the cause, and `message` says it to a player."""

    def __init__(self, code: Code) -> None:
        super().__init__(_REASONS[code])
        self.code = code

    def __reduce__(self) -> tuple[type["PictureError"], tuple[Code]]:
        return PictureError, (self.code,)  # So that it can come back from a worker process.


class DoubtfulCardsWarning(UserWarning):
    """Some cards of a picture may have been misread."""
