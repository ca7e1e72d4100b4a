import pytest

from tests.support.servers.cluster import Cluster, RemotePlayer


@pytest.fixture(scope="session")
def _cluster(postgres, tmp_path_factory):
    with Cluster(postgres, tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture
def cluster(_cluster):
    """Whatever an earlier test stopped is running again."""
    _cluster.mend()
    return _cluster


@pytest.fixture
def visitor(cluster):
    """Makes a guest who comes through nginx, over HTTPS."""
    players = []

    def make(address="127.0.0.1"):
        players.append(RemotePlayer(cluster.nginx, address))
        return players[-1]

    yield make
    for player in players:
        player.close()
