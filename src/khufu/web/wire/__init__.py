"""A socket below ASGI, where a busy server spends most of what it can save on a move."""

from khufu.web.wire.protocol import Wire

__all__ = ["Wire"]
