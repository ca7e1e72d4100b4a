"""Brings each act, and each undoing, to the sockets that are open on this node."""

import asyncio
from contextlib import suppress

from khufu.common.refusals import RefusalError
from khufu.live.node import Node
from khufu.live.registry import TableRegistry
from khufu.live.table import LiveTable
from khufu.server.penalties.notices import refusal_for
from khufu.store import acts
from khufu.store.acts import Act
from khufu.store.bus import Note

_TOPIC = "acts"
_SWEEP_SECONDS = 2
_OVERLAP = 60_000
"""An act is dated before its commit, and by another node's clock."""


class Enforcer:
    """The bus only says when to look at the database, so a lost note delays an act and never loses it."""

    def __init__(self, node: Node, tables: TableRegistry) -> None:
        self._node = node
        self._tables = tables
        self._looked_at = node.clock.now()
        self._done: set[tuple[str, int | None]] = set()
        self._one_look = asyncio.Lock()

    def start(self) -> None:
        self._node.bus.subscribe(_TOPIC, self._hear)
        if self._node.bus.shared:
            self._node.background.every(_SWEEP_SECONDS, self._look)

    async def spread(self) -> None:
        """Call it once an act is stored or undone."""
        self._node.bus.publish(_TOPIC, {"type": "acted"})
        await self._look()

    def _hear(self, _: Note) -> None:
        self._node.background.do(self._look())

    async def _look(self) -> None:
        async with self._one_look:
            now = self._node.clock.now()
            since = min(self._looked_at, now) - _OVERLAP
            recent = await self._node.database.read(acts.changed_since, since)
            for act in recent:
                if (act.id, act.undone_at) not in self._done:
                    for live in list(self._tables.loaded.values()):
                        await _bring(act, live, now)
            self._looked_at, self._done = now, {(act.id, act.undone_at) for act in recent}


async def _bring(act: Act, live: LiveTable, now: int) -> None:
    is_its_table = act.table_code == live.code
    for connection in live.audience.connections:
        is_theirs = connection.player_id == act.player_id
        shuts_out = is_its_table if act.kind == "close" else act.kind == "ban" and is_theirs
        if shuts_out and act.is_in_force(now) and not live.kind.alone:
            connection.turn_away(refusal_for(act, now, live.kind))
        elif is_theirs and not act.told:
            connection.send({"type": "notice"})
    # A table that cannot read now does so before its next command.
    with suppress(RefusalError):
        if act.kind == "hide" and is_its_table:
            await live.refresh()
        elif act.kind == "reset_name" and live.audience.roster.bears_name_of(act.player_id or ""):
            await live.refresh()
            live.audience.resend_chat()
        elif act.kind == "ban" and act.is_in_force(now):
            for member in filter(live.table.has, list(live.roster.members_of(act.player_id or ""))):
                if action := live.kind.after_ban(live.table.members[member]):
                    await live.ask(action, member=member)
