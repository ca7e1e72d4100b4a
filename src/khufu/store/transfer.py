"""Loads a SQLite file, a backup or a whole installation, into an empty database of either kind."""

import sqlite3
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, func, insert, inspect, literal, select

from khufu.common.progress import Progress
from khufu.common.refusals import StorageError
from khufu.store.database import Database
from khufu.store.migrate import migrate
from khufu.store.schema import metadata

_ROWS_AT_ONCE = 2_000
_STEPS_BETWEEN_LOOKS = 500
_CACHE_KB = 128 * 1024
_BYTES_IN_USE = (
    "SELECT (page_count - freelist_count) * page_size"
    " FROM pragma_page_count(), pragma_freelist_count(), pragma_page_size()"
)


def restore(file: Path, target: Database) -> int:
    """Returns the number of rows. All of them arrive or none does, and `file` is only read.

    It closes `target`, which may have the temporary copy open.
    """
    try:
        with tempfile.TemporaryDirectory() as folder, closing(target):
            # A file from an older release needs upgrading, and that is done to a copy.
            copy = Path(folder, "khufu.db")
            snapshot(file, copy)
            with closing(Database(f"sqlite:///{copy}")) as source:
                with source.transaction() as upgrading:
                    migrate(upgrading)
                return _fill(target, source)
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
        (size,) = connection.execute(_BYTES_IN_USE).fetchone()
        with _watching_growth(connection, copy, Progress(f"Copying {source.name}", size)):
            connection.execute("VACUUM INTO ?", [str(copy)])


@contextmanager
def _watching_growth(connection: sqlite3.Connection, file: Path, progress: Progress) -> Iterator[None]:
    """Of statements that run long, by the bytes that they have written to a file."""
    connection.set_progress_handler(lambda: progress.reach(_size_of(file)), _STEPS_BETWEEN_LOOKS)
    try:
        yield
    except sqlite3.OperationalError as error:
        # The driver makes this of a Ctrl-C that reaches the handler.
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            raise KeyboardInterrupt from None
        raise
    finally:
        connection.set_progress_handler(None, 0)
    progress.finish()


def _size_of(file: Path) -> int:
    with suppress(OSError):
        return file.stat().st_size
    return 0


def copy_rows(source: Connection, target: Connection) -> int:
    """Every row of every table, a few at a time."""
    counts = (select(func.count()).select_from(table) for table in metadata.sorted_tables)
    progress = Progress("Copying rows", sum(source.execute(count).scalar_one() for count in counts))
    write, copied = _copy_in if target.dialect.name == "postgresql" else _insert, 0
    for table in metadata.sorted_tables:
        with source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)) as found:
            for rows in found.partitions():
                write(target, table, rows)
                progress.reach(copied := copied + len(rows))
    progress.finish()
    return copied


def _fill(target: Database, source: Database) -> int:
    is_sqlite = target.url.get_backend_name() == "sqlite"
    if is_sqlite:
        Path(target.name).parent.mkdir(parents=True, exist_ok=True)
    with target.transaction() as connection:
        _check_empty(connection)
        migrate(connection)
        if is_sqlite:
            return _copy_within_sqlite(Path(source.name), connection)
        # It has to wait while the file is read.
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        with source.transaction() as reading:
            return copy_rows(reading, connection)


def _copy_within_sqlite(source: Path, target: Connection) -> int:
    """No row passes through Python, which would take many times as long."""
    driver: Any = target.connection.driver_connection
    driver.execute(f"PRAGMA cache_size = -{_CACHE_KB}")
    driver.execute("ATTACH ? AS source", [str(source)])
    copied, log = 0, Path(f"{target.engine.url.database}-wal")
    with _watching_growth(driver, log, Progress("Copying rows", _size_of(source))):
        for table in metadata.sorted_tables:
            name, columns = table.name, _columns_of(table)
            # SQLite would take a quoted name alone for text, if the file lacked that column.
            values = _columns_of(table, prefix="stored.")
            statement = (
                f'INSERT INTO main."{name}" ({columns}) SELECT {values} FROM source."{name}" AS stored'
            )
            copied += driver.execute(statement).rowcount
    return copied


def _columns_of(table: Table, prefix: str = "") -> str:
    return ", ".join(f'{prefix}"{column.name}"' for column in table.columns)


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
    columns = _columns_of(table)
    try:
        with driver.cursor() as cursor, cursor.copy(f'COPY "{table.name}" ({columns}) FROM STDIN') as copy:
            for row in rows:
                copy.write_row(row)
    except driver.Error as error:
        raise StorageError(f"{str(error).splitlines()[0]} (in {table.name}).") from error
