from contextlib import closing

import psycopg
import pytest
from sqlalchemy import text

from khufu.store.database import Database
from tests.support.servers.server import SteeredServer
from tests.support.servers.services import PgBouncer

PATIENCE_WITH_A_WRITER = "SHOW idle_in_transaction_session_timeout"


@pytest.fixture
def url(postgres):
    with PgBouncer(postgres) as pgbouncer:
        url = pgbouncer.new_database()
        # Makes it open two connections, which it then hands out in turn.
        with psycopg.connect(url) as one, psycopg.connect(url) as other:
            one.execute("SELECT 1")
            other.execute("SELECT 1")
        yield url


def test_games_are_stored_and_read(url, tmp_path, new_player):
    with SteeredServer(tmp_path, database_url=url) as server:
        player = new_player(server)
        for deal in range(1, 13):
            player.new_game(deal=deal).play("draw")
            assert player.visit("/").board["history"] == ["draw"]
    assert server.log.read_text() == ""


def test_settings_hold_for_each_transaction_and_reach_no_other_client(url):
    with closing(Database(url)) as database, database.transaction() as connection:
        assert connection.scalar(text(PATIENCE_WITH_A_WRITER)) == "2s"
    with psycopg.connect(url) as one, psycopg.connect(url) as other:
        assert [each.execute(PATIENCE_WITH_A_WRITER).fetchone() for each in (one, other)] == [("0",)] * 2
