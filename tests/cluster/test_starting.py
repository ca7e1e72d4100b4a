import subprocess
import sys

import psycopg
from sqlalchemy import text

from khufu.store.migrate import _MIGRATION_LOCK
from tests.support.services import wait_for
from tests.support.stored import query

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
