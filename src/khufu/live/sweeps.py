"""What a node looks at again and again, so that nothing depends on one timer or one message."""

from collections.abc import Iterator, Sequence
from functools import partial

from khufu import clock
from khufu.live import presence, refusals
from khufu.live.registry import Hall
from khufu.store import logs, players
from khufu.store.bus import Bus
from khufu.store.database import Database
from khufu.tables.commands import PassHost
from khufu.web import memory

IDLE_FOR = 30_000
SILENT_FOR = 90_000
HOST_AWAY_FOR = 20_000
_WORTH_COLLECTING = 500
_OVERDUE_BY = 1_000
"""Leaves a table that is only just due to the node that has it in memory."""


def start(hall: Hall, database: Database, bus: Bus) -> None:
    every = hall.chores.every
    every(1, partial(_wake_overdue_tables, hall, database))
    every(1, _AbsentHosts(hall, bus).replace)
    every(5, partial(_let_go_of_the_idle, hall))
    every(5, partial(_close_ended_sessions, hall, database))
    if bus.shared:
        every(1, hall.doors.tell_other_nodes)
        every(2, partial(_catch_up_on_lost_news, hall, database))
        every(presence.REPEAT_SECONDS, partial(_repeat_presence, hall))


async def _wake_overdue_tables(hall: Hall, database: Database) -> None:
    """Loading a table sets its bots and clocks going, after a restart, an idle spell or a node's death."""
    for code in await database.read(logs.overdue, clock.now() - _OVERDUE_BY):
        if code not in hall.tables:
            await hall.table(code)


async def _let_go_of_the_idle(hall: Hall) -> None:
    now = clock.now()
    for code, live in list(hall.tables.items()):
        for peer in live.audience.peers:
            if now - peer.heard_at > SILENT_FOR:
                peer.drop()
        if live.idle and now - live.used_at > IDLE_FOR:
            await hall.unload(code)
    _collect_garbage(hall)


def _collect_garbage(hall: Hall) -> None:
    """Closed sockets and unloaded tables are cycles. The pause grows with the tables that are still here."""
    if hall.let_go >= max(_WORTH_COLLECTING, 8 * len(hall.tables)):
        hall.let_go = 0
        memory.release()


async def _close_ended_sessions(hall: Hall, database: Database) -> None:
    """Catches the sign-outs that this node was not told of, such as an operator's password reset."""
    peers = [peer for live in hall.tables.values() for peer in live.audience.peers if peer.signed_in]
    valid: set[str] = set()
    for sessions in _batches([peer.session for peer in peers]):
        valid |= await database.read(players.valid_sessions, sessions)
    for peer in peers:
        if peer.session not in valid:
            peer.close(refusals.signed_out())


async def _catch_up_on_lost_news(hall: Hall, database: Database) -> None:
    for codes in _batches(list(hall.tables)):
        stored = {code for code in codes if code in hall.tables and hall.tables[code].table.seq}
        latest = await database.read(logs.latest_seqs, codes)
        for code in codes:
            if code in latest and code in hall.tables:
                hall.tables[code].learn_of(latest[code])
            elif code in stored:
                # Another node has deleted it, with an account or by expiry.
                await hall.unload(code)


async def _repeat_presence(hall: Hall) -> None:
    for live in hall.tables.values():
        if live.table.kind == "friends" and live.audience.peers:
            live.audience.presence.tell()
            live.audience.announce_presence()


class _AbsentHosts:
    def __init__(self, hall: Hall, bus: Bus) -> None:
        self._hall = hall
        self._bus = bus
        self._away_since: dict[tuple[str, str | None], int] = {}

    async def replace(self) -> None:
        now, away_since, self._away_since = clock.now(), self._away_since, {}
        if not self._bus.connected:
            # The host may well be here, on a node that this one cannot hear.
            return
        for code, live in self._hall.tables.items():
            table = live.table
            if table.kind == "friends" and (here := live.audience.here) and table.host not in here:
                since = self._away_since[code, table.host] = away_since.get((code, table.host), now)
                if now - since >= HOST_AWAY_FOR:
                    present = [member for member in table.members.values() if member.id in here]
                    heir = min(present, key=lambda member: not member.seated)
                    self._hall.chores.do(live.ask(PassHost(table.host, heir.id)))


def _batches(keys: Sequence[str], size: int = 500) -> Iterator[Sequence[str]]:
    return (keys[first : first + size] for first in range(0, len(keys), size))
