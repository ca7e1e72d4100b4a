"""Levels, and tries at them and at runs: the row that sums each try up, and the records that it sets."""

from typing import Annotated, NotRequired

import orjson
from pydantic import Field
from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from khufu.coach.dealing import journey
from khufu.common import Json
from khufu.common.refusals import RefusalError
from khufu.engine import Message, Rules
from khufu.engine.runs import Level
from khufu.features.solo import records
from khufu.store import logs
from khufu.store.database import upsert
from khufu.store.schema import TRY_OF_MEMBER, daily_levels, members, puzzle_answers, tries
from khufu.tables.log import facts
from khufu.tables.log.device import boards_in
from khufu.tables.log.device_types import GoalView
from khufu.tables.model import SOLO_MEMBER, Round, Table, Terms
from khufu.tables.rules.decision import Decision
from khufu.tables.rules.puzzles import is_solved
from khufu.tables.rules.tries import Summary, not_the_levels, summary_of
from khufu.tables.view_types import House

_UNDER_WAY_LISTED = 200

LevelName = int | Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$")]
"""A number of the Journey, or the day of a daily level."""


class LevelView(TypedDict):
    """A daily level has its day as its `id`, and no chapter."""

    id: int | str
    chapter: NotRequired[int]
    game: str
    house: House
    deals: list[int]
    allowance: int
    goal: GoalView
    par: int
    proof: list[list[str]]


def keep_summary(connection: Connection, code: str, round_: Round) -> None:
    row = summary_of(round_)._asdict()
    connection.execute(
        upsert(connection, tries)
        .values(row | {"table_code": code})
        .on_conflict_do_update(index_elements=["table_code"], set_=row)
    )


def keep_records(connection: Connection, code: str, before: Table, decision: Decision) -> None:
    """If this decision ended the try or showed a solution. Its entry must be in the log already."""
    round_ = decision.round
    assert round_.run
    level = round_.run.terms.level
    if level is not None and isinstance(decision.facts[-1], facts.SolutionSeen):
        records.keep_solution(connection, _owner(connection, code), level, decision.now)
    if not before.in_play or decision.table.in_play:
        return
    summary, tally = summary_of(round_), round_.run.state_on(round_.boards[SOLO_MEMBER]).tally
    if not (summary.points if level is None else summary.stars):
        return
    boards = boards_in(fact for entry in logs.entries(connection, code, 1) for fact in entry.facts)
    finish = records.Finish(
        _owner(connection, code), [moves for _, moves in boards], summary.assisted, decision.now
    )
    if level is None:
        records.keep_run(connection, finish, round_.rules, [deal for deal, _ in boards], tally)
    else:
        records.keep_level(connection, finish, level, summary.stars)


def keep_answer(connection: Connection, code: str, decision: Decision) -> None:
    """Of a puzzle. The first stands, whatever is undone or solved afterwards."""
    round_ = decision.round
    if round_.puzzle and (solved := is_solved(round_)) is not None:
        row = {"table_code": code, "puzzle": round_.puzzle.id, "solved": solved, "at": decision.now}
        connection.execute(upsert(connection, puzzle_answers).values(row).on_conflict_do_nothing())


def under_way(connection: Connection, player_id: str, key: str | None = None) -> list[str]:
    """The codes of those that are neither over nor set aside, the latest played first."""
    query = (
        select(tries.c.table_code)
        .join_from(members, tries, TRY_OF_MEMBER)
        .where(members.c.player_id == player_id, members.c.current, tries.c.outcome == "playing")
        .order_by(tries.c.ended_at.desc(), tries.c.table_code)
        .limit(_UNDER_WAY_LISTED)
    )
    return list(connection.scalars(query.where(members.c.shelf == key) if key else query))


def summaries(connection: Connection, player_id: str) -> dict[str, Summary]:
    """By their codes."""
    rows = connection.execute(
        select(*tries.c["table_code", *Summary._fields])
        .join_from(members, tries, TRY_OF_MEMBER)
        .where(members.c.player_id == player_id)
    )
    return {code: Summary(*fields) for code, *fields in rows}


def _owner(connection: Connection, code: str) -> str:
    """Signing in may have moved the try to an account since its command was sent."""
    return str(connection.execute(select(members.c.player_id).filter_by(table_code=code)).scalar_one())


def find_level(connection: Connection, name: int | str) -> Level | None:
    if isinstance(name, int):
        return journey.level(name)
    stored = stored_daily_level(connection, name)
    return Level.from_json(stored) if stored else None


def terms_for(connection: Connection, name: int | str | None, rules: Rules) -> Terms:
    """Of a try under these rules at this level, or without one at a run for points."""
    if name is None:
        return Terms()
    level = required_level(connection, name)
    if rules != level.rules:
        raise not_the_levels()
    numbers = tuple(deal.number for deal in level.deals if deal.number)
    return Terms(name, numbers, level.allowance, level.goal, level.par)


def required_level(connection: Connection, name: int | str) -> Level:
    if level := find_level(connection, name):
        return level
    raise RefusalError("not_found", Message("There is no such level."))


def stored_daily_level(connection: Connection, day: str) -> Json | None:
    level = connection.scalar(select(daily_levels.c.level).filter_by(day=day))
    return orjson.loads(level) if level else None
