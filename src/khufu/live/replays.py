"""The games that this node has lately replayed for uploads, so that the next batch need not do it again."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from khufu.common import limits, refusals, timeouts
from khufu.common.clock import Clock
from khufu.store import logs
from khufu.store.database import Database
from khufu.tables.log.apply import apply
from khufu.tables.log.device import DivergedError, StoredActions
from khufu.tables.log.facts import Entry
from khufu.tables.model import SOLO_MEMBER, Table

_ENTRIES_A_READ = 1_000
_ENTRIES_KEPT = 2 * limits.ENTRIES_A_TRY
_WORTH_KEEPING = 100
"""Entries. A shorter game is replayed for about what a request costs anyway."""


@dataclass
class Replay:
    """Only ever what was read from the database, which another node may have added to since."""

    instance: int | None = None
    table: Table = field(default_factory=Table)
    actions: StoredActions = field(default_factory=StoredActions)
    last: Entry | None = None

    def follow(self, entries: Sequence[Entry], snapshot_seq: int) -> None:
        """Of a try, only the latest board is played."""
        self.actions.add(entries)
        for entry in entries:
            self.table = apply(self.table, entry) if entry.seq >= snapshot_seq else Table(seq=entry.seq)
            self.last = entry


class Replays:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._oldest_first: dict[tuple[str, str], Replay] = {}
        self._entries = 0

    @asynccontextmanager
    async def turn_of(self, player_id: str) -> AsyncIterator[None]:
        """A player's uploads go one at a time, so that they share a replay and take only one reader."""
        turn = self._turns.setdefault(player_id, asyncio.Lock())
        try:
            async with self._clock.timeout(timeouts.DATABASE):
                await turn.acquire()
        except TimeoutError:
            raise refusals.overloaded() from None
        try:
            yield
        finally:
            turn.release()

    async def latest(self, player_id: str, code: str) -> tuple[Replay, int]:
        """In the player's turn: the game as it is stored now, and how many entries that took to read."""
        # It is taken out meanwhile, since a read that fails may leave it half changed.
        replay, count, more = self._take((player_id, code)), 0, _ENTRIES_A_READ
        while more >= _ENTRIES_A_READ:
            replay, more = await self._database.read(_read_on, replay, player_id, code)
            count += more
        if replay.table.seq >= _WORTH_KEEPING:
            self._oldest_first[player_id, code] = replay
            self._entries += replay.table.seq
            while self._entries > _ENTRIES_KEPT:
                self._take(next(iter(self._oldest_first)))
        return replay, count

    def _take(self, key: tuple[str, str]) -> Replay:
        replay = self._oldest_first.pop(key, None) or Replay()
        self._entries -= replay.table.seq
        return replay


def _read_on(connection: Connection, replay: Replay, player_id: str, code: str) -> tuple[Replay, int]:
    """Runs in a reader's thread, which keeps the replay off the event loop."""
    head = logs.head(connection, code)
    if head is None:
        return Replay(), 0
    if [person[:2] for person in logs.people(connection, code)] != [(SOLO_MEMBER, player_id)]:
        raise DivergedError
    if replay.last and replay.instance == head.instance:
        entries = logs.entries(connection, code, replay.last.seq, _ENTRIES_A_READ + 1)
        # Otherwise the database has gone back to a backup, or to a replica that was behind.
        if entries[:1] == [replay.last]:
            replay.follow(entries[1:], head.snapshot_seq)
            return replay, len(entries) - 1
    replay, entries = Replay(head.instance), logs.entries(connection, code, 1, _ENTRIES_A_READ)
    replay.follow(entries, head.snapshot_seq)
    return replay, len(entries)
