"""Moves the entries of ended rounds from `log` into `log_packs`, where they take a tenth of the room.

Each step is a transaction, and `logs_to_pack` says what is left, so the work may stop anywhere. A log's last
entry is never packed: it tells how long the log is and when it was last written.
"""

import logging

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from khufu.store.database import upsert
from khufu.store.packs import MOST_ROWS, Row, pack
from khufu.store.schema import log, log_packs, logs_to_pack

_LOGS_A_STEP = 20
_WORTH_PACKING = 500
"""Characters of facts. A pack of fewer would save nothing."""

_CLAIM = select(logs_to_pack.c.table_code).limit(_LOGS_A_STEP).with_for_update(skip_locked=True)
# The lock keeps a log that another node is deleting from coming back as a pack.
_OLDEST = (
    select(*log.c[Row._fields])
    .where(log.c.table_code == bindparam("code"))
    .order_by(log.c.seq)
    .limit(MOST_ROWS + 1)
    .with_for_update()
)
_ADD_PACK = insert(log_packs)
_DROP_ROWS = delete(log).where(
    log.c.table_code == bindparam("code"), log.c.seq.between(bindparam("first"), bindparam("last"))
)
_DONE = delete(logs_to_pack).where(logs_to_pack.c.table_code == bindparam("code"))

_log = logging.getLogger("khufu")


def pack_later(connection: Connection, code: str) -> None:
    row = {"table_code": code}
    # An update waits for a node that is packing this log, and has not seen these entries.
    connection.execute(
        upsert(connection, logs_to_pack).on_conflict_do_update(index_elements=["table_code"], set_=row), row
    )


def waiting(connection: Connection) -> int:
    """How many logs."""
    return connection.execute(select(func.count()).select_from(logs_to_pack)).scalar_one()


def pack_some(connection: Connection) -> int | None:
    """Gives the number of logs that this step has finished, or None if this node found nothing to do."""
    codes, finished, entries = connection.scalars(_CLAIM).all(), 0, 0
    for code in codes:
        rows = [Row._make(row) for row in connection.execute(_OLDEST, {"code": code}).all()[:-1]]
        if not _store(connection, code, rows) or len(rows) < MOST_ROWS:
            connection.execute(_DONE, {"code": code})
            finished += 1
        if (entries := entries + len(rows)) >= MOST_ROWS:
            break
    return finished if codes else None


def _store(connection: Connection, code: str, rows: list[Row]) -> bool:
    if sum(len(row.events) for row in rows) < _WORTH_PACKING:
        return False
    if (packed := pack(rows)) is None:
        _log.warning("A log has entries that cannot be packed, and stays as it is.")
        return False
    connection.execute(_ADD_PACK, {"table_code": code, "last_seq": rows[-1].seq, "entries": packed})
    connection.execute(_DROP_ROWS, {"code": code, "first": rows[0].seq, "last": rows[-1].seq})
    return True
