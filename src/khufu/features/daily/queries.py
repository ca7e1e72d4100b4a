"""A player's attempts at the daily deals, and the leaderboard. A day is written `2026-03-01`.

All of a player's games of one daily deal share a `current_key`. The first to be started counts, if it is
ranked. That is worked out when reading, since a guest who signs in may bring a second. Theirs then gives way
to the account's own, whenever it was started.
"""

from collections.abc import Collection
from typing import NamedTuple

import orjson
from sqlalchemy import (
    ColumnElement,
    Connection,
    and_,
    func,
    select,
    union,
    update,
)

from khufu.store import logs
from khufu.store.acts import players_under, standing
from khufu.store.schema import (
    RESULT_OF_MEMBER,
    TRY_OF_MEMBER,
    accounts,
    acts,
    level_results,
    members,
    players,
    results,
    tables,
    tries,
)
from khufu.tables.kinds.solo import Solo
from khufu.tables.log.facts import RoundDealt
from khufu.tables.model import SOLO_MEMBER
from khufu.tables.standings import FASTEST_MS_A_CARD

FIRST_COUNTS = members.c.gives_way, tables.c.created_at, tables.c.code
UNFINISHED = None, "playing", "left"
_QUARTER = 15 * 60_000


class Attempt(NamedTuple):
    """From `ranked` on, all is None while it has no result. `ms` is when the score was reached."""

    code: str
    game: str
    day: str
    started_at: int
    ranked: bool | None
    outcome: str | None
    score: int | None
    ms: int | None
    moves: int | None

    @property
    def finished(self) -> bool:
        return self.outcome not in UNFINISHED

    @property
    def counts(self) -> bool:
        """Whether, as a player's first, it is in their streak. It may be in play."""
        return bool(self.ranked and self.moves)

    @property
    def is_too_fast(self) -> bool:
        """Then it is left off the leaderboard."""
        return (self.ms or 0) < FASTEST_MS_A_CARD * (self.score or 0)


class Leader(NamedTuple):
    """A line of the leaderboard. `name` is empty without a public name. The last two stay on the server."""

    place: int
    name: str
    score: int
    ms: int
    you: bool
    code: str
    player_id: str


class Leaderboard(NamedTuple):
    """`entries` are the best few, followed by the player's own if it is not among them."""

    entries: list[Leader]
    players: int
    winners: int
    average_score: float


def attempts_by(connection: Connection, player_id: str) -> list[Attempt]:
    """Every game that the player has opened on a daily deal. Of one deal, the one that counts is first."""
    rows = connection.execute(
        select(*members.c["table_code", "shelf"], tables.c.created_at)
        .add_columns(*results.c["ranked", "outcome", "score", "score_ms", "moves"])
        .join_from(members, tables, tables.c.code == members.c.table_code)
        .outerjoin(results, RESULT_OF_MEMBER)
        .where(members.c.player_id == player_id, members.c.shelf.contains("/"))
        .order_by(*FIRST_COUNTS)
    )
    return [Attempt._make((code, *key.split("/"), *rest)) for code, key, *rest in rows.all()]


def deadline(connection: Connection, code: str) -> int | None:
    """When a ranked attempt runs out of time, or would have. None for practice."""
    opening = (fact for entry in logs.entries(connection, code, 1, limit=1) for fact in entry.facts)
    return next((fact.ends_at for fact in opening if isinstance(fact, RoundDealt)), None)


def leaderboard(
    connection: Connection,
    day: str,
    game: str,
    *,
    goal: int,
    own: Attempt | None,
    length: int,
    left_off: Collection[str] = (),
) -> Leaderboard:
    """By score and then by time. `own` is the viewer's attempt that counts. Ties share a place.

    `left_off` has the codes of games that an admin has taken off.
    """
    counts = _counts(connection, day, game, left_off)
    score, ms = results.c.score, results.c.score_ms
    mine = own if own and own.counts and not own.is_too_fast and own.code not in left_off else None
    ahead = (score > mine.score) | ((score == mine.score) & (ms < mine.ms)) if mine else score < 0
    figures = func.count(), func.count().filter(score == goal), func.count().filter(ahead), func.avg(score)
    total, winners, better, average = connection.execute(select(*figures).where(counts)).one()
    order = score.desc(), ms, results.c.table_code.desc()
    best = select(results.c.table_code, score, ms).where(counts).order_by(*order).limit(length)
    rows = [tuple(row) for row in connection.execute(best)]
    marks = [row[1:] for row in rows]
    places = [1 + marks.index(mark) for mark in marks]
    if mine and all(row[0] != mine.code for row in rows):
        rows.append((mine.code, mine.score, mine.ms))
        places.append(1 + better)
    owners = _owners(connection, [row[0] for row in rows])
    entries = []
    for place, (code, points, time) in zip(places, rows, strict=True):
        player_id, name = owners.get(code, ("", ""))
        entries.append(Leader(place, name, points, time, bool(mine and code == mine.code), code, player_id))
    return Leaderboard(entries, total, winners, round(float(average or 0), 1))


