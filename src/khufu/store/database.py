"""Runs queries off the event loop, each in one transaction and within a deadline."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Table, inspect, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

from khufu.common import timeouts
from khufu.common.clock import Clock
from khufu.common.refusals import StorageError, UnconfirmedError
from khufu.store.engines import engine_for, parse_url
from khufu.store.migrate import migrate, rewrite_version

P = ParamSpec("P")
T = TypeVar("T")


_READERS = 4
_DEADLOCK = "40P01"
_DEADLOCK_RETRIES = 2
_LATE = f"it gave no answer within {timeouts.DATABASE} seconds."


class Database:
    """Failures other than a broken constraint raise `StorageError`.

    All writes share one thread and one connection: SQLite has one writer anyway, and before 3.51.3 its WAL
    had a rare fault when several connections wrote and checkpointed.
    """

    def __init__(self, url: str, clock: Clock | None = None) -> None:
        self.url = parse_url(url)
        self._clock = clock or Clock()
        self._writing = engine_for(self.url, connections=1, writes=True)
        self._reading = engine_for(self.url, connections=_READERS, writes=False)
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._readers = ThreadPoolExecutor(_READERS, "database-reader")
        self._write_failed = False
        # A thread cannot be interrupted, so a write that missed its deadline may still be running.
        self._late_write: Future[Any] | None = None
        self._late_commit: Future[Any] | None = None

    @classmethod
    def open(cls, url: str, clock: Clock | None = None, *, create: bool = True) -> "Database":
        """Connect, and create or upgrade the schema. Without `create`, a mistyped address is an error."""
        database = cls(url, clock)
        try:
            if not create:
                database._require_schema()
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
            with storage_errors(), self._writing.begin() as connection:
                yield connection
        except StorageError:
            self._write_failed = True
            raise

    async def check(self) -> None:
        """Raise `StorageError` unless the database can be read and, if a write has failed, written again."""
        if self._write_failed:
            await self.write(rewrite_version)
            self._write_failed = False
        else:
            await self.read(lambda connection: connection.scalar(select(1)))

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with storage_errors(), self._reading.connect() as connection:
                return query(connection, *args, **kwargs)

        # A reader would take it that the commit had failed.
        _refuse_while_running(self._late_commit)
        try:
            return await self._within_deadline(self._readers.submit(run))
        except TimeoutError:
            raise StorageError(_LATE) from None

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """After an error nothing was stored, and nothing will be, unless it is `UnconfirmedError`."""
        # Goes to whichever comes first: the commit, or the deadline, which then rules the commit out.
        last_word = threading.Lock()
        _refuse_while_running(self._late_write)
        job = self._writer.submit(self._commit, lambda on: query(on, *args, **kwargs), last_word)
        try:
            return await self._within_deadline(job)
        except TimeoutError:
            self._write_failed = True
            if not job.cancel():
                self._late_write = job
            if last_word.acquire(blocking=False):
                raise StorageError(_LATE) from None
            self._late_commit = job
            raise UnconfirmedError(_LATE) from None

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.shutdown()
        self._reading.dispose()
        self._writing.dispose()

    async def _within_deadline(self, job: Future[T]) -> T:
        async with self._clock.timeout(timeouts.DATABASE):
            return await asyncio.wrap_future(job)

    def _commit(
        self, query: Callable[[Connection], T], last_word: threading.Lock, retries: int = _DEADLOCK_RETRIES
    ) -> T:
        """`query` is run again if PostgreSQL undid it to end a deadlock with another node."""
        committing = False
        try:
            with self.transaction() as connection:
                result = query(connection)
                if not (committing := last_word.acquire(blocking=False)):
                    raise StorageError(_LATE)
            return result
        except StorageError as error:
            # SQLite is in this process, so only PostgreSQL's answer to a commit can be lost.
            if committing and self.url.get_backend_name() != "sqlite":
                raise UnconfirmedError(*error.args) from error
            if not retries or getattr(error.__cause__, "sqlstate", None) != _DEADLOCK:
                raise
        return self._commit(query, last_word, retries - 1)

    def _require_schema(self) -> None:
        hint = "Set KHUFU_DATABASE_URL as it is set for the server."
        # SQLite makes the file as it connects.
        try:
            if self.url.get_backend_name() == "sqlite" and not Path(self.name).is_file():
                raise StorageError(f"there is no such file. {hint}")
        except OSError as error:
            raise StorageError(f"{error.strerror}.") from error
        with storage_errors(), self._reading.connect() as connection:
            if not inspect(connection).has_table("alembic_version"):
                raise StorageError(f"Khufu has stored nothing there. {hint}")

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


def _refuse_while_running(late: Future[Any] | None) -> None:
    if late and not late.done():
        raise StorageError(_LATE)


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise
    except sqlite3.Error as error:
        raise StorageError(f"{error}.") from error
    except DBAPIError as error:
        # SQLAlchemy's own message would quote the statement and its values.
        raise StorageError(f"{str(error.orig).strip().splitlines()[0]}.") from error.orig
