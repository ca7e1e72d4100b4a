"""Real races over real sockets on loopback, beside a bare FastAPI server with the same traffic.

python -m benchmarks.load [--tables 250] [--seconds 25] [--bots 50]
"""

import argparse
import asyncio
import gc
import json
import re
import resource
import socket
import sqlite3
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

import httpx
import psutil
import uvloop

from benchmarks.load.clients import Client, FloorClient, Racer, Tally
from tests.support.server import Server

SEATS = 4
SETTLING_SECONDS = 3
TOKEN = "benchmark"


class Figures(NamedTuple):
    tally: Tally
    cpu_ms: float
    kilobytes: float
    seconds: int

    def __str__(self) -> str:
        cuts = quantiles(self.tally.latencies, n=100)
        return (
            f"{len(self.tally.latencies) / self.seconds:6.0f} moves/s  p50 {1000 * cuts[49]:5.1f} ms  "
            f"p99 {1000 * cuts[98]:5.1f} ms  CPU {self.cpu_ms:.3f} ms/move  "
            f"{self.kilobytes:.0f} KB/connection  {self.tally.refusals} refused"
        )


async def measure(
    server: psutil.Process, empty: int, clients: list[Client], tally: Tally, seconds: int
) -> Figures:
    # The clients' own pauses would count as the server's latency.
    gc.disable()
    playing = asyncio.gather(*(client.play(seconds + SETTLING_SECONDS + 1) for client in clients))
    await asyncio.sleep(SETTLING_SECONDS)
    tally.on, began = True, sum(server.cpu_times()[:2])
    await asyncio.sleep(seconds)
    tally.on, cpu = False, sum(server.cpu_times()[:2]) - began
    grown = server.memory_info().rss - empty
    await playing
    await asyncio.gather(*(client.socket.close() for client in clients))
    gc.enable()
    return Figures(tally, 1000 * cpu / len(tally.latencies), grown / 1024 / len(clients), seconds)


async def seat_table(http: httpx.AsyncClient, port: int, number: int, tally: Tally, bots: int) -> list[Racer]:
    address = f"10.0.{number // 250}.{number % 250}"
    code = (await http.post("/api/tables", headers={"X-Forwarded-For": address})).json()["code"]
    racers = [Racer(await Client.dial(port, code, address), tally) for _ in range(SEATS)]
    for seat, racer in enumerate(racers):
        await racer.ask(type="sit", name=f"Player {seat}")
    for _ in range(bots):
        await racers[0].ask(type="add_bot", level="expert")
    return racers


async def run_khufu(folder: Path, tables: int, seconds: int, bots: int) -> Figures:
    with Server(folder, trusted_proxies="127.0.0.1", metrics_token=TOKEN) as server:
        async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60) as http:
            for _ in range(600):
                if (await http.post("/api/solver/solve", json={"deal": 1})).json()["ready"]:
                    break
                await asyncio.sleep(0.5)
            process, tally = psutil.Process(server.process.pid), Tally()
            empty = process.memory_info().rss
            seated = [await seat_table(http, server.port, n, tally, int(n < bots)) for n in range(tables)]
            for racers in seated:
                await racers[0].ask(type="start", round=1)
            await asyncio.sleep(4)
            figures = await measure(process, empty, [r for racers in seated for r in racers], tally, seconds)
            metrics = (await http.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"})).text
    print(f"{f'Khufu, {bots} experts' if bots else 'Khufu':18}{figures}")
    if bots:
        total, count = (
            float(re.search(rf"khufu_bot_effort_{p} (\S+)", metrics)[1]) for p in ("sum", "count")
        )
        print(
            f"{'':18}{count:.0f} bot moves, at a mean of {total / count:.0%} of their full budget; "
            f"longest gap between a bot's moves {longest_bot_gap(server.database) / 1000:.2f} s"
        )
    return figures


def longest_bot_gap(database: Path) -> int:
    times = defaultdict(list)
    query = "SELECT table_code, actor, at, events FROM log WHERE actor NOT IN (SELECT member FROM members)"
    with closing(sqlite3.connect(database)) as connection:
        for code, actor, at, events in connection.execute(f"{query} ORDER BY table_code, seq"):
            if json.loads(events)[0]["type"] == "moved":
                times[code, actor].append(at)
    return max(later - earlier for moves in times.values() for earlier, later in pairwise(moves))


async def run_floor(tables: int, seconds: int, like: Tally) -> Figures:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    floor = await asyncio.create_subprocess_exec(
        sys.executable, Path(__file__).with_name("floor.py"), str(port), stdout=subprocess.DEVNULL
    )
    try:
        process, tally = psutil.Process(floor.pid), Tally()
        for _ in range(300):
            await asyncio.sleep(0.1)
            if process.net_connections():
                break
        empty = process.memory_info().rss
        clients: list[Client] = [
            FloorClient(await Client.dial(port, str(number // SEATS), ""), tally, like, SEATS)
            for number in range(tables * SEATS)
        ]
        figures = await measure(process, empty, clients, tally, seconds)
    finally:
        floor.kill()
        await floor.wait()
    print(f"{'Floor':18}{figures}")
    return figures


async def main(tables: int, seconds: int, bots: int) -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000 + 8 * tables), most))
    print(f"{tables * SEATS} players at {tables} tables, for {seconds} s")
    with tempfile.TemporaryDirectory() as folder:
        khufu = await run_khufu(Path(folder), tables, seconds, bots=0)
    floor = await run_floor(tables, seconds, like=khufu.tally)
    print(f"CPU a move: {khufu.cpu_ms / floor.cpu_ms:.2f} times the floor's")
    if bots:
        with tempfile.TemporaryDirectory() as folder:
            await run_khufu(Path(folder), tables, seconds, bots)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--seconds", type=int, default=25, help="at most 45: a race has only so many moves")
    parser.add_argument("--bots", type=int, default=50)
    uvloop.run(main(**vars(parser.parse_args())))
