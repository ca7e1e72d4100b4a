"""How a group of players did at the featured deals, read at once."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, func, select

from khufu.features.daily.calendar import featured_game
from khufu.features.daily.queries import FIRST_COUNTS, UNFINISHED
from khufu.store.acts import players_under, standing
from khufu.store.schema import RESULT_OF_MEMBER, acts, members, results, tables
from khufu.tables.standings import FASTEST_MS_A_CARD


class FirstAttempt(NamedTuple):
    """`mark` is its score and when that was reached, if the leaderboard counts it. It may be in play."""

    code: str
    finished: bool
    mark: tuple[int, int] | None


def featured_attempts(
    connection: Connection, player_ids: Collection[str], days: Iterable[date], now: int
) -> defaultdict[str, dict[str, FirstAttempt]]:
    """By player, and then by day."""
    day_of_key = {f"{featured_game(day)}/{day}": str(day) for day in days}
    removed = set(connection.scalars(select(acts.c.table_code).where(standing("remove_result"))))
    banned = set(connection.scalars(players_under(now, "ban")))
    theirs = members.c.shelf.in_(day_of_key), members.c.player_id.in_(player_ids)
    later = _later_attempts(connection, theirs)
    rows = connection.execute(
        select(*members.c["player_id", "shelf", "table_code"])
        .add_columns(*results.c["ranked", "outcome", "score", "score_ms", "moves"])
        .outerjoin_from(members, results, RESULT_OF_MEMBER)
        .where(*theirs)
    )
    found: defaultdict[str, dict[str, FirstAttempt]] = defaultdict(dict)
    for player_id, key, code, ranked, outcome, score, ms, moves in rows.all():
        if code not in later:
            is_fair = ranked and moves and ms >= FASTEST_MS_A_CARD * score
            mark = (score, ms) if is_fair and code not in removed and player_id not in banned else None
            found[player_id][day_of_key[key]] = FirstAttempt(code, outcome not in UNFINISHED, mark)
    return found


def _later_attempts(connection: Connection, theirs: Iterable[ColumnElement[bool]]) -> set[str]:
    """Only the few deals that someone played twice are put in order. The index alone finds them."""
    key = members.c["shelf", "player_id"]
    repeated = select(*key).where(*theirs).group_by(*key).having(func.count() > 1).subquery()
    rows = connection.execute(
        select(members.c.shelf, members.c.player_id, members.c.table_code)
        .join_from(repeated, members, and_(*(column == repeated.c[column.name] for column in key)))
        .join(tables, tables.c.code == members.c.table_code)
        .order_by(*FIRST_COUNTS)
    )
    first: dict[tuple[str, str], str] = {}
    return {code for deal, player_id, code in rows if first.setdefault((deal, player_id), code) != code}
