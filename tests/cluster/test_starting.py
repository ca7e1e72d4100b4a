import subprocess
import sys
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import text

from khufu.common.refusals import StorageError
from khufu.store.backup import back_up
from khufu.store.database import Database
from khufu.store.migrate import _MIGRATION_LOCK
from tests.support.servers.services import wait_for
from tests.support.stored import contents, fill_every_table, query

OPEN = "import sys; from khufu.store.database import Database; Database.open(sys.argv[1])"
WAITING = text("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted")


def test_nodes_that_start_together_migrate_once(postgres):
    url = postgres.new_database()
    with psycopg.connect(url) as starting_line:
        # Held back until all three are about to look at the empty database.
        starting_line.execute(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        nodes = [subprocess.Popen([sys.executable, "-c", OPEN, url]) for _ in range(3)]
        wait_for(lambda: query(url, WAITING) == [(3,)])
    assert [node.wait(60) for node in nodes] == [0, 0, 0]
    assert query(url, text("SELECT count(*) FROM alembic_version")) == [(1,)]


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_is_refused_by_name(postgres, encoding):
    with pytest.raises(StorageError, match=f"its encoding is {encoding}, and Khufu needs UTF8"):
        Database.open(postgres.new_database(encoding))


def test_such_a_database_can_still_be_backed_up(postgres, tmp_path, monkeypatch):
    url = postgres.new_database("LATIN1")
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("khufu.store.migrate._require_utf8", lambda _: None)
        Database.open(url).close()
    with closing(Database(url)) as database:
        back_up(database, tmp_path / "moved.db")
    assert contents(f"sqlite:///{tmp_path / 'moved.db'}") == contents(url)


def test_the_environment_cannot_choose_another_encoding(postgres, monkeypatch):
    url = postgres.new_database()
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    fill_every_table(url)
    assert "🂡" in str(contents(url))
