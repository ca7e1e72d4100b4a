"""Two nodes on PostgreSQL and Redis behind nginx, and players who reach them over HTTPS."""

import asyncio
import re
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import cache

import httpx
from websockets.asyncio.client import connect

from tests.support.players import PATIENCE, Player, Tab
from tests.support.servers.ports import Port
from tests.support.servers.server import Server
from tests.support.servers.services import Nginx, Redis, wait_for


class Cluster(ExitStack):
    metrics_token = "a-metrics-token"

    def __init__(self, postgres, folder):
        super().__init__()
        self.postgres, self.database_url, self._folder = postgres, postgres.new_database(), folder

    def __enter__(self):
        with ExitStack() as stack:
            self.redis = stack.enter_context(Redis())
            self.nodes = [self._node(name, stack.enter_context(closing(Port()))) for name in "ab"]
            self.nginx = stack.enter_context(Nginx([node.port for node in self.nodes]))
            for node in self.nodes:
                node.settings["public_url"] = self.nginx.url
                stack.callback(_stop, node)
            self.mend()
            self.push(stack.pop_all())
        return self

    def _node(self, name, port):
        (self._folder / name).mkdir()
        node = Server(
            self._folder / name,
            database_url=self.database_url,
            redis_url=self.redis.url,
            trusted_proxies="127.0.0.1",
            metrics_token=self.metrics_token,
        )
        node.port = port.number
        return node

    def mend(self):
        """Start whatever is not running, the nodes all at once."""
        for service in (self.postgres, self.redis):
            if service.process.poll() is not None:
                service.start()
        down = [node for node in self.nodes if node.process is None or node.process.poll() is not None]
        with ThreadPoolExecutor() as threads:
            list(threads.map(Server.start, down))
        wait_for(self._nodes_hear_each_other)
        if down:
            # nginx shuns a node for a while after it has failed.
            self.nginx.stop()
            self.nginx.start()

    def _nodes_hear_each_other(self):
        import redis

        with redis.from_url(self.redis.url) as client:
            return client.pubsub_numsub("khufu:sockets")[0][1] == len(self.nodes)

    def sockets_on(self, node):
        headers = {"authorization": f"Bearer {self.metrics_token}"}
        metrics = httpx.get(
            f"{node.url}/metrics", headers=headers, trust_env=False, verify=False, timeout=PATIENCE
        )
        return int(re.search(r"^khufu_sockets (\d+)", metrics.text, re.MULTILINE)[1])

    def logs(self):
        return "".join(part.log.read_text() for part in (*self.nodes, self.nginx))


def _stop(node):
    """A node must stop when asked, with no traceback in its log. If it does not, it is killed."""
    if node.process:
        try:
            node.__exit__()
        finally:
            node.kill()


class RemotePlayer(Player):
    """Connects from a loopback address of its own. With `url`, a socket goes straight to a node."""

    def __init__(self, nginx, address):
        self.url, self.tabs, self._current, self._address = nginx.url, [], {}, address
        self._trust = ssl.create_default_context(cafile=nginx.certificate)
        transport = httpx.HTTPTransport(verify=self._trust, local_address=address)
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, transport=transport)
        self.http.get("/api/games/unfinished")

    def open(self, socket_path, url=None):
        if url:
            return super().open(socket_path, url)
        socket = _SecureSocket(
            self.url.replace("https", "wss") + socket_path,
            ssl=self._trust,
            origin=self.url,
            local_addr=(self._address, 0),
            additional_headers={"Cookie": f"khufu_session={self.http.cookies['khufu_session']}"},
        )
        self.tabs.append(_SecureTab(socket))
        return self.tabs[-1]

    def sit_on(self, node, code, name):
        tab = self.open(f"/ws/{code}", node.url)
        tab.do("sit", name=name)
        return tab


class _SecureTab(Tab):
    def __init__(self, socket):
        self.socket, self.url = socket, ""
        self.heard, self.chat, self.here = [], [], []
        self.view = self.closed = None
        self.receive()


class _SecureSocket:
    """The threaded client reads and writes at once, which OpenSSL does not allow on one connection."""

    def __init__(self, url, **options):
        async def opened():
            return await connect(url, proxy=None, max_queue=None, open_timeout=PATIENCE, **options)

        self._socket = self._run(opened())

    def send(self, text):
        self._run(self._socket.send(text))

    def recv(self, timeout):
        return self._run(asyncio.wait_for(self._socket.recv(), timeout))

    def close(self):
        self._run(self._socket.close())

    def _run(self, call):
        return asyncio.run_coroutine_threadsafe(call, _loop()).result()


@cache
def _loop():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
