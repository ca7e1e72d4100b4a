"""All the tables that this node has in memory."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from khufu.store import logs, shelves
from khufu.store.database import Database
from khufu.store.errors import StorageError
from khufu.store.group_commit import GroupCommit
from khufu.tables.commands import OpenSolo, OpenTable, PassHost, RefusalError, SetAside
from khufu.web import clock, refusals
from khufu.web.hosting.live_table import LiveTable, Workshop
from khufu.web.thinking import Thinking

_log = logging.getLogger("khufu")

_SWEEP_SECONDS = 1.0
_IDLE_FOR = 30_000
SILENT_FOR = 90_000
HOST_AWAY_FOR = 20_000


class Hall:
    def __init__(self, database: Database, thinking: Thinking) -> None:
        self._database = database
        self._workshop = Workshop(database, GroupCommit(database), thinking, self._made_current)
        self._tables: dict[str, LiveTable] = {}
        self._hosts_away_since: dict[str, int] = {}
        self._chores: set[asyncio.Task[None]] = set()
        self._sweeper = asyncio.create_task(self._sweep_for_ever())

    async def table(self, code: str, draft: tuple[str, OpenSolo] | None = None) -> LiveTable:
        """The table with this code. If there is none, a draft gives the player and the game to show."""
        if code not in self._tables:
            loaded = await self._database.read(logs.load, code)
            if loaded is None and draft is None:
                raise refusals.not_found()
            if code not in self._tables:
                self._tables[code] = LiveTable(code, self._workshop, loaded)
                if draft and not loaded:
                    self._tables[code].draft(*draft)
        live = self._tables[code]
        live.used_at = clock.now()
        return live

    async def open(self, code: str, opening: OpenSolo | OpenTable, player_id: str) -> LiveTable:
        """Store a new table."""
        live = LiveTable(code, self._workshop, None)
        await live.ask(opening, player_id)
        return self._tables.setdefault(code, live)

    async def keep_newest(self, player_id: str) -> None:
        """Where a player has two current games on one shelf, set the older aside."""
        filled = set()
        for code, shelf, _ in await self._database.read(shelves.current_games, player_id):
            if shelf in filled:
                await (await self.table(code)).ask(SetAside())
            filled.add(shelf)

    async def disconnect(
        self, player_id: str, *, session: str | None = None, keep: str | None = None
    ) -> None:
        """After a sign-in, a sign-out or a deletion: close a player's sockets, and reread who sits where.

        `session` limits this to one session's sockets, and `keep` spares one session's.
        """
        signed_out = RefusalError("signed_out", "You have signed in or out. Reload the page.")
        for live in list(self._tables.values()):
            for peer in list(live.audience.peers):
                if peer.player_id == player_id and session in (None, peer.session) and peer.session != keep:
                    peer.close(signed_out)
                    live.detach(peer)
            if live.audience.roster.members_of(player_id):
                await live.refresh()

    async def close(self) -> None:
        self._sweeper.cancel()
        await asyncio.wait([self._sweeper, *self._chores])
        for live in list(self._tables.values()):
            await live.close()

    def _made_current(self, player_id: str) -> None:
        self._do(self.keep_newest(player_id))

    def _do(self, chore: Coroutine[Any, Any, None]) -> None:
        """A chore that fails is not lost: whatever called for it will call for it again."""

        async def attempt() -> None:
            with suppress(RefusalError, StorageError):
                await chore

        task = asyncio.create_task(attempt())
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

    async def _sweep_for_ever(self) -> None:
        while True:
            try:
                await self._sweep(clock.now())
            except StorageError as error:
                _log.error("The database failed: %s", error)
            except Exception:
                _log.exception("The sweep of the tables failed")
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _sweep(self, now: int) -> None:
        away_since, self._hosts_away_since = self._hosts_away_since, {}
        for code, live in list(self._tables.items()):
            for peer in live.audience.peers:
                if now - peer.heard_at > SILENT_FOR:
                    peer.drop()
            if live.idle and now - live.used_at > _IDLE_FOR:
                await self._tables.pop(code).close()
            elif (
                live.table.kind == "friends" and (here := live.audience.here) and live.table.host not in here
            ):
                self._hosts_away_since[code] = away_since.get(code, now)
                if now - self._hosts_away_since[code] >= HOST_AWAY_FOR:
                    present = [member for member in live.table.members.values() if member.id in here]
                    heir = min(present, key=lambda member: not member.seated)
                    self._do(live.ask(PassHost(live.table.host, heir.id)))
        # Loading a table sets its bots and clocks going again, after a restart or an idle spell.
        for code in await self._database.read(logs.overdue, now):
            await self.table(code)
