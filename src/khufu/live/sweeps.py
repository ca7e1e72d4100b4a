"""What a node looks at again and again, so that nothing depends on one timer or one message."""

from collections.abc import Iterator, Sequence

from khufu.common import refusals, timeouts
from khufu.live import presence
from khufu.live.connection import TRY_AGAIN
from khufu.live.node import Node
from khufu.live.registry import TableRegistry
from khufu.store import logs, players

IDLE_SECONDS = 30
_OVERDUE_BY = 1_000
"""Leaves a table that is only just due to the node that has it in memory."""


class Sweeps:
    def __init__(self, node: Node, tables: TableRegistry) -> None:
        self._node = node
        self._tables = tables
        self._away_since: dict[str, dict[str, float]] = {}

    def start(self) -> None:
        every = self._node.background.every
        every(1, self._wake_overdue_tables)
        every(1, self._act_on_absences)
        every(5, self._let_go_of_the_idle)
        every(timeouts.SESSION_CHECK, self._close_ended_sessions)
        if self._node.bus.shared:
            every(2, self._catch_up_on_lost_news)
            every(presence.REPEAT_SECONDS, self._repeat_presence)

    async def _wake_overdue_tables(self) -> None:
        """Loading a table sets its bots and clocks going, after a restart, a rest or a node's death."""
        for code in await self._node.database.read(logs.overdue, self._node.clock.now() - _OVERDUE_BY):
            if code not in self._tables.loaded:
                await self._tables.find(code)

    async def _act_on_absences(self) -> None:
        now, earlier, self._away_since = self._node.clock.monotonic(), self._away_since, {}
        for code, live in self._tables.loaded.items():
            if live.kind.counts_absences(here := live.audience.here):
                since = {member: earlier.get(code, {}).get(member, now) for member in live.audience.away}
                self._away_since[code] = since
                seconds_away = {member: now - at for member, at in since.items()}
                for action in live.kind.after_absences(live.table, here, seconds_away):
                    self._node.background.do(live.ask(action))

    async def _let_go_of_the_idle(self) -> None:
        now = self._node.clock.monotonic()
        for connection in self._tables.connections():
            if now - connection.heard_at > timeouts.SILENCE:
                connection.close(TRY_AGAIN)
        for code, live in list(self._tables.loaded.items()):
            if live.idle and now - live.used_at > IDLE_SECONDS:
                await self._tables.unload(code)

    async def _close_ended_sessions(self) -> None:
        """Catches the sign-outs that this node was not told of, such as an operator's password reset."""
        signed_in = [connection for connection in self._tables.connections() if connection.signed_in]
        valid: set[str] = set()
        for sessions in _batches([connection.session for connection in signed_in]):
            valid |= await self._node.database.read(players.valid_sessions, sessions)
        for connection in signed_in:
            if connection.session not in valid:
                connection.turn_away(refusals.signed_out())

    async def _catch_up_on_lost_news(self) -> None:
        loaded = self._tables.loaded
        for codes in _batches(list(loaded)):
            stored = {code for code in codes if code in loaded and loaded[code].table.seq}
            latest = await self._node.database.read(logs.latest_seqs, codes)
            for code in codes:
                if code in latest and code in loaded:
                    loaded[code].learn_of(latest[code])
                elif code in stored:
                    # Another node has deleted it, with an account or by expiry.
                    await self._tables.unload(code)

    async def _repeat_presence(self) -> None:
        for live in self._tables.loaded.values():
            if not live.kind.alone and live.audience.connections:
                live.audience.presence.tell()
                live.audience.announce_presence()


def _batches(keys: Sequence[str], size: int = 500) -> Iterator[Sequence[str]]:
    return (keys[first : first + size] for first in range(0, len(keys), size))
