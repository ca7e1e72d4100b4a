"""All the tables that this node has in memory."""

from khufu import clock
from khufu.live import metrics, refusals
from khufu.live.background import Chores
from khufu.live.socket_counts import Doors
from khufu.live.table import LiveTable, Workshop
from khufu.services.jobs.search_pool import Thinking
from khufu.store import logs, shelves
from khufu.store.bus import Bus, Note
from khufu.store.database import Database
from khufu.store.group_commit import GroupCommit
from khufu.tables.commands import OpenSolo, OpenTable, SetAside

_PLAYERS_TOPIC = "players"


class Hall:
    def __init__(self, database: Database, bus: Bus, thinking: Thinking) -> None:
        self.tables: dict[str, LiveTable] = {}
        self.chores = Chores()
        self.doors = Doors(bus)
        self.let_go = 0
        """Sockets closed and tables unloaded since the last full collection of garbage."""
        self._database = database
        self._bus = bus
        commits = GroupCommit(database, metrics.note_commit)
        self._workshop = Workshop(database, commits, bus, thinking, self.chores, self.keep_newest)
        bus.subscribe(_PLAYERS_TOPIC, self._hear)
        metrics.TABLES.set_function(lambda: len(self.tables))

    async def table(self, code: str, draft: tuple[str, OpenSolo] | None = None) -> LiveTable:
        """The table with this code. If there is none, a draft gives the player and the game to show."""
        if code not in self.tables:
            loaded = await self._database.read(logs.load, code)
            if loaded is None and draft is None:
                raise refusals.not_found()
            if code not in self.tables:
                self.tables[code] = LiveTable(code, self._workshop, loaded)
                if draft and not loaded:
                    self.tables[code].draft(*draft)
        live = self.tables[code]
        live.used_at = clock.now()
        return live

    async def open(self, code: str, opening: OpenSolo | OpenTable, player_id: str) -> LiveTable:
        """Store a new table. If someone else has just opened one with this code, that is refused as stale."""
        if code not in self.tables:
            self.tables[code] = LiveTable(code, self._workshop, None)
        live = self.tables[code]
        await live.ask(opening, player_id)
        return live

    async def unload(self, code: str) -> None:
        """Let go of a table that is idle, or that has been deleted."""
        if live := self.tables.pop(code, None):
            for peer in live.audience.peers:
                peer.close(refusals.not_found())
            await live.close()
            self.let_go += 1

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
        self._bus.publish(_PLAYERS_TOPIC, {"type": "disconnect", "who": [player_id, session, keep]})
        await self._disconnect_here(player_id, session, keep)

    async def close(self) -> None:
        await self.chores.close()
        for live in list(self.tables.values()):
            await live.close()

    def _hear(self, note: Note) -> None:
        if note["type"] == "disconnect":
            self.chores.do(self._disconnect_here(*note["who"]))

    async def _disconnect_here(self, player_id: str, session: str | None, keep: str | None) -> None:
        for live in self.tables.values():
            for peer in list(live.audience.peers):
                if peer.player_id == player_id and session in (None, peer.session) and peer.session != keep:
                    peer.close(refusals.signed_out())
                    live.detach(peer)
        for live in [live for live in self.tables.values() if live.audience.roster.members_of(player_id)]:
            await live.refresh()
