"""PostgreSQL refuses what SQLite takes: NUL in text, and numbers too large for their column."""

from itertools import cycle

from tests.support.fuzz_routes import fuzz_routes
from tests.support.fuzz_sockets import fuzz_sockets


def test_routes(cluster, new_player):
    fuzz_routes(lambda: new_player(cluster.nodes[0]))


def test_socket_messages(cluster, new_player):
    nodes = cycle(cluster.nodes)
    fuzz_sockets(lambda: new_player(next(nodes)))
