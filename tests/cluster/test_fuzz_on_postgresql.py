"""PostgreSQL refuses what SQLite takes: NUL in text, and numbers too large for their column."""

from itertools import cycle

from tests.support.fuzz.routes import fuzz_routes
from tests.support.fuzz.sockets import fuzz_sockets
from tests.support.servers.server import SteeredServer


def test_routes(cluster, new_player, tmp_path):
    """On a node of its own, whose hundreds of password hashes are cheap."""
    shared = {"database_url": cluster.database_url, "redis_url": cluster.redis.url}
    with SteeredServer(tmp_path, trusted_proxies="127.0.0.1", **shared) as node:
        fuzz_routes(lambda: new_player(node), only_stored=True)


def test_socket_messages(cluster, new_player):
    nodes = cycle(cluster.nodes)
    fuzz_sockets(lambda: new_player(next(nodes)))
