"""Connections, and the threads that keep them off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from khufu.store.bare import BareConnection
from khufu.store.errors import StorageError
from khufu.store.migrate import migrate, rewrite_version
from khufu.store.worker import Worker

P = ParamSpec("P")
T = TypeVar("T")

_READERS = 4
_DEADLOCK = "40P01"
_DEADLOCK_RETRIES = 2
# Without a limit, the write-ahead log would keep the size of the largest upgrade or restore.
_WRITER_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", f"journal_size_limit={32 * 2**20}")
# Any write empties a reader's cache of pages without freeing it, so a larger one only holds memory.
_READER_PRAGMAS = ("query_only=ON", "cache_size=-256")


class Database:
    """Runs queries, each in one transaction. Failures other than a broken constraint raise `StorageError`.

    All writes share one thread and one connection: SQLite has one writer anyway, and before 3.51.3 its WAL
    had a rare fault when several connections wrote and checkpointed.
    """

    def __init__(self, url: str) -> None:
        self.url = _parse(url)
        self._write_failed = False
        self._writing = _engine(self.url, connections=1, writes=True)
        self._reading = _engine(self.url, connections=_READERS, writes=False)
        self._writer = Worker("database-writer")
        self._readers = ThreadPoolExecutor(_READERS, "database-reader")
        self._bare = BareConnection(self._writing)
        self.marker = self._bare.marker

    @classmethod
    def open(cls, url: str) -> "Database":
        """Connect, and create or upgrade the schema."""
        database = cls(url)
        try:
            database._make_folder()
            with database.transaction() as connection:
                migrate(connection)
        except StorageError as error:
            database.close()
            raise StorageError(f"Cannot open the database {database.name}: {error}") from error
        return database

    @property
    def name(self) -> str:
        """The file, or the address without its password."""
        if self.url.get_backend_name() == "sqlite":
            return str(self.url.database)
        return str(self.url.set(drivername="postgresql", query={}))

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """The writing connection, for code that has no event loop."""
        try:
            with _storage_errors(), self._writing.begin() as connection:
                yield connection
        except StorageError:
            self._write_failed = True
            raise

    async def check(self) -> None:
        """Raise `StorageError` unless the database can be read and, if a write has failed, written again."""
        await self.read(lambda connection: connection.scalar(select(1)))
        if self._write_failed:
            await self.write(rewrite_version)
            self._write_failed = False

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """`query` is run again if PostgreSQL undid it to end a deadlock with another node."""

        def run(retries: int = _DEADLOCK_RETRIES) -> T:
            try:
                with self.transaction() as connection:
                    return query(connection, *args, **kwargs)
            except StorageError as error:
                if not retries or getattr(error.__cause__, "sqlstate", None) != _DEADLOCK:
                    raise
            return run(retries - 1)

        return await self._writer.do(run)

    async def insert(self, statement: str, values: tuple[object, ...]) -> None:
        """`write`, at less cost, for one INSERT in the driver's own form."""

        def run() -> None:
            if not self._bare.insert(statement, values):
                with self.transaction() as connection:
                    connection.exec_driver_sql(statement, values)

        await self._writer.do(run)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with _storage_errors(), self._reading.connect() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.close()
        self._reading.dispose()
        self._writing.dispose()

    def _make_folder(self) -> None:
        if self.url.get_backend_name() == "sqlite":
            folder = Path(self.name).parent
            try:
                folder.mkdir(parents=True, exist_ok=True)
                TemporaryFile(dir=folder).close()
            except OSError as error:
                raise StorageError(
                    f"the folder {folder} cannot be written ({error.strerror}), "
                    "so set KHUFU_DATABASE_URL to a file elsewhere."
                ) from error


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing` on either database."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


@contextmanager
def _storage_errors() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise
    except sqlite3.Error as error:
        raise StorageError(f"{error}.") from error
    except DBAPIError as error:
        # SQLAlchemy's own message would quote the statement and its values.
        raise StorageError(f"{str(error.orig).strip().splitlines()[0]}.") from error.orig


def _parse(text: str) -> URL:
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


def _engine(url: URL, connections: int, writes: bool) -> Engine:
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
            connection.execute("SET idle_in_transaction_session_timeout = '5s'")
        else:
            # Starting a worker process takes longer than any page's query.
            connection.execute("SET max_parallel_workers_per_gather = 0")
        connection.commit()

    return engine


def _sqlite_engine(url: URL, writes: bool, **options: object) -> Engine:
    # Each size of batch is a statement of its own. The usual 128 would slowly come to hold megabytes.
    driver = {"isolation_level": None, "cached_statements": 48 if writes else 128}
    engine = create_engine(url, connect_args=driver, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in _WRITER_PRAGMAS if writes else _READER_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # Python's driver would leave reads and schema changes outside the transaction.
        connection.connection.cursor().execute("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine
