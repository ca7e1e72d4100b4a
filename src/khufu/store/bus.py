"""Messages between nodes. They arrive at most once, so nothing may depend on one alone."""

from collections.abc import Callable
from typing import Any

Note = dict[str, Any]
Listener = Callable[[Note], None]

SUBSCRIBED = "subscribed"
"""The type of the note that a listener gets whenever it has begun to hear again, and may have missed some."""


class Bus:
    """The bus of a server that runs alone: there is nobody to tell. A node never hears its own notes."""

    shared = False
    connected = True

    def publish(self, topic: str, note: Note) -> None:
        pass

    def subscribe(self, topic: str, listener: Listener) -> None:
        pass

    def unsubscribe(self, topic: str) -> None:
        pass

    async def close(self) -> None:
        pass
