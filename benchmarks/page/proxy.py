"""A slow link that a service worker's requests cross too."""

import queue
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def delaying_proxy(port: int, round_trip: float) -> Iterator[str]:
    """Gives the address of a loopback proxy that holds every byte for half a round trip each way."""

    def relay(source: socket.socket, target: socket.socket) -> None:
        waiting: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()

        def deliver() -> None:
            with suppress(OSError), target:
                while (item := waiting.get())[1]:
                    time.sleep(max(0, item[0] - time.monotonic()))
                    target.sendall(item[1])

        threading.Thread(target=deliver, daemon=True).start()
        with suppress(OSError):
            while data := source.recv(65536):
                waiting.put((time.monotonic() + round_trip / 2, data))
        waiting.put((0, b""))

    def accept() -> None:
        with suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=relay, args=pair, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
