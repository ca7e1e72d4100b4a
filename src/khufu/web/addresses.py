"""Where the server listens, and the address that friends can reach it at."""

import errno
import ipaddress
import socket
import sys
from typing import NamedTuple

import psutil

# Containers, virtual machines and VPNs: friends on the Wi-Fi cannot reach these.
_VIRTUAL_INTERFACES = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "vir",
    "vm",
    "wg",
)


class ListenError(Exception):
    pass


class Reach(NamedTuple):
    """`url` is the address to open. With `loopback_only`, nobody on another device can."""

    url: str
    loopback_only: bool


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
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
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


def reach_of(listener: socket.socket, public_url: str | None) -> Reach:
    if public_url:
        return Reach(public_url, loopback_only=False)
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = _network_address()
    return Reach(f"http://{f'[{host}]' if ':' in host else host}:{port}", is_loopback(host))


def _network_address() -> str:
    """This machine's likeliest address on a home network, or the loopback address if it has none."""
    running = {name for name, interface in psutil.net_if_stats().items() if interface.isup}
    candidates = [
        (
            name.lower().startswith(_VIRTUAL_INTERFACES),
            not found.address.startswith("192.168."),
            found.address,
        )
        for name, addresses in psutil.net_if_addrs().items()
        for found in addresses
        if name in running
        and found.family == socket.AF_INET
        and not found.address.startswith(("127.", "169.254."))
    ]
    return min(candidates)[-1] if candidates else "127.0.0.1"
