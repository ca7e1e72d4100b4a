"""How each kind of database is connected to."""

from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from khufu.store.errors import StorageError

# Without a limit, the write-ahead log would keep the size of the largest upgrade or restore.
_WRITER_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", f"journal_size_limit={32 * 2**20}")
_READER_PRAGMAS = ("query_only=ON",)


def parse_url(text: str) -> URL:
    problem = StorageError("KHUFU_DATABASE_URL must look like sqlite:///FILE or postgresql://USER@HOST/NAME.")
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise problem from None
    if url.drivername in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise problem
    return url


def engine_for(url: URL, connections: int, writes: bool) -> Engine:
    create = _sqlite_engine if url.get_backend_name() == "sqlite" else _postgresql_engine
    return create(url, writes, pool_size=connections, max_overflow=0, hide_parameters=True)


def _postgresql_engine(url: URL, writes: bool, **options: object) -> Engine:
    # A query's several statements must see one moment, as they do in SQLite.
    isolation = "READ COMMITTED" if writes else "REPEATABLE READ"
    patience = {"connect_timeout": 5, "tcp_user_timeout": 10_000}
    try:
        engine = create_engine(
            url, pool_pre_ping=True, isolation_level=isolation, connect_args=patience, **options
        )
    except ImportError:
        raise StorageError("PostgreSQL needs the cluster extra: pip install '.[cluster]'.") from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        if writes:
            # A node that freezes mid-write would hold its locks, and every other node's writer, for ever.
            connection.execute("SET idle_in_transaction_session_timeout = '2s'")
        else:
            # Starting a worker process takes longer than any page's query.
            connection.execute("SET max_parallel_workers_per_gather = 0")
        connection.commit()

    return engine


def _sqlite_engine(url: URL, writes: bool, **options: object) -> Engine:
    engine = create_engine(url, connect_args={"isolation_level": None, "timeout": 10}, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in _WRITER_PRAGMAS if writes else _READER_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # Python's driver would leave reads and schema changes outside the transaction.
        connection.connection.cursor().execute("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine
