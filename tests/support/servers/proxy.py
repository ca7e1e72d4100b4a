"""A slow link, which every request crosses: a page's, a socket's and a service worker's."""

import queue
import socket
import threading
import time
from contextlib import suppress


class SlowLink:
    """A loopback proxy to a port. Each answer comes `delay` seconds late, half of them spent on each way.

    `delay` may be changed at any time, and then holds for what is already under way too.
    """

    def __init__(self, port, delay):
        self.delay = delay
        self._port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        _in_background(self._accept)
        return self

    def __exit__(self, *_):
        self.delay = 0
        _hang_up(self._listener)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                _in_background(self._connect, self._listener.accept()[0])

    def _connect(self, browser):
        with suppress(OSError), browser, socket.create_connection(("127.0.0.1", self._port)) as server:
            for end in (browser, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            _in_background(self._relay, browser, server)
            self._relay(server, browser)

    def _relay(self, source, target):
        under_way = queue.SimpleQueue()

        def receive():
            with suppress(OSError):
                while data := source.recv(65536):
                    under_way.put((time.monotonic(), data))
            under_way.put((0, b""))

        _in_background(receive)
        with suppress(OSError):
            for sent, data in iter(under_way.get, (0, b"")):
                while (left := sent + self.delay / 2 - time.monotonic()) > 0:
                    time.sleep(min(left, 0.05))
                target.sendall(data)
        _hang_up(target)


def _in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


def _hang_up(end):
    """Unlike closing, this wakes a thread that waits on the socket."""
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
