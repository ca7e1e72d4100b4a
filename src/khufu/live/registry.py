"""All the tables that this node has in memory."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from khufu.common import metrics, refusals
from khufu.common.refusals import RefusalError
from khufu.live.connection import Connection
from khufu.live.node import Node
from khufu.live.table import LiveTable
from khufu.store import logs
from khufu.store.bus import Note
from khufu.tables.commands import OpenSolo, OpenTable
from khufu.tables.model import Table

_PLAYERS_TOPIC = "players"
_ENTRIES_A_READ = 2_000


class TableRegistry:
    def __init__(self, node: Node) -> None:
        self.loaded: dict[str, LiveTable] = {}
        self._node = node
        self._loading: dict[str, asyncio.Task[None]] = {}
        node.bus.subscribe(_PLAYERS_TOPIC, self._hear)
        metrics.TABLES.set_function(lambda: len(self.loaded))

    def connections(self) -> Iterator[Connection]:
        for live in self.loaded.values():
            yield from live.audience.connections

    async def find(self, code: str) -> LiveTable:
        # After a restart all of its players ask at once. A read that began earlier may miss a new table.
        for _ in range(2 if code in self._loading else 1):
            if code not in self.loaded:
                if code not in self._loading:
                    self._loading[code] = asyncio.create_task(self._load(code))
                await asyncio.shield(self._loading[code])
        if code not in self.loaded:
            raise refusals.not_found()
        live = self.loaded[code]
        live.used_at = self._node.clock.monotonic()
        return live

    async def open(self, code: str, opening: OpenSolo | OpenTable, player_id: str) -> LiveTable:
        """Store a new table. If someone else has just opened one with this code, that is refused as stale."""
        live = self.loaded.get(code) or self._add(code, logs.Loaded(Table(kind=opening.kind), [], []))
        await live.ask(opening, player_id)
        return live

    async def unload(self, code: str) -> None:
        """Let go of a table that is idle, or that has been deleted."""
        if live := self.loaded.pop(code, None):
            for connection in live.audience.connections:
                connection.turn_away(refusals.not_found())
            await live.close()

    def announce(self, code: str, seq: int) -> None:
        """A table's log has grown this long without its task, as by an upload."""
        self._node.bus.publish(code, {"type": "news", "seq": seq})
        if live := self.loaded.get(code):
            live.learn_of(seq)

    async def disconnect(
        self, player_id: str, *, session: str | None = None, keep: str | None = None
    ) -> None:
        """After a sign-in, a sign-out or a deletion: close a player's sockets, and reread who sits where.

        `session` limits this to one session's sockets, and `keep` spares one session's.
        """
        self._node.bus.publish(_PLAYERS_TOPIC, {"type": "disconnect", "who": [player_id, session, keep]})
        await self._disconnect_here(player_id, session, keep)

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        for live in list(self.loaded.values()):
            await live.close()

    async def _load(self, code: str) -> None:
        """In parts, since a round of hundreds takes longer to replay than one query may."""
        read = self._node.database.read
        try:
            stored, known = await read(logs.load, code, _ENTRIES_A_READ), 0
            while stored and len(stored.recent) - known == _ENTRIES_A_READ:
                known = len(stored.recent)
                stored = await read(logs.load_more, code, stored, _ENTRIES_A_READ)
            if stored and code not in self.loaded:
                self._add(code, stored)
        finally:
            del self._loading[code]

    def _add(self, code: str, stored: logs.Loaded) -> LiveTable:
        live = self.loaded[code] = LiveTable(code, self._node, stored)
        return live

    def _hear(self, note: Note) -> None:
        if note["type"] == "disconnect":
            self._node.background.do(self._disconnect_here(*note["who"]))

    async def _disconnect_here(self, player_id: str, session: str | None, keep: str | None) -> None:
        for each in self.connections():
            if each.player_id == player_id and session in (None, each.session) and each.session != keep:
                each.turn_away(refusals.signed_out())
        for live in [live for live in self.loaded.values() if live.audience.roster.bears_name_of(player_id)]:
            # A table that cannot read now does so before its next command.
            with suppress(RefusalError):
                await live.refresh()
