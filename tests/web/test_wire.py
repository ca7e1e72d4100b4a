import json
import socket
from contextlib import contextmanager

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri


@contextmanager
def raw_socket(server, player, code):
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/{code}"))
    handshake = protocol.connect()
    handshake.headers["Cookie"] = f"khufu_session={player.http.cookies['khufu_session']}"
    protocol.send_request(handshake)
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as link:
        link.sendall(b"".join(protocol.data_to_send()))
        while not any(b'"presence"' in getattr(event, "data", b"") for event in protocol.events_received()):
            protocol.receive_data(link.recv(65536))
        yield link, protocol


def test_a_command_sent_just_before_hanging_up_is_stored(server, new_player):
    host = new_player()
    code = host.new_table()
    tab = host.sit(code, "Host")
    with raw_socket(server, host, code) as (link, protocol):
        protocol.send_text(json.dumps({"type": "lock", "id": "last", "locked": True}).encode())
        protocol.send_close()
        link.sendall(b"".join(protocol.data_to_send()))

    tab.until(lambda: tab.view["locked"])
    assert host.open(f"/ws/{code}").view["locked"]


def test_a_client_that_never_reads_its_pongs_is_dropped(server, new_player):
    player = new_player()
    with raw_socket(server, player, player.new_table()) as (link, protocol):
        protocol.send_ping(b"x" * 125)
        forty_megabytes = b"".join(protocol.data_to_send()) * 300_000
        with pytest.raises(ConnectionError):
            link.sendall(forty_megabytes)
