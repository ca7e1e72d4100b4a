import gc
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support.players import Player
from tests.support.servers.ports import Port
from tests.support.servers.server import Server, SteeredServer
from tests.support.servers.services import postgres  # noqa: F401

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# A shell starts a background job with Ctrl-C ignored, and the tests' own processes would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip tests that need a browser or a server")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path.name == "browser") or None


@pytest.fixture(scope="session", autouse=True)
def _quick(request):
    """With --quick, a test is skipped as soon as it asks for a server, of Khufu or of anything else."""
    with pytest.MonkeyPatch.context() as patch:
        if request.config.getoption("quick"):
            for kind in (Server, Port):
                patch.setattr(kind, "__init__", lambda *_, **__: pytest.skip("It needs a server."))
        yield


def pytest_collection_finish():
    """Or the collector would go through every module and test again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by every test that only needs players of its own."""
    with SteeredServer(tmp_path_factory.mktemp("server")) as running:
        # Each countdown that a test skips moves this clock, and a device's dates are corrected only when a
        # minute out. Starting beyond that keeps the order of games from depending on the tests before.
        running.step_wall_clock(120)
        yield running.wait_for_solver().start_more_search_workers()


@pytest.fixture
def own_server(tmp_path):
    """For a test that stops, kills or restarts it."""
    with SteeredServer(tmp_path) as running:
        yield running


@pytest.fixture
def new_player(request):
    """Makes a guest of the shared server, or of the one given."""
    players = []

    def make(server=None):
        players.append(Player((server or request.getfixturevalue("server")).url))
        return players[-1]

    yield make
    for player in players:
        player.close()


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'new' / 'khufu.db'}"
    return request.getfixturevalue("postgres").new_database()
