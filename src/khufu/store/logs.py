"""Reads tables back: their logs, their members and their chat."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, bindparam, func, select

from khufu.common.refusals import StorageError
from khufu.store.acts import standing
from khufu.store.packs import MOST_ROWS, Row, unpack
from khufu.store.players import maker_name
from khufu.store.schema import acts, chat, log, log_packs, members, recordings, results, tables
from khufu.tables.chat import Line
from khufu.tables.kinds import kind_of
from khufu.tables.log import facts
from khufu.tables.log.apply import apply, replay
from khufu.tables.log.facts import Entry
from khufu.tables.model import Table

CHAT_HISTORY = 100
_ANY_LENGTH = 2**30
REMEMBERED_COMMANDS = 256
"""How many commands from before the round began are still known, should a client send one again."""

# Building a statement costs more than running these.
_HEAD = select(tables.c.instance, tables.c.snapshot_seq).where(tables.c.code == bindparam("code"))
_ROWS = (
    select(*log.c[Row._fields])
    .where(log.c.table_code == bindparam("code"), log.c.seq.between(bindparam("first"), bindparam("last")))
    .order_by(log.c.seq)
)
_ROWS_BY = _ROWS.where(log.c.actor == bindparam("actor"))
_PACKS = (
    select(log_packs.c.entries, log_packs.c.last_seq)
    .where(log_packs.c.table_code == bindparam("code"))
    .where(log_packs.c.last_seq.between(bindparam("first"), bindparam("last")))
    .order_by(log_packs.c.last_seq)
)
_PEOPLE = (
    select(*members.c["member", "player_id", "name"], *recordings.c["player_id", "is_link", "name"])
    .outerjoin_from(members, recordings, recordings.c.code == members.c.recording)
    .where(members.c.table_code == bindparam("code"))
    .order_by(members.c.joined_seq)
)
_HIDDEN = select(acts.c.line_id).where(acts.c.table_code == bindparam("code"), standing("hide"))
_CHAT = (
    select(chat)
    .where(chat.c.table_code == bindparam("code"), chat.c.id.not_in(_HIDDEN))
    .order_by(chat.c.id.desc())
    .limit(CHAT_HISTORY)
)


class Person(NamedTuple):
    """Who is behind a member's id. A recording has no player, and the name is that of its maker."""

    member: str
    player_id: str | None
    name: str
    maker_id: str | None = None


class Head(NamedTuple):
    instance: int | None
    snapshot_seq: int


class Loaded(NamedTuple):
    table: Table
    people: list[Person]
    recent: list[Entry]

    def is_only_for(self, player_id: str) -> bool:
        """Whether it is this player's game alone."""
        return kind_of(self.table).alone and [person.player_id for person in self.people] == [player_id]


class News(NamedTuple):
    entries: list[Entry]
    people: list[Person]
    chat: list[Line]


def entries(
    connection: Connection, code: str, first_seq: int, limit: int | None = None, actor: str | None = None
) -> list[Entry]:
    """From `first_seq` on, whether they are packed or not. `actor` picks one member's out of the `limit`."""
    first = max(first_seq, 1)
    last = first + (_ANY_LENGTH if limit is None else limit) - 1
    asked = {"code": code, "first": first, "last": last, "actor": actor}
    # The rows come first, so that none is missed if another node packs it between the two queries.
    rows = [Row._make(row) for row in connection.execute(_ROWS_BY if actor else _ROWS, asked).all()]
    if rows and rows[0].seq == first:
        return _decoded(rows)
    end = rows[0].seq - 1 if rows else last
    packs = connection.execute(_PACKS, asked | {"last": end + MOST_ROWS}).all()
    packed = (row for pack in packs for row in unpack(*pack))
    return _decoded([row for row in packed if first <= row.seq <= end and actor in (None, row.actor)] + rows)


def whole_logs(connection: Connection, codes: Sequence[str]) -> dict[str, list[Entry]]:
    """What `entries` would give for each, in two queries for them all."""
    found: dict[str, dict[int, Row]] = defaultdict(dict)
    rows = select(log.c.table_code, *log.c[Row._fields]).where(log.c.table_code.in_(codes))
    for code, seq, *rest in connection.execute(rows).all():
        found[code][seq] = Row(seq, *rest)
    packs = select(*log_packs.c["table_code", "entries", "last_seq"]).where(log_packs.c.table_code.in_(codes))
    for code, packed, last_seq in connection.execute(packs).all():
        found[code] |= {row.seq: row for row in unpack(packed, last_seq)}
    return {code: _decoded(sorted(found[code].values())) for code in codes}


