"""Tries at levels and runs: the row that sums each up, and the records that it sets."""

from sqlalchemy import Connection, select

from khufu.store import logs, runs
from khufu.store.database import upsert
from khufu.store.schema import TRY_OF_MEMBER, members, tries
from khufu.tables import events
from khufu.tables.action_logs import boards_in
from khufu.tables.decision import Decision
from khufu.tables.model import SOLO_MEMBER, Round, Table
from khufu.tables.tries import Summary, summary_of

_UNDER_WAY_LISTED = 200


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
    if level is not None and isinstance(decision.events[-1], events.SolutionSeen):
        runs.keep_solution(connection, _owner(connection, code), level, decision.now)
    if not before.in_play or decision.table.in_play:
        return
    summary, tally = summary_of(round_), round_.run.state_on(round_.boards[SOLO_MEMBER]).tally
    if not (summary.points if level is None else summary.stars):
        return
    boards = boards_in(event for entry in logs.entries(connection, code, 1) for event in entry.events)
    finish = runs.Finish(
        _owner(connection, code), [moves for _, moves in boards], summary.assisted, decision.now
    )
    if level is None:
        runs.keep_run(connection, finish, round_.rules, [deal for deal, _ in boards], tally)
    else:
        runs.keep_level(connection, finish, level, summary.stars)


def under_way(connection: Connection, player_id: str, shelf: str | None = None) -> list[str]:
    """The codes of those that are neither over nor set aside, the latest played first."""
    query = (
        select(tries.c.table_code)
        .join_from(members, tries, TRY_OF_MEMBER)
        .where(members.c.player_id == player_id, members.c.current, tries.c.outcome == "playing")
        .order_by(tries.c.ended_at.desc(), tries.c.table_code)
        .limit(_UNDER_WAY_LISTED)
    )
    return list(connection.scalars(query.where(members.c.shelf == shelf) if shelf else query))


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
