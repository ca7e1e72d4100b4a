"""The places in an event at one moment, and the part of them that each kind of viewer is sent."""

from collections.abc import Iterable

from khufu.live.outgoing import PlacesMessage
from khufu.tables.crowds import is_over
from khufu.tables.model import Table
from khufu.tables.ranking import Ranked, ranking
from khufu.tables.view_types import PlaceView
from khufu.tables.views import Names

_PODIUM = 3
_NEAR = 3
_LEADERS = 10
_LATEST_TO_JOIN = 30


class Places:
    def __init__(self, table: Table, away: frozenset[str]) -> None:
        self._table = table
        self._away = away
        self._ranking = ranking(table)
        self._index = {row.member: index for index, row in enumerate(self._ranking)}
        self._playing = len(table.still_racing)

    def for_player(self, member: str | None, names: Names) -> PlacesMessage:
        """Their own place between its neighbours, and between rounds the podium.

        Whoever comes after the end gets the results as the big screen has them.
        """
        if member not in self._index and is_over(self._table):
            return self.for_projector(names)
        if member not in self._index or self._table.round is None:
            return self._message([], [], names)
        first = max(0, min(self._index[member] - _NEAR // 2, len(self._ranking) - _NEAR))
        podium = [] if self._table.in_play else self._ranking[:_PODIUM]
        return self._message(podium, self._ranking[first : first + _NEAR], names)

    def for_projector(self, names: Names) -> PlacesMessage:
        """Before the first round nobody leads, and it greets those who joined last."""
        shown = self._ranking[:_LEADERS] if self._table.round else self._ranking[-_LATEST_TO_JOIN:]
        return self._message(shown, [], names)

    def for_host(self, names: Names) -> PlacesMessage:
        message = self._message(self._ranking, [], names)
        for row in message["leaders"]:
            row["away"] = row["member"] in self._away
            if not self._table.has(row["member"]):
                row["gone"] = True
        removed = [member.id for member in self._table.members.values() if member.status == "removed"]
        message["removed"] = [{"member": each, "name": names[each]} for each in removed if each in names]
        return message

    def _message(self, leaders: Iterable[Ranked], near: Iterable[Ranked], names: Names) -> PlacesMessage:
        return {
            "type": "places",
            "players": len(self._ranking),
            "playing": self._playing,
            "leaders": [_place_view(row, names) for row in leaders],
            "near": [_place_view(row, names) for row in near],
        }


def _place_view(row: Ranked, names: Names) -> PlaceView:
    member, place, score, ms = row
    return {"member": member, "name": names.get(member, ""), "place": place, "score": score, "ms": ms}
