"""Writes one moment of a database, which may be in use, to a SQLite file."""

import sqlite3
from pathlib import Path

from alembic.runtime.migration import MigrationContext
from sqlalchemy import Connection, delete, func, insert, inspect, select

from khufu.common.files import appearing_whole
from khufu.common.refusals import StorageError
from khufu.store.database import Database, storage_errors
from khufu.store.engines import engine_for_copy
from khufu.store.migrate import migrate
from khufu.store.schema import backups
from khufu.store.transfer import copy_rows, snapshot


def back_up(database: Database, file: Path, *, overwrite: bool = False, now: int | None = None) -> None:
    """Changes nothing in the database, not even an old schema. `file` appears whole or not at all.

    With `now` it holds its own date, so that a database restored from it knows of its last backup.
    """
    try:
        _check_destination(database, file, overwrite)
        with appearing_whole(file, overwrite) as partial, storage_errors():
            if database.url.get_backend_name() == "sqlite":
                snapshot(Path(database.name), partial)
            else:
                with database.transaction() as source:
                    _write_as_sqlite(source, partial)
            if now is not None:
                with engine_for_copy(partial).begin() as copy:
                    note_backup(copy, now)
    except (OSError, sqlite3.Error, StorageError) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error).rstrip(".")
        raise StorageError(f"Cannot back up {database.name} to {file}: {cause}.") from error


def _check_destination(database: Database, file: Path, overwrite: bool) -> None:
    if file.is_dir():
        raise StorageError("that is a folder. Name a file in it.")
    if file.resolve() in [Path(database.name + end).resolve() for end in ("", "-wal", "-shm")]:
        raise StorageError("that is the database itself.")
    if Path(f"{file}-wal").exists() and Path(f"{file}-wal").stat().st_size:
        # SQLite would apply that log to the new file, and ruin it.
        raise StorageError(f"{file.name}-wal shows that a database of that name is in use.")
    if file.exists() and not overwrite:
        raise StorageError("that file exists. Choose another name, or add --overwrite.")


def _write_as_sqlite(source: Connection, file: Path) -> None:
    source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
    # It holds up no writer, so it may wait for a slow disk.
    source.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    if not inspect(source).has_table("alembic_version"):
        raise StorageError("Khufu has stored nothing there.")
    with engine_for_copy(file).begin() as target:
        migrate(target)
        theirs, ours = (MigrationContext.configure(each).get_current_revision() for each in (source, target))
        if theirs != ours:
            raise StorageError(
                f"it has schema {theirs} and this release has {ours}. Use the release that serves it."
            )
        copy_rows(source, target)


def size_in_bytes(connection: Connection) -> int:
    if connection.dialect.name == "postgresql":
        return int(connection.scalar(select(func.pg_database_size(func.current_database()))) or 0)
    pages = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
    return int(connection.exec_driver_sql(pages).scalar_one())


def last_backup_at(connection: Connection) -> int | None:
    return max(connection.scalars(select(backups.c.made_at)), default=None)


def note_backup(connection: Connection, now: int) -> None:
    """A database that an older release serves is left as it is."""
    if inspect(connection).has_table(backups.name):
        connection.execute(delete(backups))
        connection.execute(insert(backups).values(made_at=now))
