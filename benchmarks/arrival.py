"""Newcomers all open an event at once over HTTPS, through deploy/nginx.conf, while others are racing.

Each fetches the page and its files, takes a seat, and then fetches what a service worker keeps.

python -m benchmarks.arrival [--players 500] [--install-within 120] [--beside CHECKOUT]
"""

import argparse
import asyncio
import gc
import gzip
import json
import multiprocessing
import random
import re
import ssl
import tempfile
import time
from contextlib import closing
from multiprocessing.synchronize import Event
from pathlib import Path
from statistics import quantiles

import httpx
import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.clients import Tally
from benchmarks.load.races import allow_sockets_for, await_solver, cpu_seconds, seat_table, start_races
from tests.support.players import Player
from tests.support.servers.server import Server
from tests.support.servers.services import Nginx

OTHER_TABLES = 25
_LINKED = re.compile(r'"(/static/[^"#]+)')
_LOADED = re.compile(r'(?:src|href)="(/static/[^"#]+)')


class Phone:
    """One connection with a browser's cache. An HTTP library would cost more CPU than the server does."""

    def __init__(self, port: int, tls: ssl.SSLContext) -> None:
        self._port, self._tls = port, tls
        self._cookie = ""
        self._cached: set[str] = set()

    async def get(self, *paths: str, anonymous: bool = False) -> list[bytes]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port, ssl=self._tls)
        cookie = f"Cookie: {self._cookie}\r\n" if self._cookie and not anonymous else ""
        headers = f"Host: 127.0.0.1:{self._port}\r\nAccept-Encoding: gzip\r\n{cookie}"
        bodies = []
        for path in (path for path in paths if path not in self._cached):
            writer.write(f"GET {path} HTTP/1.1\r\n{headers}\r\n".encode())
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            assert head.startswith("HTTP/1.1 200"), (path, head)
            bodies.append(await reader.readexactly(int(re.search(r"(?i)content-length: (\d+)", head)[1])))
            self._cookie = self._cookie or re.search(r"khufu_session=[\w-]+", head)[0]
            self._cached.add(path)
        writer.close()
        return bodies

    async def join(self, code: str, name: str, files: list[str]) -> ClientConnection:
        await self.get(f"/e/{code}", *files)
        socket = await connect(
            f"wss://127.0.0.1:{self._port}/ws/{code}",
            ssl=self._tls,
            additional_headers={"Cookie": self._cookie},
            compression=None,
            ping_interval=None,
            proxy=None,
            open_timeout=300,
            max_queue=None,
        )
        await socket.send(json.dumps({"id": "sitting-down", "type": "sit", "name": name}))
        while (answer := json.loads(await socket.recv()))["type"] != "ack":
            assert answer["type"] not in ("refused", "closed"), answer
        return socket

    async def install(self, urls: list[str], after: float) -> None:
        await asyncio.sleep(after)
        await self.get("/service-worker.js")
        await self.get(*urls, anonymous=True)


async def what_is_fetched(port: int, tls: ssl.SSLContext, code: str) -> tuple[list[str], list[str]]:
    """By the event's page, and by the service worker."""
    page, worker = map(_text, await Phone(port, tls).get(f"/e/{code}", "/service-worker.js"))
    kept = json.JSONDecoder().raw_decode(worker, worker.index("{"))[0]
    pages = [f"{path}?anonymous&lang=en" for path in kept["pages"]]
    html = "".join(map(_text, await Phone(port, tls).get(*pages, anonymous=True)))
    return list(set(_LOADED.findall(page))), [*pages, *{*kept["files"], *_LINKED.findall(html)}]


def _text(body: bytes) -> str:
    return (gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body).decode()


async def race_meanwhile(port: int, racing: Event, arrived: Event) -> None:
    tally = Tally()
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}") as http:
        racers = await start_races([await seat_table(http, [port], n, tally) for n in range(OTHER_TABLES)])
    playing = [asyncio.create_task(racer.play(3600)) for racer in racers]
    tally.on = True
    racing.set()
    await asyncio.to_thread(arrived.wait)
    cuts = quantiles(tally.latencies, n=100)
    print(
        f"  Others' {len(tally.latencies)} moves: p50 {1000 * cuts[49]:.0f} ms, p99 {1000 * cuts[98]:.0f} ms"
    )
    for task in playing:
        task.cancel()


def others(port: int, racing: Event, arrived: Event) -> None:
    """In a process of their own, so that they wait for the server and not for the newcomers' side."""
    uvloop.run(race_meanwhile(port, racing, arrived))


async def arrive(server: Server, nginx: Nginx, players: int, install_within: float, arrived: Event) -> None:
    with closing(Player(server.url)) as host:
        code = host.http.post("/api/events").raise_for_status().json()["code"]
    tls = ssl.create_default_context(cafile=nginx.certificate)
    files, kept = await what_is_fetched(nginx.port, tls, code)
    processes, installs = [psutil.Process(server.process.pid)], []

    async def newcomer(number: int) -> ClientConnection:
        phone = Phone(nginx.port, tls)
        socket = await phone.join(code, f"Pupil {number}", files)
        installs.append(asyncio.create_task(phone.install(kept, random.uniform(0, install_within))))
        return socket

    gc.disable()
    began, cpu = time.perf_counter(), cpu_seconds(processes)
    sockets = await asyncio.gather(*map(newcomer, range(players)))
    seconds, joined = time.perf_counter() - began, cpu_seconds(processes)
    print(f"  All {players} were in after {seconds:.1f} s, and {joined - cpu:.1f} s of the server's CPU")
    arrived.set()
    await asyncio.gather(*installs)
    seconds, cpu = time.perf_counter() - began, cpu_seconds(processes) - cpu
    print(f"  Each had its {len(kept)} pages and files after {seconds:.1f} s, and {cpu:.1f} s of CPU in all")
    await asyncio.gather(*(socket.close() for socket in sockets))


def measure(players: int, install_within: float, checkout: Path | None = None) -> None:
    print(checkout or "This checkout")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), checkout=checkout, trusted_proxies="127.0.0.1") as server,
        Nginx([server.port]) as nginx,
    ):
        await_solver(server)
        racing, arrived = multiprocessing.Event(), multiprocessing.Event()
        racers = multiprocessing.Process(target=others, args=(server.port, racing, arrived), daemon=True)
        racers.start()
        racing.wait()
        uvloop.run(arrive(server, nginx, players, install_within, arrived))
        racers.join()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--install-within", type=float, default=120, help="seconds, as on the event's page")
    parser.add_argument("--beside", type=Path, help="another checkout, whose pages install at once")
    asked = parser.parse_args()
    allow_sockets_for(asked.players)
    measure(asked.players, asked.install_within)
    if asked.beside:
        measure(asked.players, 0, asked.beside)
