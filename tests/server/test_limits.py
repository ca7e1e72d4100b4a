"""Past a limit comes a clear refusal, and nobody else is harmed."""

import contextlib
import json
import os
import re
import socket

import httpx
import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosedError
from websockets.uri import parse_uri

from khufu.common import limits
from khufu.server import rate_limits
from tests.support.servers.server import Server
from tests.support.uploads import played, post_games, upload

TOKEN = "for-the-operator"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("limits"), trusted_proxies="127.0.0.1", metrics_token=TOKEN
    ) as running:
        yield running


def metric(player, name):
    text = player.http.get("/metrics", headers={"authorization": f"Bearer {TOKEN}"}).text
    return float(re.search(rf"^{name} (\S+)", text, re.MULTILINE)[1])


def test_metrics_need_their_token(new_player):
    player = new_player()
    player.new_game().play("draw")
    assert metric(player, "khufu_commands_stored_total") >= 2
    for headers in ({}, {"authorization": "Bearer wrong"}):
        assert player.http.get("/metrics", headers=headers).status_code == 404


def test_bodies_and_messages_have_a_size_and_a_depth(new_player):
    player = new_player()
    chunks = iter([b" " * limits.LARGEST_MESSAGE, b"{}"])
    assert player.http.post("/api/games", content=chunks).json()["code"] == "too_large"
    deep = json.loads("[" * 8 + "]" * 8)
    assert "nested" in player.http.post("/api/games", json={"house": deep}).json()["reason"]
    tab = player.sit(player.new_table(), "[[[[[[[[[[{{{{")
    assert "nested" in tab.ask("say", text="hi", extra=deep)["reason"]
    tab.send("say", text="x" * limits.LARGEST_MESSAGE)
    with pytest.raises(ConnectionClosedError, match="1009"):
        tab.until(lambda: False)


def test_a_flood_of_chat_is_refused_and_the_others_still_talk(new_player):
    loud = new_player()
    code = loud.new_table()
    shouting, quiet = loud.sit(code, "Loud"), new_player().sit(code, "Quiet")
    sent = [shouting.send("say", text="ha") for _ in range(60)]
    assert "too_many" in [shouting.answer(command).get("code") for command in sent]
    quiet.do("say", text="hush")


def test_the_allowance_refills_and_notices_abuse():
    allowance = rate_limits.Allowance()
    assert [allowance.take(0) for _ in range(501)] == [True] * 500 + [False]
    assert [allowance.take(1) for _ in range(50)] == [True] * 49 + [False]
    assert not allowance.abused
    assert not any(allowance.take(1) for _ in range(500))
    assert allowance.abused


def test_a_flood_of_commands_is_refused_and_then_cut_off(new_player):
    flooding, other = new_player().new_game(), new_player().new_game()
    with contextlib.suppress(Exception):
        for _ in range(5000):
            flooding.send("pause", ms=0)
    flooding.until(lambda: flooding.closed)
    assert flooding.closed == "too_many"
    other.play("draw")


def test_a_player_has_only_so_many_sockets(new_player):
    player = new_player()
    path = f"/ws/{player.new_table()}"
    tabs = [player.open(path) for _ in range(limits.SOCKETS_A_PLAYER + 1)]
    assert [tab.closed for tab in tabs] == [None] * limits.SOCKETS_A_PLAYER + ["too_many"]
    assert new_player().open(path).closed is None


def test_addresses_behind_a_trusted_proxy_are_told_apart(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:

        def open_table(address):
            return client.post("/api/tables", headers={"x-forwarded-for": address}).status_code

        # One IPv6 network is one address.
        assert [open_table(f"2001:db8::{number:x}") for number in range(501)] == [200] * 500 + [429]
        assert open_table("2001:db8:1::1") == 200


def test_only_a_guest_who_is_stored_counts_as_new(tmp_path, new_player, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        "from khufu.common import limits\nlimits.NEW_GUESTS = limits.NEW_GUESTS._replace(rate='3/hour')"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with Server(tmp_path) as server:
        for _ in range(4):
            assert new_player(server).http.post("/api/solver/solve", json={"deal": 1}).is_success
            assert new_player(server).http.post("/api/games", json={"deal": 0}).status_code == 400
            assert upload(new_player(server), played("undo"))[0]["code"] == "illegal"
            assert new_player(server).boot("/")["logs"] == []
            code = new_player(server).new_table()
        new_player(server).sit(code, "First").do("say", text="Once only")
        new_player(server).deal().play("draw", "draw")
        known = new_player(server)
        known.new_game()

        assert post_games(new_player(server), played("draw")).json()["code"] == "too_many"
        assert new_player(server).http.patch("/api/preferences", json={}).status_code == 429
        assert new_player(server).http.post("/api/solver/solve", json={"deal": 1}).is_success
        known.new_game().play("draw")


def test_a_client_that_stops_reading_is_dropped(server, new_player):
    host, deaf = new_player(), new_player()
    code = host.new_table()
    tab = host.sit(code, "Host")
    tab.do("start", round=1)
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/{code}"))
    handshake = protocol.connect()
    handshake.headers["Cookie"] = f"khufu_session={deaf.http.cookies['khufu_session']}"
    with socket.socket() as never_read:
        never_read.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        never_read.connect(("127.0.0.1", server.port))
        never_read.sendall(handshake.serialize())
        for _ in range(20):
            if metric(host, "khufu_sockets_dropped_total"):
                break
            # Each of these sends everyone a whole view.
            tab.socket.close()
            tab = host.open(f"/ws/{code}")
            tab.answer([tab.send("lock", locked=False) for _ in range(400)][-1])
        assert metric(host, "khufu_sockets_dropped_total") == 1
    tab.do("say", text="still here")
