"""Loads a SQLite file, a backup or a whole installation, into an empty database of either kind."""

import sqlite3
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, insert, inspect, literal, select

from khufu.common.refusals import StorageError
from khufu.store.database import Database
from khufu.store.migrate import migrate
from khufu.store.schema import metadata

_ROWS_AT_ONCE = 2_000


def restore(file: Path, target: Database) -> int:
    """Returns the number of rows. All of them arrive or none does, and `file` is only read."""
    try:
        with tempfile.TemporaryDirectory() as folder:
            # A file from an older release needs upgrading, and that is done to a copy.
            copy = Path(folder, "khufu.db")
            snapshot(file, copy)
            with closing(Database(f"sqlite:///{copy}")) as source, source.transaction() as reading:
                migrate(reading)
                return _fill(target, reading)
    except (OSError, sqlite3.Error, StorageError) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error).rstrip(".")
        raise StorageError(f"Cannot restore {file} into {target.name}: {cause}.") from error


def snapshot(source: Path, copy: Path) -> None:
    """Copy a SQLite database as it is at one moment, with its write-ahead log and without deleted data."""
    if not source.is_file():
        raise StorageError(f"there is no file {source}.")
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchall():
            raise StorageError(f"{source.name} is not a database of Khufu's.")
        connection.execute("VACUUM INTO ?", [str(copy)])


def copy_rows(source: Connection, target: Connection) -> int:
    """Every row of every table, a few at a time."""
    copied = 0
    for table in metadata.sorted_tables:
        with source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)) as found:
            for rows in found.partitions():
                if target.dialect.name == "postgresql":
                    _copy_in(target, table, rows)
                else:
                    target.execute(insert(table), [row._asdict() for row in rows])
                copied += len(rows)
    return copied


def _fill(target: Database, source: Connection) -> int:
    if target.url.get_backend_name() == "sqlite":
        Path(target.name).parent.mkdir(parents=True, exist_ok=True)
    with target.transaction() as connection:
        _check_empty(connection)
        migrate(connection)
        return copy_rows(source, connection)


def _check_empty(connection: Connection) -> None:
    for table in metadata.sorted_tables:
        if not inspect(connection).has_table(table.name):
            continue
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql(f'LOCK TABLE "{table.name}" IN EXCLUSIVE MODE')
        if connection.scalar(select(literal(1)).select_from(table).limit(1)):
            raise StorageError("that database is not empty. Point KHUFU_DATABASE_URL at a new one.")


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
