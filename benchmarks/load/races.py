"""Seats racers, lets them play, and measures what that costs the server."""

import asyncio
import gc
import resource
from contextlib import closing
from itertools import cycle, islice
from statistics import quantiles
from typing import NamedTuple

import httpx
import psutil

from benchmarks.load.clients import Client, Racer, Tally
from tests.support.players import Player
from tests.support.servers.server import Server
from tests.support.solving import ask_solver

SEATS = 4
SETTLING_SECONDS = 3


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


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def memory(processes: list[psutil.Process]) -> int:
    return sum(process.memory_info().rss for process in processes)


def allow_sockets_for(tables: int) -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000 + 8 * tables), most))


def await_solver(server: Server) -> None:
    """A new server compiles it in the background, which would compete for the cores."""
    with closing(Player(server.url)) as player:
        ask_solver(player, "/api/solver/solve", deal=1)


async def measure(
    servers: list[psutil.Process], empty: int, clients: list[Client], tally: Tally, seconds: int
) -> Figures:
    # The clients' own pauses would count as the server's latency.
    gc.disable()
    playing = asyncio.gather(*(client.play(seconds + SETTLING_SECONDS + 1) for client in clients))
    await asyncio.sleep(SETTLING_SECONDS)
    tally.on, began = True, cpu_seconds(servers)
    await asyncio.sleep(seconds)
    tally.on, cpu = False, cpu_seconds(servers) - began
    grown = memory(servers) - empty
    await playing
    await asyncio.gather(*(client.socket.close() for client in clients))
    gc.enable()
    return Figures(tally, 1000 * cpu / len(tally.latencies), grown / 1024 / len(clients), seconds)


async def seat_table(
    http: httpx.AsyncClient, ports: list[int], number: int, tally: Tally, bots: int = 0
) -> list[Racer]:
    """Each racer connects to the next of the ports."""
    address = f"10.0.{number // 250}.{number % 250}"
    code = (await http.post("/api/tables", headers={"X-Forwarded-For": address})).json()["code"]
    racers = [Racer(await Client.dial(port, code, address), tally) for port in islice(cycle(ports), SEATS)]
    for seat, racer in enumerate(racers):
        await racer.ask(type="sit", name=f"Player {seat}")
    for _ in range(bots):
        await racers[0].ask(type="add_bot", level="expert")
    return racers


async def start_races(seated: list[list[Racer]]) -> list[Client]:
    for racers in seated:
        await racers[0].ask(type="start", round=1)
    await asyncio.sleep(4)
    return [racer for racers in seated for racer in racers]
