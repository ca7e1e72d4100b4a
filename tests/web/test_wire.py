import json
import socket

from websockets.client import ClientProtocol
from websockets.uri import parse_uri


def test_a_command_sent_just_before_hanging_up_is_stored(server, new_player):
    host = new_player()
    code = host.new_table()
    tab = host.sit(code, "Host")
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/{code}"))
    handshake = protocol.connect()
    handshake.headers["Cookie"] = f"khufu_session={host.http.cookies['khufu_session']}"
    protocol.send_request(handshake)
    with socket.create_connection(("127.0.0.1", server.port)) as leaving:
        leaving.sendall(b"".join(protocol.data_to_send()))
        while not any(b'"presence"' in getattr(event, "data", b"") for event in protocol.events_received()):
            protocol.receive_data(leaving.recv(65536))
        protocol.send_text(json.dumps({"type": "lock", "id": "last", "locked": True}).encode())
        protocol.send_close()
        leaving.sendall(b"".join(protocol.data_to_send()))

    tab.until(lambda: tab.view["locked"])
    assert host.open(f"/ws/{code}").view["locked"]
