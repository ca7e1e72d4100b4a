"""Who is connected to a table, on any node. None of this is stored."""

from khufu.live.node import Node
from khufu.store.bus import Note

REPEAT_SECONDS = 4
_FORGET_AFTER = 2.5 * REPEAT_SECONDS
"""A node that has been silent for this long is taken to be dead."""


class Presence:
    def __init__(self, topic: str, node: Node) -> None:
        self._bus = node.bus
        self._clock = node.clock
        self._topic = topic
        self._local: set[str] = set()
        self._elsewhere: dict[str, tuple[list[str], float]] = {}

    @property
    def here(self) -> set[str]:
        fresh = self._clock.monotonic() - _FORGET_AFTER
        return self._local.union(*(members for members, at in self._elsewhere.values() if at > fresh))

    @property
    def is_known(self) -> bool:
        """False while anyone may well be here, on a node that this one cannot hear."""
        return self._bus.connected

    def set_local(self, members: set[str]) -> None:
        if members != self._local:
            self._local = members
            self.tell()

    def tell(self, *, ask_back: bool = False) -> None:
        self._bus.publish(self._topic, {"type": "presence", "here": [*self._local], "ask_back": ask_back})

    def hear(self, note: Note) -> None:
        self._elsewhere[note["node"]] = (note["here"], self._clock.monotonic())
        if note["ask_back"]:
            self.tell()
