"""Counts open sockets by player and by address, across nodes."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from khufu import clock
from khufu.live import metrics
from khufu.services.limits import SOCKETS_A_PLAYER, SOCKETS_AN_ADDRESS
from khufu.store.bus import Bus, Note
from khufu.tables.commands import RefusalError

_TOPIC = "sockets"
_WORTH_TELLING = 4
_FORGET_AFTER = 5_000


class Doors:
    """Nodes tell each other their larger counts once a second, so a limit can be passed for that long."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._open: Counter[str] = Counter()
        self._elsewhere: dict[str, tuple[dict[str, int], int]] = {}
        bus.subscribe(_TOPIC, self._hear)

    @contextmanager
    def entered(self, player_id: str, address: str) -> Iterator[None]:
        if self._count(player_id) >= SOCKETS_A_PLAYER:
            raise RefusalError("too_many", "You have too many games open at once. Close some tabs.")
        if self._count(address) >= SOCKETS_AN_ADDRESS:
            raise RefusalError("too_many", "Too many players on your network are connected. Try again later.")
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

    async def tell_other_nodes(self) -> None:
        fresh = clock.now() - _FORGET_AFTER
        self._elsewhere = {node: heard for node, heard in self._elsewhere.items() if heard[1] > fresh}
        counts = {key: count for key, count in self._open.items() if count >= _WORTH_TELLING}
        self._bus.publish(_TOPIC, {"type": "sockets", "counts": counts})

    def _hear(self, note: Note) -> None:
        if note["type"] == "sockets":
            self._elsewhere[note["node"]] = (note["counts"], clock.now())

    def _count(self, key: str) -> int:
        return self._open[key] + sum(counts.get(key, 0) for counts, _ in self._elsewhere.values())
