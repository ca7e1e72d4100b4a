"""Who leads an event."""

from typing import NamedTuple

from khufu.tables.model import Table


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
        score, ms = member.points, member.ms
        if board := boards.get(member.id):
            score, ms = score + board.position.score, ms + board.score_ms
        totals.append((score, ms, member.id))
    totals.sort(key=lambda total: (-total[0], total[1]))
    places: dict[tuple[int, int], int] = {}
    return [
        Ranked(member, places.setdefault((score, ms), place), score, ms)
        for place, (score, ms, member) in enumerate(totals, 1)
    ]
