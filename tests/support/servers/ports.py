import socket
import sys


class Port:
    """Stays reserved while its server is down, so that tests in other processes cannot take it."""

    def __init__(self):
        self._holder = socket.socket()
        self._holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._holder.bind(("127.0.0.1", 0))
        self.number = self._holder.getsockname()[1]
        if sys.platform != "linux":
            # Only Linux lets a server listen on a port that is held in this way.
            self.close()

    def close(self):
        self._holder.close()
