"""Just enough of RFC 6455 for the usual frame, a whole text. The websockets library does the rest."""

try:
    from websockets.speedups import apply_mask
except ImportError:
    from websockets.utils import apply_mask

_WHOLE_TEXT = 0x81
_MASKED = 0x80
_TWO_BYTE_LENGTH = 126
_EIGHT_BYTE_LENGTH = 127
_MASK_SIZE = 4


def text_frame(text: bytes) -> bytes:
    size = len(text)
    if size < _TWO_BYTE_LENGTH:
        return b"%c%c%b" % (_WHOLE_TEXT, size, text)
    if size < 1 << 16:
        return b"%c%c%b%b" % (_WHOLE_TEXT, _TWO_BYTE_LENGTH, size.to_bytes(2), text)
    return b"%c%c%b%b" % (_WHOLE_TEXT, _EIGHT_BYTE_LENGTH, size.to_bytes(8), text)


def read_frame(data: bytes, start: int, largest: int) -> tuple[int, str | None] | None:
    """Where a client's frame ends, which is past the data if more must come, and its text if it is usual.

    None if it is unmasked or too large.
    """
    if start + 2 > len(data):
        return start + 2, None
    size, mask = data[start + 1] ^ _MASKED, start + 2
    if size == _TWO_BYTE_LENGTH:
        size, mask = int.from_bytes(data[mask : mask + 2]), mask + 2
    elif size >= _EIGHT_BYTE_LENGTH:
        return None
    if size > largest:
        return None
    payload = mask + _MASK_SIZE
    end = payload + size
    if end > len(data) or data[start] != _WHOLE_TEXT:
        return end, None
    try:
        return end, apply_mask(data[payload:end], data[mask:payload]).decode()
    except UnicodeDecodeError:
        return end, None
