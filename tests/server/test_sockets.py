import json
import os
import socket
import time
from contextlib import contextmanager
from itertools import pairwise

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.support.servers.server import Server


@contextmanager
def raw_socket(server, player, code):
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/{code}"))
    handshake = protocol.connect()
    handshake.headers["Cookie"] = f"khufu_session={player.http.cookies['khufu_session']}"
    protocol.send_request(handshake)
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as link:
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        link.sendall(b"".join(protocol.data_to_send()))
        while not any(b'"view"' in getattr(event, "data", b"") for event in protocol.events_received()):
            protocol.receive_data(link.recv(65536))
        yield link, protocol


def masked(data, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def draws(count, after):
    """Each follows the one before, so a draw that overtook another would be refused."""
    ids = [after, *map(str, range(count))]
    return [
        json.dumps({"type": "move", "id": own, "round": 1, "after": last, "move": "draw"}).encode()
        for last, own in pairwise(ids)
    ]


def answers(link, protocol, count):
    heard = []
    while len(heard) < count:
        protocol.receive_data(link.recv(65536))
        texts = [
            json.loads(frame.data) for frame in protocol.events_received() if frame.opcode is Opcode.TEXT
        ]
        heard += [(text["type"], text["id"]) for text in texts if "id" in text]
    return heard


def play_in_every_kind_of_frame(server, player, piece):
    tab = player.new_game()
    tab.play("draw")
    moves = draws(7, after=tab.board["last"])
    stream = b"".join(
        [
            masked(moves[0]),
            masked(moves[1], Opcode.BINARY),
            masked(moves[2]),
            masked(moves[3][:9], fin=False),
            masked(b"", Opcode.PING),
            masked(moves[3][9:], Opcode.CONT),
            masked(moves[4] + b" " * 300),
            masked(b'{"type": "ping"}'),
            masked(moves[5]),
            masked(moves[6]),
        ]
    )
    with raw_socket(server, player, tab.view["code"]) as (link, protocol):
        for first in range(0, len(stream), piece):
            link.sendall(stream[first : first + piece])
            # Only so that pieces tend to arrive apart.
            time.sleep(0.001)
        assert answers(link, protocol, 7) == [("ack", str(number)) for number in range(7)]


@pytest.mark.parametrize("piece", [3, 100, 10_000])
def test_commands_keep_their_order_however_they_are_framed_and_cut(server, new_player, piece):
    play_in_every_kind_of_frame(server, new_player(), piece)


def test_sockets_work_without_uvloop_as_on_windows(tmp_path, new_player, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['uvloop'] = None\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with Server(tmp_path) as server:
        play_in_every_kind_of_frame(server, new_player(server), 100)


@pytest.mark.parametrize(
    "start", [masked(b"{", fin=False), masked(b"\xff"), masked(b"", Opcode.CONT)], ids=len
)
def test_a_move_behind_a_broken_frame_is_not_played(server, new_player, start):
    player = new_player()
    tab = player.new_game()
    tab.play("draw")
    with raw_socket(server, player, tab.view["code"]) as (link, _):
        link.sendall(start + masked(*draws(1, after=tab.board["last"])))
        while link.recv(65536):
            pass
    assert player.open(f"/ws/{tab.view['code']}").board["history"] == ["draw"]


def test_a_command_sent_just_before_hanging_up_is_stored(server, new_player):
    host = new_player()
    code = host.new_table()
    tab = host.sit(code, "Host")
    with raw_socket(server, host, code) as (link, protocol):
        protocol.send_text(json.dumps({"type": "lock", "id": "last", "locked": True}).encode())
        protocol.send_close()
        link.sendall(b"".join(protocol.data_to_send()))
        # As a browser does. Closing on what the server is still sending resets the link, which loses data.
        while link.recv(65536):
            pass

    tab.until(lambda: tab.view["locked"])
    assert host.open(f"/ws/{code}").view["locked"]


def test_a_client_that_never_reads_its_pongs_is_dropped(server, new_player):
    player = new_player()
    with raw_socket(server, player, player.new_table()) as (link, protocol):
        protocol.send_ping(b"x" * 125)
        a_megabyte = b"".join(protocol.data_to_send()) * 7_500

        def ping_for_forty_seconds():
            for _ in range(40):
                link.sendall(a_megabyte)
                server.advance(1)

        with pytest.raises(ConnectionError):
            ping_for_forty_seconds()
