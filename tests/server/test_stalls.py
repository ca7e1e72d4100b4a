"""A database or a worker that stops answering, and more than the server can take."""

import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from khufu.common import limits, timeouts
from tests.support.servers.server import SteeredServer
from tests.support.servers.services import postgres, wait_for  # noqa: F401
from tests.support.solving import ask_solver

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These faults are made with POSIX's calls")


@contextmanager
def write_lock(server):
    with closing(sqlite3.connect(server.database, timeout=60)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def frozen(*processes):
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            if process.is_running():
                process.resume()


@contextmanager
def frozen_postgresql(service):
    """The leader first, so that none of its children comes or goes once they are listed."""
    leader = psutil.Process(service.process.pid)
    with frozen(leader), frozen(*leader.children()):
        yield


def with_deadlines_passing(server, wait, seconds=timeouts.DATABASE):
    """What `wait` gives, while the server's clock runs fast."""
    with ThreadPoolExecutor(1) as thread:
        waiting = thread.submit(wait)
        wait_for(lambda: waiting.done() or server.advance(seconds, deadlines=True))
        return waiting.result()


def draw_until_stored(tab):
    wait_for(lambda: tab.ask("move", move="draw")["type"] == "ack")


def assert_refuses_for_good(server, player, stall):
    tab = player.new_game()
    tab.do("move", id="stored", move="draw")
    with stall():
        refused = tab.send("move", move="draw", round=1, after="stored")
        tab.send("move", id="stored", move="draw", round=1, after=None)
        tab.sync()
        server.advance(timeouts.DATABASE, deadlines=True)
        assert tab.answer(refused)["code"] == "unavailable"
        assert tab.answer("stored")["type"] == "ack"
        # These wait for no deadline of their own.
        assert tab.refusal("move", move="draw") == "unavailable"
        assert player.http.get("/healthz").status_code == 503
    draw_until_stored(tab)
    assert player.http.get("/healthz").status_code == 200
    assert player.visit("/").board["history"] == ["draw", "draw"]


def test_a_locked_sqlite_refuses_moves_at_the_deadline_and_stores_none_later(own_server, new_player):
    assert timeouts.DATABASE < 5
    assert_refuses_for_good(own_server, new_player(own_server), lambda: write_lock(own_server))


def test_a_frozen_postgresql_does_too(postgres, tmp_path, new_player):  # noqa: F811
    with SteeredServer(tmp_path, database_url=postgres.new_database()) as server:
        player = new_player(server)
        with frozen_postgresql(postgres):
            assert with_deadlines_passing(server, lambda: player.http.get("/healthz")).status_code == 503
        # Writes are refused until the upkeep that missed its deadline has been undone.
        wait_for(lambda: player.http.get("/healthz").is_success)
        assert_refuses_for_good(server, player, lambda: frozen_postgresql(postgres))


@pytest.mark.parametrize("ending", ["committed", "lost"])
def test_a_commit_without_an_answer_is_never_refused(postgres, tmp_path, new_player, ending):  # noqa: F811
    import psycopg

    url = postgres.new_database()
    with SteeredServer(tmp_path, database_url=url) as server, psycopg.connect(url, autocommit=True) as admin:
        player = new_player(server)
        tab = player.new_game()
        # This runs inside COMMIT, and holds it up until the lock is let go.
        admin.execute("""
            CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
                AS $$ BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END $$;
            CREATE CONSTRAINT TRIGGER hold AFTER INSERT ON log INITIALLY DEFERRED
                FOR EACH ROW EXECUTE FUNCTION hold();
            SELECT pg_advisory_lock(1)""")
        move = {"id": "unsure", "move": "draw", "round": 1, "after": None}
        tab.send("move", **move)
        (committer,) = wait_for(
            lambda: admin.execute("SELECT pid FROM pg_locks WHERE NOT granted").fetchone()
        )
        if ending == "lost":
            admin.execute("SELECT pg_terminate_backend(%s)", [committer])
        else:
            server.advance(timeouts.DATABASE, deadlines=True)
        with pytest.raises(ConnectionClosed, match="1013"):
            tab.until(lambda: False)
        assert not [message for message in tab.heard if message["type"] in ("ack", "refused")]
        if ending == "committed":
            with pytest.raises(ConnectionClosed, match="1013"):
                player.open(f"/ws/{tab.view['code']}")

        admin.execute("SELECT pg_advisory_unlock(1)")
        wait_for(lambda: player.http.get("/healthz").is_success)
        tab = player.open(f"/ws/{tab.view['code']}")
        assert tab.board["moves"] == (ending == "committed")
        tab.do("move", **move)
        assert tab.board["history"] == ["draw"]


def test_a_stopped_search_worker_is_replaced_and_its_search_answered(own_server, new_player):
    player = new_player(own_server)
    hint = f"/api/games/{player.new_game().view['code']}/hint"
    expected = ask_solver(player, hint)
    workers = [
        each
        for each in psutil.Process(own_server.process.pid).children()
        if each.nice() > psutil.Process().nice()
    ]
    # In real time, since a moved deadline could also fall on a query or on the successor's start.
    with frozen(*workers):
        assert player.http.post(hint).json() == expected
        assert [worker.is_running() for worker in workers] == [False]


def test_more_commands_than_can_be_stored_are_refused_as_busy_and_can_be_sent_again(own_server, new_player):
    late, *flooding = (new_player(own_server).new_game() for _ in range(6))
    move = {"id": "again", "move": "draw", "round": 1, "after": None}
    with write_lock(own_server):
        sent = [[tab.send("pause", ms=0) for _ in range(limits.COMMANDS_WAITING // 5)] for tab in flooding]
        for tab in flooding:
            tab.sync()
        answer = late.ask("move", **move)
    assert (answer["code"], answer["retry_in"]) == ("busy", 1000)
    for tab, commands in zip(flooding, sent, strict=True):
        assert {tab.answer(command)["type"] for command in commands} == {"ack"}
    late.do("move", **move)
    assert late.board["history"] == ["draw"]


def test_idle_connections_do_not_use_up_a_low_limit_of_open_files_and_are_closed(tmp_path):
    with ExitStack() as stack:
        server = stack.enter_context(SteeredServer(tmp_path, open_files=(256, 1_000)))
        address = "127.0.0.1", server.port
        idle = [stack.enter_context(socket.create_connection(address, timeout=60)) for _ in range(400)]
        assert httpx.get(server.url, trust_env=False, timeout=60).is_success
        server.advance(timeouts.FIRST_BYTE + 1)
        assert {link.recv(1) for link in idle} == {b""}
    assert "may open only 1000 files" in server.log.read_text()
