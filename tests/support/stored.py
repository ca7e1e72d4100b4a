"""Looks into a database, and fills one, without a server."""

from contextlib import closing, contextmanager

from sqlalchemy import BigInteger, Boolean, Double, Integer, LargeBinary, insert, select

from khufu.store import logs, packing
from khufu.store.database import Database
from khufu.store.schema import logs_to_pack, metadata, tables
from tests.support.servers.services import wait_for


@contextmanager
def connected(url):
    """One transaction, which neither creates nor upgrades the schema."""
    with closing(Database(url)) as database, database.transaction() as connection:
        if connection.dialect.name == "postgresql":
            # A node has two seconds between statements, but a test waits and works in between.
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield connection


def query(url, statement):
    with connected(url) as connection:
        return connection.execute(statement).all()


def contents(url):
    with connected(url) as connection:
        return {name: set(connection.execute(select(table))) for name, table in metadata.tables.items()}


def stored_logs(url):
    """Every table's entries, by its code."""
    with connected(url) as connection:
        return logs.whole_logs(connection, connection.scalars(select(tables.c.code)).all())


def pack_all(connection):
    while packing.pack_some(connection) is not None:
        pass


def wait_until_packed(server):
    """A steered server's clock is moved on to its next look."""
    server.advance(5)
    wait_for(lambda: not query(server.settings["database_url"], select(logs_to_pack)))


def fill_every_table(url, rows=5):
    """Made-up rows with awkward values, in whatever tables the schema has."""
    with closing(Database.open(url)) as database, database.transaction() as connection:
        for table in metadata.sorted_tables:
            connection.execute(insert(table), [made_up_row(table, row) for row in range(rows)])


def made_up_row(table, number):
    return {column.name: _value(column, number) for column in table.columns}


def _value(column, row):
    if column.nullable and row % 3 == 2:
        return None
    if isinstance(column.type, Boolean):
        return row % 2 == 0
    if isinstance(column.type, Double):
        return row + 1 / 3
    if isinstance(column.type, Integer):
        return row + 2**40 * isinstance(column.type, BigInteger)
    if isinstance(column.type, LargeBinary):
        return bytes(range(256)) + b"%d" % row
    return f"{column.name} {row} 🂡\t\\N\n'\"%s"
