"""Real races over real sockets on loopback, beside a bare FastAPI server with the same traffic.

python -m benchmarks.load [--tables 250] [--seconds 25] [--bots 50] [--beside CHECKOUT]
"""

import argparse
import asyncio
import re
import socket
import subprocess
import sys
import tempfile
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import httpx
import psutil
import uvloop
from sqlalchemy import select

from benchmarks.load.clients import Client, FloorClient, Tally
from benchmarks.load.races import (
    SEATS,
    Figures,
    allow_sockets_for,
    await_solver,
    measure,
    memory,
    seat_table,
    start_races,
)
from khufu.store.schema import members
from khufu.tables.log.facts import Moved
from tests.support.servers.server import Server
from tests.support.stored import query, stored_logs

TOKEN = "benchmark"


async def run_khufu(
    folder: Path, tables: int, seconds: int, bots: int, checkout: Path | None = None
) -> Figures:
    with Server(folder, checkout=checkout, trusted_proxies="127.0.0.1", metrics_token=TOKEN) as server:
        async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60) as http:
            await_solver(server)
            servers, tally = [psutil.Process(server.process.pid)], Tally()
            empty = memory(servers)
            seated = [await seat_table(http, [server.port], n, tally, int(n < bots)) for n in range(tables)]
            figures = await measure(servers, empty, await start_races(seated), tally, seconds)
            metrics = (await http.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"})).text
    name = checkout.name if checkout else f"Khufu, {bots} experts" if bots else "Khufu"
    print(f"{name:18}{figures}")
    if bots:
        total, count = (
            float(re.search(rf"khufu_bot_effort_{p} (\S+)", metrics)[1]) for p in ("sum", "count")
        )
        print(
            f"{'':18}{count:.0f} bot moves, at a mean of {total / count:.0%} of their full budget; "
            f"longest gap between a bot's moves {longest_bot_gap(server) / 1000:.2f} s"
        )
    return figures


def longest_bot_gap(server: Server) -> int:
    url = server.settings["database_url"]
    times, people = defaultdict(list), {member for (member,) in query(url, select(members.c.member))}
    for code, entries in stored_logs(url).items():
        for entry in entries:
            if entry.actor not in people and isinstance(entry.facts[0], Moved):
                times[code, entry.actor].append(entry.at)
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
        figures = await measure([process], empty, clients, tally, seconds)
    finally:
        floor.kill()
        await floor.wait()
    print(f"{'Floor':18}{figures}")
    return figures


async def main(tables: int, seconds: int, bots: int, beside: Path | None) -> None:
    allow_sockets_for(tables)
    print(f"{tables * SEATS} players at {tables} tables, for {seconds} s")
    with tempfile.TemporaryDirectory() as folder:
        khufu = await run_khufu(Path(folder), tables, seconds, bots=0)
    if beside:
        with tempfile.TemporaryDirectory() as folder:
            await run_khufu(Path(folder), tables, seconds, bots=0, checkout=beside)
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
    parser.add_argument("--beside", type=Path, help="a checkout of another version, to measure too")
    uvloop.run(main(**vars(parser.parse_args())))
