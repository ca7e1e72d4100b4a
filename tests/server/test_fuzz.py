"""tests/cluster runs the same on PostgreSQL."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.fuzz.routes import fuzz_routes
from tests.support.fuzz.sockets import fuzz_socket_addresses, fuzz_sockets
from tests.support.servers.server import SteeredServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Leaving it checks that its log holds no traceback."""
    with SteeredServer(tmp_path_factory.mktemp("fuzzed"), trusted_proxies="127.0.0.1") as running:
        yield running


def test_routes(server, new_player):
    fuzz_routes(new_player)


def test_socket_messages(server, new_player):
    fuzz_sockets(new_player)


def test_socket_addresses(server, new_player):
    fuzz_socket_addresses(new_player())


@pytest.mark.parametrize(
    ("frame", "close_code"), [(b"\xff\xfe", 1007), (b" " * 20_000, 1009)], ids=["not UTF-8", "huge"]
)
def test_a_frame_that_cannot_be_read_closes_its_socket_quietly(server, new_player, frame, close_code):
    tab, logged = new_player().new_game(), server.log.read_text()
    tab.socket.send(frame, text=True)
    with pytest.raises(ConnectionClosed):
        tab.receive()
    assert tab.socket.close_code == close_code
    new_player().new_game().play("draw")
    assert server.log.read_text() == logged
