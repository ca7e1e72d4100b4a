"""What a member sees of a circle, worked out from its members' ranked attempts at each day's featured deal.

A day's results are hidden until the viewer has finished that deal, or the day has closed everywhere.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, tzinfo
from typing import Literal

from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common import Json
from khufu.common.days import ONE_DAY, day_of, end_of
from khufu.engine import GAMES
from khufu.features import daily
from khufu.features.circles import queries
from khufu.features.circles.membership import Place
from khufu.features.circles.queries import Circle, Member
from khufu.features.daily import FirstAttempt
from khufu.server.identity import Viewer
from khufu.store.acts import in_force
from khufu.tables.clocks import secret_until

_MOST_RESULTS = 4_200
"""The record goes back for as many days as keep a page within this, and for a year at most."""

Marks = Mapping[str, tuple[int, int]]
"""One player's score and time, by day."""


class CircleRecord(TypedDict):
    """Yours against a member, over the days that you both played. A tie counts for neither."""

    won: int
    lost: int


class CircleResult(TypedDict):
    score: int
    ms: int


class CircleMember(TypedDict):
    """`name` may be empty. `result` is today's, and is null until you have finished the deal yourself."""

    id: str
    name: str
    today: Literal["waiting", "playing", "played"]
    result: CircleResult | None
    record: CircleRecord | None


class CircleStanding(TypedDict):
    """`score` and `ms` are totals over the `days` that the member played."""

    member: str
    place: int
    score: int
    ms: int
    days: int


class CircleAnswer(TypedDict):
    """`you` and `founder` are members' ids. `day` is your today, and `game` that of its featured deal.

    `unfinished` is the code of your attempt at it, and `table` that of the circle's live table.
    `last_week_final` is false until its Sunday has closed everywhere.
    """

    code: str
    name: str
    locked: bool
    you: str
    founder: str
    day: str
    next_in: int
    game: str
    goal: int
    finished: bool
    unfinished: str | None
    table: str | None
    members: list[CircleMember]
    week: list[CircleStanding]
    last_week: list[CircleStanding]
    last_week_final: bool
    record_since: str


class ListedCircle(TypedDict):
    """`played` of its members have finished today's deal, which is of `game`.

    `has_table` is whether its live table is open.
    """

    code: str
    name: str
    members: int
    game: str
    played: int
    has_table: bool


def listed(connection: Connection, viewer: Viewer, now: int) -> list[ListedCircle]:
    today = day_of(now, viewer.zone)

    def summary(circle: Circle) -> ListedCircle:
        player_ids = [each.player_id for each in queries.members_in_sight(connection, circle.id, now)]
        attempts = daily.featured_attempts(connection, player_ids, [today], now)
        return {
            "code": circle.code,
            "name": circle.name,
            "members": len(player_ids),
            "game": daily.featured_game(today),
            "played": sum(theirs[str(today)].finished for theirs in attempts.values()),
            "has_table": queries.open_table(connection, circle, now) is not None,
        }

    is_banned = in_force(viewer.acts, now, "ban")
    return [] if is_banned else list(map(summary, queries.joined_by(connection, viewer.player_id)))


def for_panel(connection: Connection, viewer: Viewer, now: int) -> Json:
    return {"circles": listed(connection, viewer, now)}


def circle_json(connection: Connection, place: Place, now: int, zone: tzinfo) -> CircleAnswer:
    circle, own = place
    members, today = queries.members_in_sight(connection, circle.id, now), day_of(now, zone)
    monday = today - today.weekday() * ONE_DAY
    reach = min(365, _MOST_RESULTS // max(1, len(members)))
    days = _days(today - (reach - 1) * ONE_DAY, today)
    attempts = daily.featured_attempts(connection, [each.player_id for each in members], days, now)
    mine = attempts[own.player_id]
    finished = {day for day, attempt in mine.items() if attempt.finished}
    shown = {day for day in map(str, days) if day in finished or not secret_until(day, now)}
    marks = {
        each.member: {
            day: mark
            for day, attempt in attempts[each.player_id].items()
            if day in shown and day >= each.since and (mark := attempt.mark)
        }
        for each in members
    }
    day, game, names = str(today), daily.featured_game(today), _labels(members)

    def member_json(member: Member) -> CircleMember:
        theirs = marks[member.member]
        return {
            "id": member.member,
            "name": names[member.member],
            "today": _progress(attempts[member.player_id].get(day)),
            "result": {"score": theirs[day][0], "ms": theirs[day][1]} if day in theirs else None,
            "record": None if member == own else _record(marks.get(own.member, {}), theirs),
        }

    last_week = _standings(marks, _days(monday - 7 * ONE_DAY, monday - ONE_DAY))
    return {
        "code": circle.code,
        "name": circle.name,
        "locked": circle.locked,
        "you": own.member,
        "founder": circle.founder,
        "day": day,
        "next_in": end_of(today, zone) - now,
        "game": game,
        "goal": GAMES[game].winning_score,
        "finished": day in finished,
        "unfinished": mine[day].code if day in mine and day not in finished else None,
        "table": queries.open_table(connection, circle, now),
        "members": sorted(map(member_json, members), key=_todays_order),
        "week": _standings(marks, _days(monday, today)),
        "last_week": [row for row in last_week if row["place"] == 1 and row["score"]],
        "last_week_final": not secret_until(str(monday - ONE_DAY), now),
        "record_since": max(own.since, str(days[0])),
    }


def _days(first: date, last: date) -> list[date]:
    return [first + count * ONE_DAY for count in range((last - first).days + 1)]


def _labels(members: Iterable[Member]) -> dict[str, str]:
    """The second Sam to join is `Sam (2)`."""
    labels: dict[str, str] = {}
    taken: Counter[str] = Counter()
    for each in members:
        label = each.name
        while label and taken[label.casefold()]:
            taken[each.name.casefold()] += 1
            label = f"{each.name} ({taken[each.name.casefold()]})"
        taken[label.casefold()] += 1
        labels[each.member] = label
    return labels


def _progress(attempt: FirstAttempt | None) -> Literal["waiting", "playing", "played"]:
    return "waiting" if attempt is None else "played" if attempt.finished else "playing"


def _todays_order(member: CircleMember) -> tuple[int, int, int]:
    """By what the viewer is shown, so that the order gives no hidden result away."""
    result = member["result"] or {"score": -1, "ms": 0}
    return -result["score"], result["ms"], ("played", "playing", "waiting").index(member["today"])


def _merit(mark: tuple[int, int]) -> tuple[int, int]:
    """The higher score, and then the one reached sooner."""
    return mark[0], -mark[1]


def _record(mine: Marks, theirs: Marks) -> CircleRecord:
    decided = [day for day in mine.keys() & theirs.keys() if mine[day] != theirs[day]]
    won = sum(_merit(mine[day]) > _merit(theirs[day]) for day in decided)
    return {"won": won, "lost": len(decided) - won}


def _standings(marks: Mapping[str, Marks], days: Sequence[date]) -> list[CircleStanding]:
    """Of those who played, best first. Ties share a place."""
    rows: list[CircleStanding] = []
    week = set(map(str, days))
    for member, theirs in marks.items():
        if played := [theirs[day] for day in week & theirs.keys()]:
            score, ms = map(sum, zip(*played, strict=True))
            rows.append({"member": member, "place": 0, "score": score, "ms": ms, "days": len(played)})
    rows.sort(key=lambda row: _merit((row["score"], row["ms"])), reverse=True)
    places: dict[tuple[int, int], int] = {}
    for place, row in enumerate(rows, 1):
        row["place"] = places.setdefault((row["score"], row["ms"]), place)
    return rows
