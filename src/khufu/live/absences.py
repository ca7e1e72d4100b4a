"""Keeps those who are at a table from waiting long for those who are not."""

from collections.abc import Iterator, Mapping

from khufu.live.node import Node
from khufu.live.registry import TableRegistry
from khufu.tables.commands import Action, EndRoundForAbsent, PassHost, StopWaitingFor
from khufu.tables.model import Table
from khufu.tables.rounds import waits_only_for

HOST_AWAY_SECONDS = 20
RACER_AWAY_SECONDS = 30


class Absences:
    def __init__(self, node: Node, tables: TableRegistry) -> None:
        self._node = node
        self._tables = tables
        self._away_since: dict[str, dict[str, float]] = {}

    async def look(self) -> None:
        """Under a host, an absence counts only while someone else is there to be kept waiting."""
        now, earlier, self._away_since = self._node.clock.monotonic(), self._away_since, {}
        for code, live in self._tables.loaded.items():
            here, way = live.audience.here, live.table.way
            if way.rated or (way.hosted and here):
                since = {member: earlier.get(code, {}).get(member, now) for member in live.audience.away}
                self._away_since[code] = since
                for action in _due(live.table, here, {member: now - at for member, at in since.items()}):
                    self._node.background.do(live.ask(action))


def _due(table: Table, here: set[str], seconds_away: Mapping[str, float]) -> Iterator[Action]:
    long_away = frozenset(member for member, seconds in seconds_away.items() if seconds >= RACER_AWAY_SECONDS)
    if not table.way.hosted:
        awaits_rematch = table.rematch and table.deals_at is not None
        if long_away and (awaits_rematch or long_away.intersection(table.still_racing)):
            yield StopWaitingFor(long_away)
        return
    if returned := [member for member in table.hosts_away if member in here]:
        yield PassHost(table.host, returned[0])
    elif not table.way.crowd and seconds_away.get(table.host or "", 0) >= HOST_AWAY_SECONDS:
        present = [member for member in table.members.values() if member.id in here]
        yield PassHost(table.host, min(present, key=lambda member: not member.seated).id)
    if table.round and waits_only_for(table, long_away):
        yield EndRoundForAbsent(table.round.number, long_away)
