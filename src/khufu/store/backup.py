"""Writes one moment of a database, which may be in use, to a SQLite file."""

import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from alembic.runtime.migration import MigrationContext
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, delete, func, insert, inspect, select

from khufu.common.refusals import StorageError
from khufu.store.database import Database, storage_errors
from khufu.store.migrate import migrate
from khufu.store.schema import backups
from khufu.store.transfer import copy_rows, snapshot


def back_up(database: Database, file: Path, *, overwrite: bool = False, now: int | None = None) -> None:
    """Changes nothing in the database, not even an old schema. `file` appears whole or not at all.

    With `now` it holds its own date, so that a database restored from it knows of its last backup.
    """
    try:
        _check_destination(database, file, overwrite)
        with _appearing_whole(file, overwrite) as partial, storage_errors():
            if database.url.get_backend_name() == "sqlite":
                snapshot(Path(database.name), partial)
            else:
                with database.transaction() as source:
                    _write_as_sqlite(source, partial)
            if now is not None:
                with _engine_for(partial).begin() as copy:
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


@contextmanager
def _appearing_whole(file: Path, overwrite: bool) -> Iterator[Path]:
    # Only its owner can read such a file, which suits one that holds password hashes and tables' links.
    handle, name = tempfile.mkstemp(prefix=f".{file.name}.", suffix=".partial", dir=file.parent)
    os.close(handle)
    partial = Path(name)
    try:
        yield partial
        _flush(partial, os.O_RDWR)
        if overwrite:
            partial.replace(file)
        else:
            _name_if_free(partial, file)
        if sys.platform != "win32":
            _flush(file.parent, os.O_RDONLY)
    finally:
        for leftover in (partial, Path(f"{partial}-journal")):
            leftover.unlink(missing_ok=True)


def _name_if_free(partial: Path, file: Path) -> None:
    try:
        file.hardlink_to(partial)
    except OSError:
        # Either the name has been taken meanwhile, or this file system has no links.
        file.touch(exist_ok=False)
        partial.replace(file)


def _flush(path: Path, flags: int) -> None:
    handle = os.open(path, flags)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":
            import fcntl

            # There, fsync stops at the drive's cache. Some network disks can do no more.
            with suppress(OSError):
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
    finally:
        os.close(handle)


def _engine_for(file: Path) -> Engine:
    """Unlike a `Database`, it leaves one file without a write-ahead log."""
    return create_engine(URL.create("sqlite", database=str(file)), poolclass=NullPool, hide_parameters=True)


def _write_as_sqlite(source: Connection, file: Path) -> None:
    source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
    # It holds up no writer, so it may wait for a slow disk.
    source.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    if not inspect(source).has_table("alembic_version"):
        raise StorageError("Khufu has stored nothing there.")
    with _engine_for(file).begin() as target:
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
