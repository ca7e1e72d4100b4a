"""How each kind of database is connected to."""

import os
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from khufu.common.refusals import StorageError

# Without a limit, the write-ahead log would keep the size of the largest upgrade or restore.
_WRITER_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", f"journal_size_limit={32 * 2**20}")
_READER_PRAGMAS = ("query_only=ON",)
# On macOS a plain fsync leaves a commit in the drive's cache, where a power cut loses it.
_COMMON_PRAGMAS = ("fullfsync=ON",)

# A node that freezes mid-write would hold its locks, and every other node's writer, for ever.
_WRITER_SETTING = "idle_in_transaction_session_timeout = '2s'"
# Starting a worker process takes longer than any page's query.
_READER_SETTING = "max_parallel_workers_per_gather = 0"

_MALFORMED = (
    "KHUFU_DATABASE_URL must look like sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME. "
    "In a password, write @ as %40 and % as %25."
)


def parse_url(text: str) -> URL:
    """No error quotes the address, which may hold a password."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise StorageError(_MALFORMED) from None
    if url.drivername in ("postgresql", "postgres") and not _splits_a_password(text, url):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.host or not url.database or url.database == ":memory:":
        raise StorageError(_MALFORMED)
    return url.set(database=_expanded(url.database))


def _splits_a_password(text: str, url: URL) -> bool:
    """A password ends at its first @, and the rest of it would be taken for the host and printed."""
    if url.password is None:
        return False
    rest = text.split(":", 2)[2].partition("@")[2]
    return "@" in (rest.partition("?")[0] if url.database else rest) or "password=" in url.password


def _expanded(file: str) -> str:
    """No shell expands ~ or $HOME in a settings file. A file that really has such a name is kept to."""
    try:
        return file if os.path.lexists(file) else str(Path(os.path.expandvars(file)).expanduser())
    except RuntimeError:
        raise StorageError(f"KHUFU_DATABASE_URL: the home folder in {file} does not exist.") from None


def engine_for(url: URL, connections: int, writes: bool) -> Engine:
    create = _sqlite_engine if url.get_backend_name() == "sqlite" else _postgresql_engine
    return create(url, writes, pool_size=connections, max_overflow=0, hide_parameters=True)


def engine_for_copy(file: Path) -> Engine:
    """For a file that nobody else has open. It stays one file, without a write-ahead log."""
    return create_engine(URL.create("sqlite", database=str(file)), poolclass=NullPool, hide_parameters=True)


def _postgresql_engine(url: URL, writes: bool, **options: object) -> Engine:
    # A query's several statements must see one moment, as they do in SQLite.
    isolation = "READ COMMITTED" if writes else "REPEATABLE READ"
    connecting = {
        "connect_timeout": 5,
        "tcp_user_timeout": 10_000,
        "client_encoding": "UTF8",
        # Behind PgBouncer each transaction may get another session, so nothing is kept in one: no prepared
        # statement, and no setting.
        "prepare_threshold": None,
    }
    try:
        engine = create_engine(
            url, pool_pre_ping=True, isolation_level=isolation, connect_args=connecting, **options
        )
    except ImportError:
        raise StorageError("PostgreSQL needs the cluster extra: pip install '.[cluster]'.") from None

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(f"SET LOCAL {_WRITER_SETTING if writes else _READER_SETTING}")

    return engine


def _sqlite_engine(url: URL, writes: bool, **options: object) -> Engine:
    engine = create_engine(url, connect_args={"isolation_level": None, "timeout": 10}, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in _COMMON_PRAGMAS + (_WRITER_PRAGMAS if writes else _READER_PRAGMAS):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # Python's driver would leave reads and schema changes outside the transaction.
        connection.connection.cursor().execute("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine
