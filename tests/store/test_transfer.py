import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import inspect, text, update

from khufu.common.refusals import StorageError
from khufu.store import transfer
from khufu.store.database import Database
from khufu.store.schema import metadata, tables
from tests.support.stored import connected, contents, fill_every_table, query


def restore(file, url):
    with closing(Database(url)) as database:
        return transfer.restore(file, database)


def table_names(url):
    with connected(url) as connection:
        return inspect(connection).get_table_names()


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(transfer, "_ROWS_AT_ONCE", 20)
    fill_every_table(f"sqlite:///{tmp_path / 'old.db'}", rows=50)
    return tmp_path / "old.db"


def test_every_row_of_every_table_arrives_and_the_file_is_only_read(file, url):
    before = file.read_bytes()
    assert restore(file, url) == 50 * len(metadata.tables)
    assert file.read_bytes() == before
    Database.open(url).close()
    assert contents(url) == contents(f"sqlite:///{file}")


def test_a_schema_without_rows_counts_as_empty(file, url):
    Database.open(url).close()
    assert restore(file, url)


def test_a_database_with_anything_in_it_is_refused(file, url):
    fill_every_table(url, rows=1)
    with connected(url) as connection:
        for table in metadata.sorted_tables[:-1]:
            connection.execute(table.delete())
    before = contents(url)
    with pytest.raises(StorageError, match="not empty"):
        restore(file, url)
    assert contents(url) == before


def test_a_damaged_index_is_made_again_from_the_rows(file, tmp_path):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(
            "PRAGMA writable_schema = ON; UPDATE sqlite_master"
            " SET sql = 'CREATE INDEX ix_chat_at ON chat (id, at)' WHERE name = 'ix_chat_at'"
        )
    restore(file, url := f"sqlite:///{tmp_path / 'new.db'}")
    assert query(url, text("PRAGMA integrity_check")) == [("ok",)]
    assert contents(url) == contents(f"sqlite:///{file}")


def test_the_write_ahead_log_of_a_lost_database_does_not_reach_the_restored_one(file, tmp_path):
    with closing(Database.open(f"sqlite:///{tmp_path / 'lost.db'}")):
        (tmp_path / "new.db-wal").write_bytes((tmp_path / "lost.db-wal").read_bytes())
    restore(file, url := f"sqlite:///{tmp_path / 'new.db'}")
    assert contents(url) == contents(f"sqlite:///{file}")


def test_a_row_that_postgresql_cannot_take_undoes_everything(file, postgres):
    url = postgres.new_database()
    with connected(f"sqlite:///{file}") as connection:
        connection.execute(update(tables).where(tables.c.snapshot_seq == 49).values(snapshot_seq=2**40))
    with pytest.raises(StorageError, match=r"out of range .*\(in tables\)") as raised:
        restore(file, url)
    assert postgres.password not in str(raised.value)
    assert table_names(url) == []


def test_a_file_that_cannot_be_used_is_refused_with_the_cause(file, tmp_path):
    with connected(f"sqlite:///{file}") as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    (tmp_path / "letter").write_text("Dear Khufu, " * 100)
    (tmp_path / "empty").touch()
    (tmp_path / "half").write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    causes = {
        "old.db": "newer release",
        "missing": "there is no file",
        "letter": "not a database",
        "empty": "not a database of Khufu's",
        "half": "malformed",
    }
    for name, cause in causes.items():
        with pytest.raises(StorageError, match=cause):
            restore(tmp_path / name, f"sqlite:///{tmp_path / 'new.db'}")
    assert not list(tmp_path.glob("*new.db*"))
