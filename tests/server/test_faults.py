import random
import sqlite3
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest

from tests.support.racers import Crowd
from tests.support.servers.services import wait_for

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="These faults are made with Linux's own calls"
)


@contextmanager
def full_disk(server):
    """The write-ahead log cannot grow."""
    process = psutil.Process(server.process.pid)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (Path(f"{server.database}-wal").stat().st_size, limits[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, limits)


def test_kills_lose_nothing_acknowledged_and_apply_nothing_twice(own_server, new_player):
    chance = random.Random(1)
    with Crowd([new_player(own_server) for _ in range(8)]) as crowd:
        for _ in range(3):
            crowd.wait_for_progress()
            time.sleep(chance.uniform(0, 0.1))
            own_server.kill()
            own_server.start()
        crowd.wait_for_progress()
    assert all(racer.reconnections >= 3 and racer.count("say") for racer in crowd.racers)
    crowd.assert_nothing_lost_or_doubled(own_server.settings["database_url"])


def test_a_command_whose_answer_died_with_the_server_counts_once(own_server, new_player):
    player = new_player(own_server)
    tab, table = player.new_game(), player.sit(player.new_table(), "Ann")
    move = {"id": "first", "move": "draw", "round": 1, "after": None}
    tab.do("move", **move)
    table.do("say", id="second", text="Hello")
    own_server.kill()
    own_server.start()
    tab, table = (player.open(f"/ws/{each.view['code']}") for each in (tab, table))
    tab.do("move", **move)
    table.do("say", id="second", text="Hello")
    assert tab.board["history"] == ["draw"]
    assert [line["text"] for line in table.chat if line["kind"] == "said"] == ["Hello"]


def test_a_full_disk_refuses_moves_until_there_is_room(own_server, new_player):
    player = new_player(own_server)
    tab, table = player.new_game(), player.sit(player.new_table(), "Ann")
    tab.play("draw")
    with full_disk(own_server):
        answer = tab.ask("move", move="draw")
        assert (answer["code"], answer["reason"]) == (
            "unavailable",
            "The server cannot save or load games just now. Try again in a moment.",
        )
        assert {tab.refusal("move", move="draw") for _ in range(10)} == {"unavailable"}
        assert tab.board["history"] == ["draw"]
        assert table.refusal("say", text="A private word") == "unavailable"
        refused = player.http.post("/api/tables")
        assert (refused.status_code, refused.json()["reason"]) == (503, answer["reason"])
        assert player.boot("/")["logs"][0]["log"][-1]["move"] == "draw"
        assert player.http.get("/healthz").status_code == 503
    tab.play("draw")
    table.do("say", text="Back again")
    assert player.http.get("/healthz").status_code == 200
    own_server.kill()
    own_server.start()
    assert player.visit("/").board["history"] == ["draw", "draw"]

    logged = own_server.log.read_text()
    assert logged.count("The database failed: disk I/O error") in (1, 2), (
        "A lasting fault must not flood the log."
    )
    for secret in (
        tab.view["code"],
        table.view["code"],
        player.http.cookies["khufu_session"],
        "private word",
    ):
        assert secret not in logged


def test_a_race_goes_on_after_another_program_has_held_the_database(own_server, new_player):
    with Crowd([new_player(own_server) for _ in range(4)]) as crowd:
        crowd.wait_for_progress()
        with closing(sqlite3.connect(own_server.database, timeout=60)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            wait_for(
                lambda: (
                    any(racer.refusals["unavailable"] for racer in crowd.racers)
                    or own_server.advance(0.5, deadlines=True)
                )
            )
        crowd.wait_for_progress()
    assert not any(racer.reconnections for racer in crowd.racers)
    crowd.assert_nothing_lost_or_doubled(own_server.settings["database_url"])
