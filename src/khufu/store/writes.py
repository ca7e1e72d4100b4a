"""Stores accepted commands: each one's log row, and the rows that follow from it."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, bindparam, delete, insert, update

from khufu.store import players
from khufu.store.database import Database, upsert
from khufu.store.schema import chat, members, results, tables
from khufu.tables import commands, events
from khufu.tables.chat import Line
from khufu.tables.clocks import due_at
from khufu.tables.decision import Decision
from khufu.tables.model import SOLO_MEMBER, Round, Table
from khufu.tables.results import is_settled, results_of

_ROWS_A_STATEMENT = 500
_SET_DUE = update(tables).where(tables.c.code == bindparam("table")).values(due_at=bindparam("due"))

_Insert = tuple[str, tuple[object, ...]]


class Accepted(NamedTuple):
    """A decided command, with what the log does not hold: who asked, and the chat."""

    code: str
    before: Table
    decision: Decision
    player_id: str | None
    lines: Sequence[Line]


async def append(database: Database, batch: Sequence[Accepted]) -> None:
    """One transaction. Raises `IntegrityError` if another node has taken one of the sequence numbers."""
    inserts = [
        _log_insert(batch[first : first + _ROWS_A_STATEMENT], database.marker)
        for first in range(0, len(batch), _ROWS_A_STATEMENT)
    ]
    eventful = [accepted for accepted in batch if not accepted.decision.routine]
    if eventful or len(inserts) > 1:
        await database.write(_write_all, inserts, eventful)
    else:
        await database.insert(*inserts[0])


def _write_all(connection: Connection, inserts: Sequence[_Insert], batch: Sequence[Accepted]) -> None:
    for statement, values in inserts:
        connection.exec_driver_sql(statement, values)
    lines = [{"table_code": item.code, **line._asdict()} for item in batch for line in item.lines]
    if lines:
        connection.execute(insert(chat), lines)
    due = {}
    for accepted in batch:
        _write_consequences(connection, accepted)
        if (due_after := due_at(accepted.decision.table)) != due_at(accepted.before):
            due[accepted.code] = due_after
    if due:
        connection.execute(_SET_DUE, [{"table": code, "due": at} for code, at in due.items()])


def _log_insert(batch: Sequence[Accepted], marker: str) -> _Insert:
    # One statement for all. `executemany` gives up the interpreter's lock for each row, and on a busy
    # server then waits milliseconds to get it back, which makes the next batch larger still.
    values: list[object] = []
    for accepted in batch:
        seq, at, actor, command_id, happened = accepted.decision.entry
        encoded = orjson.dumps(events.encode(happened)).decode()
        values += (accepted.code, seq, at, actor, command_id, events.FORMAT, encoded)
    rows = ", ".join([f"({', '.join([marker] * 7)})"] * len(batch))
    statement = f"INSERT INTO log (table_code, seq, at, actor, command_id, format, events) VALUES {rows}"
    return statement, tuple(values)


def _write_consequences(connection: Connection, accepted: Accepted) -> None:
    code, before, decision = accepted.code, accepted.before, accepted.decision
    after, action = decision.table, decision.command.action
    if before.seq == 0:
        row = {"code": code, "kind": after.kind, "snapshot_seq": after.seq, "created_at": decision.now}
        connection.execute(insert(tables), row)
    elif isinstance(decision.events[0], events.Snapshot):
        connection.execute(update(tables).where(tables.c.code == code).values(snapshot_seq=after.seq))
    if isinstance(action, commands.Join):
        _write_member(connection, accepted, decision.member.id, name=action.name)
        if accepted.player_id and not players.preferences(connection, accepted.player_id).get("nickname"):
            players.change_preferences(
                connection, accepted.player_id, {"nickname": action.name}, decision.now
            )
    elif after.kind == "solo" and any(isinstance(e, events.Shelved | events.Paused) for e in decision.events):
        round_ = decision.round
        _write_member(connection, accepted, SOLO_MEMBER, shelf=round_.shelf, current=not round_.set_aside)
    if after.round:
        _write_results(connection, accepted, after.round)


def _write_member(connection: Connection, accepted: Accepted, member: str, **values: object) -> None:
    now = accepted.decision.now
    if accepted.player_id:
        players.note_activity(connection, accepted.player_id, now)
        values["active_at"] = now
    # The owner is written once: signing in may since have moved the member to an account.
    new = {
        "table_code": accepted.code,
        "member": member,
        "player_id": accepted.player_id,
        "name": "",
        "current": False,
        "joined_seq": accepted.decision.table.seq,
        "active_at": now,
    }
    connection.execute(
        upsert(connection, members)
        .values(new | values)
        .on_conflict_do_update(index_elements=["table_code", "member"], set_=values)
    )


def _write_results(connection: Connection, accepted: Accepted, round_: Round) -> None:
    earlier = accepted.before.round
    was_settled = earlier is not None and earlier.number == round_.number and is_settled(earlier)
    if not was_settled and not is_settled(round_):
        return
    if earlier and was_settled:
        if is_settled(round_) and earlier.boards == round_.boards:
            return
        connection.execute(
            delete(results).where(results.c.table_code == accepted.code, results.c.round == round_.number)
        )
    stamp = {"table_code": accepted.code, "ended_at": accepted.decision.now}
    if rows := [result._asdict() | stamp for result in results_of(round_)]:
        connection.execute(insert(results), rows)
