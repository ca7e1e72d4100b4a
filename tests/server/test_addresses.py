"""Which address friends are given, on machines with made-up adapters. Nothing connects to any of them."""

import socket
from types import SimpleNamespace

import psutil
import pytest
from starlette.requests import Request

from khufu.server.listening import reach_of
from khufu.server.pages.invitations import invitation

WHOLE_NETWORK, ALONE = "255.255.255.0", "255.255.255.255"
WIFI = "http://10.0.0.23:8013"


@pytest.fixture
def reach_with(monkeypatch):
    def reach(name, address, netmask=WHOLE_NETWORK):
        adapters = {
            "lo": ("127.0.0.1", None),
            "Wi-Fi": ("10.0.0.23", WHOLE_NETWORK),
            name: (address, netmask),
        }
        found = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address, netmask=netmask)]
            for name, (address, netmask) in adapters.items()
        }
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(found, SimpleNamespace(isup=True)))
        return reach_of(SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8013)), None)

    return reach


@pytest.mark.parametrize(
    "adapter",
    [
        ("Ethernet 2", "192.168.56.1"),
        ("OpenVPN Wintun", "192.168.255.6"),
        ("ztabcdef", "192.168.191.7"),
        ("office", "192.168.9.2", ALONE),
        ("docker0", "172.17.0.1"),
    ],
    ids=lambda adapter: adapter[0],
)
def test_the_wifi_comes_first_and_the_other_is_offered(reach_with, adapter):
    assert reach_with(*adapter) == (WIFI, False, ((f"http://{adapter[1]}:8013", adapter[0]),))


@pytest.mark.parametrize(
    ("client", "host", "is_offered"),
    [
        ("127.0.0.1", "localhost:8013", True),
        ("10.0.0.23", "10.0.0.23:8013", True),
        ("10.0.0.99", "10.0.0.23:8013", False),
        ("10.0.0.99", "localhost:8013", False),
    ],
)
def test_an_invitation_offers_the_others_only_at_this_machine(reach_with, client, host, is_offered):
    state = SimpleNamespace(reach=reach_with("tun0", "10.8.0.2"), settings=SimpleNamespace(public_url=None))
    scope = {"type": "http", "path": "/", "headers": [(b"host", host.encode())], "client": (client, 1)}
    offered = invitation(Request(scope | {"app": SimpleNamespace(state=state)}), "/t/abc")
    assert offered == (f"{WIFI}/t/abc", False, (("http://10.8.0.2:8013/t/abc", "tun0"),) * is_offered)
