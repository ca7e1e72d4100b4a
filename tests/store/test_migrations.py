from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text

from khufu.common.refusals import StorageError
from khufu.store.database import Database
from khufu.store.migrate import rewrite_version
from khufu.store.schema import metadata
from tests.support.stored import connected, contents, fill_every_table, query

VERSION = text("SELECT version_num FROM alembic_version")


def description(connection):
    seen = inspect(connection)
    return {
        name: (
            sorted(map(repr, seen.get_columns(name))),
            seen.get_pk_constraint(name)["constrained_columns"],
            sorted(
                (index["name"], index["column_names"], index["unique"]) for index in seen.get_indexes(name)
            ),
            seen.get_table_options(name) if connection.dialect.name == "sqlite" else None,
        )
        for name in seen.get_table_names()
        if name != "alembic_version"
    }


def test_the_migrations_give_exactly_the_schema(url):
    Database.open(url).close()
    with connected(url) as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, metadata) == []
        # Alembic's comparison leaves out primary keys and SQLite's WITHOUT ROWID.
        migrated = description(connection)
        metadata.drop_all(connection)
        metadata.create_all(connection)
        assert description(connection) == migrated


def test_a_database_from_a_newer_release_is_refused_untouched(url):
    fill_every_table(url)
    with connected(url) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    before = contents(url)
    with pytest.raises(StorageError, match=r"newer release of Khufu .* Upgrade Khufu\.$"):
        Database.open(url)
    assert contents(url) == before
    assert query(url, VERSION) == [("9999",)]


def test_opening_again_changes_nothing(url):
    fill_every_table(url)
    before = contents(url), query(url, VERSION)
    Database.open(url).close()
    assert (contents(url), query(url, VERSION)) == before


def test_the_write_ahead_log_shrinks_again_after_a_large_change(tmp_path):
    log = tmp_path / "khufu.db-wal"
    with closing(Database.open(f"sqlite:///{tmp_path / 'khufu.db'}")) as database:
        with database.transaction() as connection:
            connection.execute(text("CREATE TABLE large AS SELECT zeroblob(40000000)"))
        grown = log.stat().st_size
        with database.transaction() as connection:
            rewrite_version(connection)
        assert log.stat().st_size < 40_000_000 < grown
