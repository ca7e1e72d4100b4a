"""Where the server listens, for how many, and the address that friends can reach it at."""

import errno
import ipaddress
import logging
import re
import socket
import sys
from contextlib import suppress
from typing import NamedTuple

import psutil

from khufu.common import timeouts

_log = logging.getLogger("khufu")

# macOS refuses more than the second, whatever its hard limit says.
_WANTED_FILES = (1_048_576, 10_240)
_FEW_FILES = 4_096

# Containers, virtual machines and VPNs: friends on the Wi-Fi cannot reach these.
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|docker|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|vir|vm|wg|zt)"
    r"|hamachi|nordlynx|tailscale|virtual|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
_MOST_ADDRESSES = 5


class ListenError(Exception):
    pass


class Address(NamedTuple):
    url: str
    adapter: str


class Reach(NamedTuple):
    """`url` is the address to open. With `loopback_only`, nobody on another device can.

    Which network friends are on can only be guessed, so `others` has the less likely addresses.
    """

    url: str
    loopback_only: bool
    others: tuple[Address, ...] = ()


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def listen(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (socket.gaierror, UnicodeError):
        raise ListenError(f"Cannot listen on {host}: that is not an address of this machine.") from None
    listener = socket.socket(family, kind, protocol)
    try:
        # On Windows this option would let two servers share a port.
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        # Closing waits for unsent data, for ever if the client never reads. Accepted sockets inherit this.
        if sys.platform == "linux":
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, timeouts.UNRECEIVED * 1000)
        listener.bind(address)
        listener.listen(2048)
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise ListenError(
                f"Port {port} is in use: stop what is using it, or choose another with --port (make: PORT=)."
            ) from None
        raise ListenError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None
    return listener


def allow_many_connections() -> None:
    """Each is an open file, and some systems start a program with room for only 256."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _WANTED_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and allowed > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
                soft = allowed
    if 0 <= soft < _FEW_FILES:
        _log.warning(
            "This process may open only %d files, and each player takes one. Raise `ulimit -n`.", soft
        )


def reach_of(listener: socket.socket, public_url: str | None) -> Reach:
    if public_url:
        return Reach(public_url, loopback_only=False)
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        if found := _network_addresses(port):
            return Reach(found[0].url, loopback_only=False, others=tuple(found[1:_MOST_ADDRESSES]))
        host = "127.0.0.1"
    return Reach(f"http://{f'[{host}]' if ':' in host else host}:{port}", is_loopback(host))


def _network_addresses(port: int) -> list[Address]:
    """This machine's addresses, the likeliest on a home network first."""
    running = {name for name, adapter in psutil.net_if_stats().items() if adapter.isup}
    ranked = sorted(
        (
            # A tunnel's address is alone in its network, whatever its adapter is called.
            bool(_VIRTUAL_ADAPTER.search(name)) or found.netmask == "255.255.255.255",
            # At home this one is the router's. A machine has it on the networks that it made itself.
            found.address.endswith(".1"),
            not found.address.startswith("192.168."),
            Address(f"http://{found.address}:{port}", name),
        )
        for name, addresses in psutil.net_if_addrs().items()
        for found in addresses
        if name in running
        and found.family == socket.AF_INET
        and not found.address.startswith(("127.", "169.254."))
    )
    return [address for *_, address in ranked]
