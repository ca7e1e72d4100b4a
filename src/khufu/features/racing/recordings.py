"""Finished boards that others can race: those of rated races, and those behind a challenge's link.

A race goes by its maker's public name, and a link by the name given for it. Both lose that with the maker.
"""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import blake2b
from secrets import choice
from typing import Any, NamedTuple

import orjson
from sqlalchemy import (
    ColumnElement,
    Connection,
    delete,
    select,
    union,
    update,
)

from khufu.common import Json
from khufu.engine import Deal, Rules
from khufu.features.racing.rating_model import Rating
from khufu.store.acts import players_under
from khufu.store.database import upsert
from khufu.store.expiry import ROWS_AT_ONCE
from khufu.store.schema import RESULT_OF_MEMBER, members, recordings, results
from khufu.tables.log.snapshots import dump_rules, load_rules
from khufu.tables.model import Round, Script
from khufu.tables.results import deal_key
from khufu.tables.standings import Standing, standings, was_cut_short

_FEWEST_MOVES_TO_RACE = 10
_LATEST_CONSIDERED = 500
_FEWEST_DEALS_TO_DRAW = 20
"""So that whoever has looked at a deal in another browser cannot count on meeting it."""


class Recording(NamedTuple):
    """`score_ms` is when the score was reached."""

    code: str
    player_id: str | None
    is_link: bool
    rules: Rules
    deal: Deal
    script: Script
    score: int
    score_ms: int
    assisted: bool
    created_at: int
    link_name: str


def keep_race(
    connection: Connection, table_code: str, round_: Round, racers: dict[str, tuple[str, Rating]], now: int
) -> None:
    """`racers` has each person's player and rating."""
    for row in standings(round_):
        if (member := row.member) in racers and _is_a_rival(round_, row):
            player_id, rating = racers[member]
            code = blake2b(f"{table_code} {round_.number} {member}".encode(), digest_size=12).hexdigest()
            keep_recording(
                connection, recording_row(code, player_id, round_, member, rating, now) | {"is_link": False}
            )


def _is_a_rival(round_: Round, row: Standing) -> bool:
    """Not someone who left, was away or hardly played, nor one quicker than any hand."""
    stayed = row.member not in round_.disqualified and not was_cut_short(round_, row.board)
    return stayed and len(row.board.steps) >= _FEWEST_MOVES_TO_RACE and not row.quicker_than_a_hand


def keep_recording(connection: Connection, row: dict[str, Any]) -> None:
    connection.execute(upsert(connection, recordings).values(row).on_conflict_do_nothing())


def recording_row(
    code: str, player_id: str, round_: Round, member: str, rating: Rating, now: int
) -> dict[str, Any]:
    standing = next(row for row in standings(round_) if row.member == member)
    board = standing.board
    moves, times = [str(step.move) for step in board.steps], [step.ms for step in board.steps]
    return {
        "code": code,
        "player_id": player_id,
        "rules": orjson.dumps(dump_rules(round_.rules)).decode(),
        "cards": str(round_.deal),
        "deal_key": deal_key(round_.deal),
        "script": orjson.dumps(Script(moves, times, board.state, board.ms, [*rating])._asdict()).decode(),
        "mu": rating.mu,
        "score": standing.score,
        "score_ms": standing.ms,
        "assisted": board.assisted,
        "created_at": now,
    }


def maker_is_not_banned(now: int) -> ColumnElement[bool]:
    return recordings.c.player_id.is_(None) | recordings.c.player_id.not_in(players_under(now, "ban"))


def made_by(connection: Connection, player_id: str) -> list[Recording]:
    """The latest first."""
    return recordings_where(connection, recordings.c.player_id == player_id)


def rivals_for(
    connection: Connection, player_id: str, rules: Rules, rating: Rating, most: int, now: int
) -> list[Recording]:
    """Other people's races of this game, on one deal that the player has not seen. None if few are.

    The deal is drawn at random from those whose racers were nearest to this rating.
    """
    seen = _deals_seen(connection, player_id)
    latest = connection.execute(
        select(*recordings.c["code", "deal_key", "mu"])
        .where(
            ~recordings.c.is_link,
            recordings.c.rules.contains(f'"game":"{rules.game}"'),
            recordings.c.player_id.is_distinct_from(player_id),
            maker_is_not_banned(now),
        )
        .order_by(recordings.c.created_at.desc())
        .limit(_LATEST_CONSIDERED)
    )
    by_deal: dict[str, list[str]] = defaultdict(list)
    for row in sorted(latest, key=lambda row: abs(row.mu - rating.mu)):
        if row.deal_key not in seen:
            by_deal[row.deal_key].append(row.code)
    if len(by_deal) < _FEWEST_DEALS_TO_DRAW:
        return []
    nearest = list(by_deal.values())[: max(_FEWEST_DEALS_TO_DRAW, len(by_deal) // 2)]
    return recordings_where(connection, recordings.c.code.in_(choice(nearest)[:most]))


def _deals_seen(connection: Connection, player_id: str) -> set[str]:
    """A race that is still under way has no results yet, but its recordings name its deal."""
    theirs, rival = members.c.player_id == player_id, members.alias()
    played = select(results.c.deal_key).join(members, RESULT_OF_MEMBER).where(theirs)
    raced = (
        select(recordings.c.deal_key)
        .join_from(members, rival, rival.c.table_code == members.c.table_code)
        .join(recordings, recordings.c.code == rival.c.recording)
        .where(theirs)
    )
    return set(connection.scalars(union(played, raced)))


def recordings_where(
    connection: Connection, condition: ColumnElement[bool], latest: int | None = None
) -> list[Recording]:
    rows: Sequence[Any] = connection.execute(
        select(recordings).where(condition).order_by(recordings.c.created_at.desc()).limit(latest)
    ).all()
    return [
        Recording(
            row.code,
            row.player_id,
            row.is_link,
            load_rules(orjson.loads(row.rules)),
            Deal.parse(row.cards),
            Script(**orjson.loads(row.script))._replace(assisted=row.assisted),
            row.score,
            row.score_ms,
            row.assisted,
            row.created_at,
            row.name,
        )
        for row in rows
    ]


def hand_over(connection: Connection, player_id: str, to: str | None) -> None:
    """To the account that a guest signed in to, or to nobody."""
    changes = {"player_id": to} if to else {"player_id": None, "name": ""}
    connection.execute(update(recordings).filter_by(player_id=player_id).values(changes))


def delete_some_recordings(connection: Connection, before: int) -> bool:
    """False once there is none for this node to delete."""
    old = (
        select(recordings.c.code)
        .where(recordings.c.created_at < before)
        .limit(ROWS_AT_ONCE)
        .with_for_update(skip_locked=True)
    )
    return connection.execute(delete(recordings).where(recordings.c.code.in_(old))).rowcount > 0


def recording_json(recording: Recording) -> Json:
    """Its deal is among the games."""
    return {
        "link": recording.code if recording.is_link else None,
        "name": recording.link_name if recording.is_link else None,
        "game": recording.rules.game,
        "created_at": recording.created_at,
        "score": recording.score,
        "moves": recording.script.moves,
        "times": recording.script.times,
    }