def _decoded(rows: Sequence[Row]) -> list[Entry]:
    if any(row.format > facts.FORMAT for row in rows):
        raise StorageError("a newer release of Khufu has written to this table.")
    return [
        Entry(row.seq, row.at, row.actor, row.command_id, facts.decode(orjson.loads(row.events)))
        for row in rows
    ]


def head(connection: Connection, code: str) -> Head | None:
    row = connection.execute(_HEAD, {"code": code}).first()
    return Head(*row) if row else None


def load(connection: Connection, code: str, limit: int | None = None) -> Loaded | None:
    """With a `limit` on the entries read, `load_more` must do the rest."""
    if (found := head(connection, code)) is None:
        return None
    recent = entries(connection, code, found.snapshot_seq - REMEMBERED_COMMANDS, limit)
    table = replay(entry for entry in recent if entry.seq >= found.snapshot_seq)
    return Loaded(table, people(connection, code), recent)


def load_more(connection: Connection, code: str, loaded: Loaded, limit: int) -> Loaded:
    more = entries(connection, code, loaded.table.seq + 1, limit)
    return Loaded(reduce(apply, more, loaded.table), people(connection, code), loaded.recent + more)


def whole_log(connection: Connection, code: str, loaded: Loaded) -> list[Entry]:
    """With the entries from before those that were loaded, which are read but not replayed."""
    earlier = loaded.recent[0].seq - 1 if loaded.recent else 0
    return entries(connection, code, 1, limit=earlier) + loaded.recent if earlier else loaded.recent


def load_round(connection: Connection, code: str, number: int) -> Loaded | None:
    """The table as it was when a round ended, or as it is if that round is the latest."""
    loaded = load(connection, code)
    if loaded is None or loaded.table.round is None:
        return None
    if loaded.table.round.number == number:
        return loaded
    if loaded.table.round.run:
        left = _board_left(whole_log(connection, code, loaded), number)
        return loaded._replace(table=left) if left else None
    first_seq = connection.scalar(
        select(results.c.first_seq).where(results.c.table_code == code, results.c.round == number).limit(1)
    )
    if first_seq is None:
        return None
    table = Table()
    while not table.round or table.in_play:
        for entry in entries(connection, code, table.seq + 1 if table.seq else first_seq, limit=500):
            table = apply(table, entry)
            if not table.in_play:
                break
    return loaded._replace(table=table)


def _board_left(whole: Sequence[Entry], number: int) -> Table | None:
    """A try's table just before the board after this one was dealt, which ended this one's round."""
    starts = [at for at, entry in enumerate(whole) if isinstance(entry.facts[0], facts.Snapshot)]
    if number >= len(starts):
        return None
    table = replay(whole[starts[number - 1] : starts[number]])
    return table._replace(round=table.round and table.round._replace(phase="ended"))


def news(connection: Connection, code: str, after_seq: int) -> News:
    """The entries after one, with the members and the chat as they are now."""
    found = entries(connection, code, after_seq + 1)
    return News(found, people(connection, code), chat_history(connection, code))


def people(connection: Connection, code: str) -> list[Person]:
    """In the order in which they took their names."""
    return [
        Person(member, player_id, name or maker_name(connection, maker_id, is_link, link_name), maker_id)
        for member, player_id, name, maker_id, is_link, link_name in connection.execute(
            _PEOPLE, {"code": code}
        ).all()
    ]


def chat_history(connection: Connection, code: str) -> list[Line]:
    rows = connection.execute(_CHAT, {"code": code}).all()
    return [
        Line(
            row.id,
            row.at,
            row.kind,
            row.member,
            row.text,
            row.message_key,
            orjson.loads(row.message_values or "{}"),
        )
        for row in reversed(rows)
    ]


def overdue(connection: Connection, now: int) -> list[str]:
    """The tables whose bot or clock should have acted by now."""
    return list(connection.scalars(select(tables.c.code).where(tables.c.due_at <= now).limit(500)))


def latest_seqs(connection: Connection, codes: Sequence[str]) -> dict[str, int]:
    latest = select(func.max(log.c.seq)).where(log.c.table_code == tables.c.code).scalar_subquery()
    return dict(connection.execute(select(tables.c.code, latest).where(tables.c.code.in_(codes))).all())


def kind_of_table(connection: Connection, code: str) -> str | None:
    kind: str | None = connection.scalar(select(tables.c.kind).where(tables.c.code == code))
    return kind
