"""Loads a SQLite file, a backup or a whole installation, into an empty database of either kind."""

import os
import sqlite3
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, func, insert, inspect, literal, select

from khufu.common.files import appearing_whole
from khufu.common.progress import Progress
from khufu.common.refusals import StorageError
from khufu.store.database import Database, storage_errors
from khufu.store.engines import engine_for_copy
from khufu.store.migrate import migrate
from khufu.store.schema import metadata

_ROWS_AT_ONCE = 2_000
_STEPS_BETWEEN_LOOKS = 500
_CACHE_KB = 128 * 1024
_BYTES_IN_USE = (
    "SELECT (page_count - freelist_count) * page_size"
    " FROM pragma_page_count(), pragma_freelist_count(), pragma_page_size()"
)


class _DamagedError(Exception):
    """SQLite finds fault with a file, though all of its rows may still be there."""


def restore(file: Path, target: Database) -> int:
    """Returns the number of rows. All of them arrive or none does, and `file` is only read."""
    try:
        if target.url.get_backend_name() == "sqlite":
            Path(target.name).parent.mkdir(parents=True, exist_ok=True)
            if not any(os.path.lexists(target.name + end) for end in ("", "-wal", "-journal")):
                with suppress(_DamagedError):
                    return _restore_as_file(file, Path(target.name))
        return _restore_by_rows(file, target)
    except (OSError, sqlite3.Error, StorageError) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error).rstrip(".")
        raise StorageError(f"Cannot restore {file} into {target.name}: {cause}.") from error


def _restore_as_file(file: Path, target: Path) -> int:
    """The copy becomes the database, which is many times quicker than writing each row again."""
    with appearing_whole(target, overwrite=False) as copy:
        snapshot(file, copy)
        with storage_errors(), engine_for_copy(copy).begin() as connection:
            connection.exec_driver_sql(f"PRAGMA cache_size = -{_CACHE_KB}")
            migrate(connection)
            counts = _counts(connection)
            progress, checked = Progress("Checking rows", sum(counts.values())), 0
            for table, count in counts.items():
                if connection.exec_driver_sql(f'PRAGMA integrity_check("{table.name}")').scalar() != "ok":
                    raise _DamagedError
                progress.reach(checked := checked + count)
            progress.finish()
    return checked


def _restore_by_rows(file: Path, target: Database) -> int:
    with tempfile.TemporaryDirectory() as folder:
        # A file from an older release needs upgrading, and that is done to a copy.
        copy = Path(folder, "khufu.db")
        snapshot(file, copy)
        with closing(Database(f"sqlite:///{copy}")) as source, source.transaction() as reading:
            migrate(reading)
            with target.transaction() as connection:
                if connection.dialect.name == "postgresql":
                    # It has to wait while the file is read.
                    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
                _check_empty(connection)
                migrate(connection)
                return copy_rows(reading, connection)


def snapshot(source: Path, copy: Path) -> None:
    """Copy a SQLite database as it is at one moment, with its write-ahead log and without deleted data."""
    if not source.is_file():
        raise StorageError(f"there is no file {source}.")
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchall():
            raise StorageError(f"{source.name} is not a database of Khufu's.")
        (size,) = connection.execute(_BYTES_IN_USE).fetchone()
        progress = Progress(f"Copying {source.name}", size)
        connection.set_progress_handler(lambda: progress.reach(_size_of(copy)), _STEPS_BETWEEN_LOOKS)
        try:
            connection.execute("VACUUM INTO ?", [str(copy)])
        except sqlite3.OperationalError as error:
            # The driver makes this of a Ctrl-C that reaches the handler.
            if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
                raise KeyboardInterrupt from None
            raise
        progress.finish()


def _size_of(file: Path) -> int:
    with suppress(OSError):
        return file.stat().st_size
    return 0


def copy_rows(source: Connection, target: Connection) -> int:
    """Every row of every table, a few at a time."""
    progress = Progress("Copying rows", sum(_counts(source).values()))
    write, copied = _copy_in if target.dialect.name == "postgresql" else _insert, 0
    for table in metadata.sorted_tables:
        with source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)) as found:
            for rows in found.partitions():
                write(target, table, rows)
                progress.reach(copied := copied + len(rows))
    progress.finish()
    return copied


def _counts(connection: Connection) -> dict[Table, int]:
    return {
        table: connection.execute(select(func.count()).select_from(table)).scalar_one()
        for table in metadata.sorted_tables
    }


def _check_empty(connection: Connection) -> None:
    for table in metadata.sorted_tables:
        if not inspect(connection).has_table(table.name):
            continue
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql(f'LOCK TABLE "{table.name}" IN EXCLUSIVE MODE')
        if connection.scalar(select(literal(1)).select_from(table).limit(1)):
            raise StorageError("that database is not empty. Point KHUFU_DATABASE_URL at a new one.")


def _insert(target: Connection, table: Table, rows: Iterable[Sequence[Any]]) -> None:
    """Straight to SQLite's driver: SQLAlchemy would spend several times as long on each row as it does."""
    target.exec_driver_sql(str(insert(table).compile(target)), list(map(tuple, rows)))


def _copy_in(target: Connection, table: Table, rows: Iterable[Sequence[Any]]) -> None:
    """PostgreSQL takes rows through COPY many times faster than through INSERT."""
    driver: Any = target.connection.driver_connection
    columns = ", ".join(f'"{column.name}"' for column in table.columns)
    try:
        with driver.cursor() as cursor, cursor.copy(f'COPY "{table.name}" ({columns}) FROM STDIN') as copy:
            for row in rows:
                copy.write_row(row)
    except driver.Error as error:
        raise StorageError(f"{str(error).splitlines()[0]} (in {table.name}).") from error
