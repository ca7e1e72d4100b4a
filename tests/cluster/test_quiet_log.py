"""Nodes race each other for an event's log all the time, and that is no cause for a warning."""

from contextlib import ExitStack

from tests.support.events import host_event
from tests.support.servers.server import SteeredServer
from tests.support.servers.services import Redis


def test_an_event_across_two_nodes_logs_nothing(postgres, tmp_path_factory, new_player):
    earlier = len(postgres.log.read_text())
    with ExitStack() as stack:
        shared = {"database_url": postgres.new_database(), "redis_url": stack.enter_context(Redis()).url}
        nodes = [stack.enter_context(SteeredServer(tmp_path_factory.mktemp("node"), **shared)) for _ in "ab"]
        code = host_event(new_player(nodes[0])).view["code"]
        tabs = [new_player(node).open(f"/ws/{code}") for node in nodes * 10]
        for name in ("Ann", "Bob", "Cy"):
            sent = [tab.send("sit", name=name) for tab in tabs]
            assert {tab.answer(each)["type"] for tab, each in zip(tabs, sent, strict=True)} == {"ack"}
        assert [node.log.read_text() for node in nodes] == ["", ""]
    assert "duplicate key" not in postgres.log.read_text()[earlier:]
