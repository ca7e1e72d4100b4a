"""At these tables nothing is left to luck: the deal is known, and time passes only when a test says so."""

import pytest

from tests.browser.friends import DEAL
from tests.support.servers.server import SteeredServer


@pytest.fixture(scope="session")
def _still_server(tmp_path_factory):
    with SteeredServer(tmp_path_factory.mktemp("tables")) as running:
        running.stop_clock()
        yield running


@pytest.fixture
def server(_still_server):
    _still_server.fix_deal(DEAL)
    # An earlier test may have left a table of Race now gathering.
    _still_server.advance(6)
    return _still_server


@pytest.fixture
def own_server(own_server):
    own_server.stop_clock()
    own_server.fix_deal(DEAL)
    return own_server
