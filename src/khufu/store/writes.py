"""Stores accepted commands: each one's log row, and the rows that follow from it."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, bindparam, case, delete, func, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError

from khufu.store import packing, players
from khufu.store.database import upsert
from khufu.store.schema import chat, log, log_packs, members, results, tables
from khufu.tables import commands
from khufu.tables.chat import Line
from khufu.tables.kinds import kind_of
from khufu.tables.log import facts
from khufu.tables.model import SOLO_MEMBER, Round, Table
from khufu.tables.results import has_results, results_of
from khufu.tables.rules.decision import Decision

# Nodes race for a number all the time. A broken key would abort the driver's pipeline, and both it and
# PostgreSQL would log each lost race.
_ADD_TO_LOG = {
    name: dialect.insert(log).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    for name, dialect in (("sqlite", sqlite), ("postgresql", postgresql))
}
_PACKED_UP_TO = (
    select(log_packs.c.table_code, func.max(log_packs.c.last_seq))
    .where(log_packs.c.table_code.in_(bindparam("codes", expanding=True)))
    .group_by(log_packs.c.table_code)
)


class Accepted(NamedTuple):
    """A decided command, with what the log does not hold: who asked, and the chat."""

    code: str
    before: Table
    decision: Decision
    player_id: str | None
    lines: Sequence[Line]


def append(connection: Connection, batch: Sequence[Accepted]) -> None:
    """Raises `IntegrityError` if another node has taken one of the sequence numbers."""
    rows = [_log_row(accepted) for accepted in batch]
    if connection.execute(_ADD_TO_LOG[connection.dialect.name], rows).rowcount != len(rows):
        raise IntegrityError(None, None, ValueError("the log has an entry with this number"))
    _refuse_packed_numbers(connection, batch)
    for accepted in batch:
        _write_consequences(connection, accepted)
    for code in dict.fromkeys(accepted.code for accepted in batch if _is_at_rest(accepted.decision.table)):
        packing.pack_later(connection, code)


def _refuse_packed_numbers(connection: Connection, batch: Sequence[Accepted]) -> None:
    """The log's key no longer guards them. Asking after the insert also sees a pack that it waited for."""
    first_seqs = {accepted.code: accepted.decision.table.seq for accepted in reversed(batch)}
    for code, last_seq in connection.execute(_PACKED_UP_TO, {"codes": list(first_seqs)}).all():
        if last_seq >= first_seqs[code]:
            raise IntegrityError(None, None, ValueError("a pack holds an entry with this number"))


def _is_at_rest(table: Table) -> bool:
    return table.round is not None and (table.round.phase == "ended" or table.round.set_aside)


def _log_row(accepted: Accepted) -> dict[str, object]:
    row = accepted.decision.entry._asdict()
    encoded = orjson.dumps(facts.encode(row.pop("facts"))).decode()
    return row | {"table_code": accepted.code, "format": facts.FORMAT, "events": encoded}


def _chat_row(code: str, line: Line) -> dict[str, object]:
    row = line._asdict() | {"table_code": code}
    key, values = row.pop("key"), row.pop("values")
    return row | {"message_key": key, "message_values": key and orjson.dumps(values).decode()}


def _write_consequences(connection: Connection, accepted: Accepted) -> None:
    code, before, decision = accepted.code, accepted.before, accepted.decision
    after, action = decision.table, decision.command.action
    if before.seq == 0:
        row = {"code": code, "kind": after.kind, "snapshot_seq": after.seq, "created_at": decision.now}
        connection.execute(insert(tables), row | {"instance": secrets.randbits(31)})
    elif isinstance(decision.facts[0], facts.Snapshot):
        connection.execute(update(tables).where(tables.c.code == code).values(snapshot_seq=after.seq))
    if (due := kind_of(after).due_at(after)) != kind_of(after).due_at(before):
        connection.execute(update(tables).where(tables.c.code == code).values(due_at=due))
    if accepted.lines:
        connection.execute(insert(chat), [_chat_row(code, line) for line in accepted.lines])
    if isinstance(action, commands.Join):
        _write_member(connection, accepted, decision.member.id, name=action.name)
        player_id = accepted.player_id
        if action.name and player_id and not players.preferences(connection, player_id).get("nickname"):
            players.change_preferences(connection, player_id, {"nickname": action.name}, decision.now)
    elif isinstance(action, commands.Rename):
        _write_member(connection, accepted._replace(player_id=None), action.member, name=action.name)
    elif isinstance(action, commands.LineUp):
        for member, _, _, source in action.rivals:
            if source:
                _write_member(connection, accepted, member, recording=source.code)
    elif any(isinstance(fact, facts.SetAside | facts.Paused) for fact in decision.facts):
        round_ = decision.round
        _write_member(connection, accepted, SOLO_MEMBER, shelf=round_.current_key, current=round_.is_current)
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
    changes = dict(values)
    if "name" in values:
        # Namesakes are numbered in this order, so a new name must not take another's label.
        same_name = members.c.name == values["name"]
        changes["joined_seq"] = case((same_name, members.c.joined_seq), else_=new["joined_seq"])
    connection.execute(
        upsert(connection, members)
        .values(new | values)
        .on_conflict_do_update(index_elements=["table_code", "member"], set_=changes)
    )


def _write_results(connection: Connection, accepted: Accepted, round_: Round) -> None:
    earlier = accepted.before.round
    had_results = earlier is not None and earlier.number == round_.number and has_results(earlier)
    if not had_results and not has_results(round_):
        return
    if earlier and had_results:
        if earlier is round_ or results_of(earlier) == results_of(round_):
            return
        connection.execute(
            delete(results).where(results.c.table_code == accepted.code, results.c.round == round_.number)
        )
    stamp = {"table_code": accepted.code, "ended_at": accepted.decision.now}
    if rows := [vars(result) | stamp for result in results_of(round_)]:
        connection.execute(insert(results), rows)
