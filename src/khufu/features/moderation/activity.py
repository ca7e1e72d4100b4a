"""Each day's play in figures. They name nobody, so they outlast those who are deleted."""

from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from khufu.common.days import DAY
from khufu.store.database import upsert
from khufu.store.schema import RESULT_OF_MEMBER, activity, members, results


class Day(NamedTuple):
    """`day` counts days since 1970, in UTC. A game is one person's board with a move on it."""

    day: int
    players: int = 0
    returning_players: int = 0
    games: int = 0
    races: int = 0
    counted_at: int = 0


def count(connection: Connection, day: int, now: int) -> Day:
    """From the results, which takes too long for a page."""
    played = (
        select(members.c.player_id, *results.c["table_code", "round", "mode"])
        .join_from(results, members, RESULT_OF_MEMBER)
        .where(results.c.ended_at.between(day * DAY, (day + 1) * DAY - 1), results.c.moves > 0)
        .where(members.c.recording.is_(None))
        .cte()
    )
    people = select(played.c.player_id).where(played.c.player_id.is_not(None)).distinct().subquery()
    came_before = exists().where(members.c.player_id == people.c.player_id, members.c.active_at < day * DAY)
    races = select(*played.c["table_code", "round"]).where(played.c.mode == "race").distinct().subquery()
    counted = people, select(people).where(came_before).subquery(), played, races
    figures = connection.execute(
        select(*(select(func.count()).select_from(each).scalar_subquery() for each in counted))
    )
    return Day._make((day, *figures.one(), now))


def keep(connection: Connection, day: Day) -> None:
    row = day._asdict()
    connection.execute(
        upsert(connection, activity).values(row).on_conflict_do_update(index_elements=["day"], set_=row)
    )


def days(connection: Connection, first: int, last: int) -> list[Day]:
    """One for each day, with zeros for any that has not been counted."""
    rows = connection.execute(select(activity).where(activity.c.day.between(first, last)))
    counted = {row.day: Day(*row) for row in rows}
    return [counted.get(day, Day(day)) for day in range(first, last + 1)]