def result_of(connection: Connection, code: str) -> dict[str, object] | None:
    query = select(*results.c["game", "daily", "score", "score_ms", "moves"]).where(
        results.c.table_code == code
    )
    row = connection.execute(query).first()
    return row._asdict() if row else None


def _counts(connection: Connection, day: str, game: str, left_off: Collection[str]) -> ColumnElement[bool]:
    """Which results are on the leaderboard. The index of daily results answers this by itself."""
    return and_(
        results.c.daily == day,
        results.c.game == game,
        results.c.ranked,
        results.c.moves > 0,
        results.c.score_ms >= FASTEST_MS_A_CARD * results.c.score,
        results.c.table_code.not_in([*left_off, *_later_attempts(connection, f"{game}/{day}")]),
    )


def _later_attempts(connection: Connection, key: str) -> list[str]:
    """Only signing in gives a player two ranked attempts, so only accounts are looked at."""
    repeaters = (
        select(members.c.player_id)
        .where(members.c.shelf == key)
        .group_by(members.c.player_id)
        .having(func.count() > 1)
        .subquery()
    )
    theirs = (members.c.shelf == key) & (members.c.player_id == repeaters.c.player_id)
    rows = connection.execute(
        select(members.c.player_id, members.c.table_code)
        .join_from(repeaters, accounts, accounts.c.player_id == repeaters.c.player_id)
        .join(members, theirs)
        .join(tables, tables.c.code == members.c.table_code)
        .order_by(*FIRST_COUNTS)
    )
    first: dict[str, str] = {}
    return [code for player_id, code in rows if first.setdefault(player_id, code) != code]


def _owners(connection: Connection, codes: list[str]) -> dict[str, tuple[str, str]]:
    """The id and the public name of each game's player."""
    rows = connection.execute(
        select(members.c.table_code, players.c.id, players.c.preferences)
        .join(players, players.c.id == members.c.player_id)
        .where(members.c.table_code.in_(codes), members.c.member == SOLO_MEMBER)
    )
    return {code: (player, orjson.loads(chosen).get("public_name", "")) for code, player, chosen in rows}


def merge(connection: Connection, guest_id: str, account_id: str) -> None:
    """Call it before the games change hands. Only a result takes the place of an attempt that has none."""
    guests, owns = (
        {f"{each.game}/{each.day}": each for each in reversed(attempts_by(connection, player_id))}
        for player_id in (guest_id, account_id)
    )
    taken = [key for key in guests.keys() & owns if owns[key].counts or not guests[key].counts]
    connection.execute(
        update(members)
        .where(members.c.player_id == guest_id, members.c.shelf.in_(taken))
        .values(gives_way=True)
    )


def off_daily_leaderboard(connection: Connection, key: str, now: int) -> list[str]:
    """The codes of a daily deal's games that were removed, or whose players are banned."""
    removed = select(acts.c.table_code).where(standing("remove_result"))
    games = select(members.c.table_code).where(members.c.shelf == key)
    return [
        *connection.scalars(games.where(members.c.table_code.in_(removed))),
        *connection.scalars(games.where(members.c.player_id.in_(players_under(now, "ban")))),
    ]


def times_played(connection: Connection, player_id: str) -> set[int]:
    """When the player began or finished any game, except a ranked daily deal, to the quarter of an hour.

    Every time zone's midnight falls on a quarter.
    """
    theirs = members.c.player_id == player_id
    # A level, a run, a puzzle or a game alone is stored from its first move. A daily deal is from its Start.
    alone = (
        select(tables.c.created_at // _QUARTER)
        .join_from(members, tables, tables.c.code == members.c.table_code)
        .where(theirs, tables.c.kind == Solo.name, ~members.c.shelf.contains("/"))
    )
    counts = theirs, results.c.moves > 0, results.c.daily.is_(None) | ~results.c.ranked
    begun, finished = (
        select(at // _QUARTER).join_from(members, results, RESULT_OF_MEMBER).where(*counts)
        for at in results.c["started_at", "ended_at"]
    )
    tried = select(tries.c.ended_at // _QUARTER).join_from(members, tries, TRY_OF_MEMBER).where(theirs)
    # Earlier releases kept only the best result of a level.
    met = select(level_results.c.ended_at // _QUARTER).where(level_results.c.player_id == player_id)
    by_hand = finished.where(results.c.outcome.in_(("won", "lost", "gave_up")))
    quarters = connection.scalars(union(alone, begun, by_hand, tried.where(tries.c.moves > 0), met))
    return {quarter * _QUARTER for quarter in quarters}
