"""Counts open sockets by player and by address, across nodes."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from khufu.common import metrics
from khufu.common.limits import SOCKETS_A_PLAYER, SOCKETS_AN_ADDRESS
from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.live.node import Node
from khufu.store.bus import Note

_TOPIC = "sockets"
_WORTH_TELLING = 4
_FORGET_AFTER_SECONDS = 5


class SocketCounts:
    """Nodes tell each other their larger counts once a second, so a limit can be passed for that long."""

    def __init__(self, node: Node) -> None:
        self._bus = node.bus
        self._clock = node.clock
        self._open: Counter[str] = Counter()
        self._elsewhere: dict[str, tuple[dict[str, int], float]] = {}
        node.bus.subscribe(_TOPIC, self._hear)
        if node.bus.shared:
            node.background.every(1, self._tell_other_nodes)

    @contextmanager
    def counted(self, player_id: str, address: str) -> Iterator[None]:
        if self._count(player_id) >= SOCKETS_A_PLAYER:
            raise RefusalError("too_many", Message("You have too many games open at once. Close some tabs."))
        if self._count(address) >= SOCKETS_AN_ADDRESS:
            raise RefusalError(
                "too_many", Message("Too many players on your network are connected. Try again later.")
            )
        self._open.update((player_id, address))
        metrics.SOCKETS.inc()
        try:
            yield
        finally:
            metrics.SOCKETS.dec()
            for key in (player_id, address):
                self._open[key] -= 1
                if not self._open[key]:
                    del self._open[key]

    async def _tell_other_nodes(self) -> None:
        fresh = self._clock.monotonic() - _FORGET_AFTER_SECONDS
        self._elsewhere = {node: heard for node, heard in self._elsewhere.items() if heard[1] > fresh}
        counts = {key: count for key, count in self._open.items() if count >= _WORTH_TELLING}
        self._bus.publish(_TOPIC, {"type": "sockets", "counts": counts})

    def _hear(self, note: Note) -> None:
        if note["type"] == "sockets":
            self._elsewhere[note["node"]] = (note["counts"], self._clock.monotonic())

    def _count(self, key: str) -> int:
        return self._open[key] + sum(counts.get(key, 0) for counts, _ in self._elsewhere.values())
