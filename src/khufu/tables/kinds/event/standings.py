"""Who leads an event, and the part of that which each viewer is sent."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from khufu.engine import Message
from khufu.tables.kinds.event.rules import is_over
from khufu.tables.model import Table
from khufu.tables.views import FORMER, Onlooker

_PODIUM = 3
_NEAR = 3
_LEADERS = 10
_LATEST_TO_JOIN = 30


class PlaceView(TypedDict):
    member: str
    name: Message | str
    place: int
    score: int
    ms: int
    away: NotRequired[bool]
    gone: NotRequired[bool]


class RemovedView(TypedDict):
    member: str
    name: str


class PlacesMessage(TypedDict):
    type: Literal["places"]
    players: int
    playing: int
    leaders: list[PlaceView]
    near: list[PlaceView]
    removed: NotRequired[list[RemovedView]]


class Ranked(NamedTuple):
    """`score` adds up the cards cleared in all rounds, and `ms` the times that those scores took to reach."""

    member: str
    place: int
    score: int
    ms: int


def ranking(table: Table) -> list[Ranked]:
    """Best first: more cards, then less time. Equals share a place. A round in play counts as it stands.

    The final results keep their players, whoever is removed or leaves afterwards.
    """
    boards = table.round.boards if table.round and table.in_play else {}
    totals = []
    for member in table.members.values():
        if not (member.seated if table.finalists is None else member.id in table.finalists):
            continue
        score, ms = member.score, member.ms
        if board := boards.get(member.id):
            score, ms = score + board.position.score, ms + board.score_ms
        totals.append((score, ms, member.id))
    totals.sort(key=lambda total: (-total[0], total[1]))
    places: dict[tuple[int, int], int] = {}
    return [
        Ranked(member, places.setdefault((score, ms), place), score, ms)
        for place, (score, ms, member) in enumerate(totals, 1)
    ]


class Standings:
    """`deleted` are the members who have deleted their data, and so cannot be let back."""

    def __init__(
        self, table: Table, away: frozenset[str] = frozenset(), deleted: frozenset[str] = frozenset()
    ) -> None:
        self._table = table
        self._away = away
        self._deleted = deleted
        self._ranking = ranking(table)
        self._index = {row.member: index for index, row in enumerate(self._ranking)}
        self._playing = len(table.still_racing)

    def message_for(self, viewer: Onlooker) -> PlacesMessage:
        """Whoever comes after the end gets the results as the big screen has them."""
        member, table = viewer.member, self._table
        if member and member == table.host and not viewer.on_projector:
            return self._for_host(viewer)
        if viewer.on_projector or (member not in self._index and is_over(table)):
            return self._message(self._leaders(), [], viewer)
        near = self._near(member)
        return self._message(self._ranking[:_PODIUM] if near and not table.in_play else [], near, viewer)

    def in_sight_of(self, member: str | None) -> list[str]:
        return [row.member for row in self._leaders() + self._near(member)]

    def _leaders(self) -> list[Ranked]:
        """Before the first round nobody leads, and the big screen greets those who joined last."""
        return self._ranking[:_LEADERS] if self._table.round else self._ranking[-_LATEST_TO_JOIN:]

    def _near(self, member: str | None) -> list[Ranked]:
        """Their own row between its neighbours."""
        if member not in self._index or self._table.round is None:
            return []
        first = max(0, min(self._index[member] - _NEAR // 2, len(self._ranking) - _NEAR))
        return self._ranking[first : first + _NEAR]

    def _for_host(self, host: Onlooker) -> PlacesMessage:
        message = self._message(self._ranking, [], host)
        for row in message["leaders"]:
            row["away"] = row["member"] in self._away
            if not self._table.has(row["member"]):
                row["gone"], row["name"] = True, host.names.get(row["member"], "")
        message["removed"] = [
            {"member": each.id, "name": host.names[each.id]}
            for each in self._table.members.values()
            if each.status == "removed" and each.id in host.names and each.id not in self._deleted
        ]
        return message

    def _message(self, leaders: Iterable[Ranked], near: Iterable[Ranked], viewer: Onlooker) -> PlacesMessage:
        def view(row: Ranked) -> PlaceView:
            # A final place stays, but a name may be why its player was removed or banned.
            name = viewer.names.get(row.member, "") if self._table.has(row.member) else FORMER
            return {"member": row.member, "name": name, "place": row.place, "score": row.score, "ms": row.ms}

        return {
            "type": "places",
            "players": len(self._ranking),
            "playing": self._playing,
            "leaders": list(map(view, leaders)),
            "near": list(map(view, near)),
        }
