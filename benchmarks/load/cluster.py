"""The same races on two nodes, PostgreSQL and Redis, all on this machine.

python -m benchmarks.load.cluster [--tables 250] [--seconds 25]
"""

import argparse
import asyncio
import tempfile
from contextlib import ExitStack
from pathlib import Path

import httpx
import psutil
import uvloop

from benchmarks.load.clients import Tally
from benchmarks.load.races import (
    SEATS,
    SETTLING_SECONDS,
    allow_sockets_for,
    await_solver,
    cpu_seconds,
    measure,
    memory,
    seat_table,
    start_races,
)
from tests.support.servers.server import Server
from tests.support.servers.services import Postgres, Redis


async def cpu_spent(pid: int, seconds: int) -> float:
    """By a process and its children, while the races are measured."""
    await asyncio.sleep(SETTLING_SECONDS)
    family = [psutil.Process(pid), *psutil.Process(pid).children()]
    began = {process: cpu_seconds([process]) for process in family}
    await asyncio.sleep(seconds)
    return sum(cpu_seconds([process]) - began[process] for process in family if process.is_running())


async def run(tables: int, seconds: int, *, split: bool) -> None:
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres(durable=True)), stack.enter_context(Redis())
        shared = {"database_url": postgres.new_database(), "redis_url": redis.url}
        folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in range(2)]
        nodes = [stack.enter_context(Server(each, trusted_proxies="127.0.0.1", **shared)) for each in folders]
        clients = [httpx.AsyncClient(base_url=node.url, trust_env=False, timeout=60) for node in nodes]
        for node in nodes:
            await_solver(node)
        servers, tally = [psutil.Process(node.process.pid) for node in nodes], Tally()
        empty, ports = memory(servers), [node.port for node in nodes]
        seated = [
            await seat_table(clients[n % 2], ports if split else [ports[n % 2]], n, tally)
            for n in range(tables)
        ]
        await asyncio.gather(*(client.aclose() for client in clients))
        figures, in_postgres, in_redis = await asyncio.gather(
            measure(servers, empty, await start_races(seated), tally, seconds),
            cpu_spent(postgres.process.pid, seconds),
            cpu_spent(redis.process.pid, seconds),
        )
    moves = len(tally.latencies)
    print(f"{'On both nodes' if split else 'On one node':18}{figures}")
    print(
        f"{'':18}and PostgreSQL {1000 * in_postgres / moves:.3f}, Redis {1000 * in_redis / moves:.3f} ms/move"
    )


async def main(tables: int, seconds: int) -> None:
    allow_sockets_for(tables)
    print(f"{tables * SEATS} players at {tables} tables, for {seconds} s. Each table's players are:")
    await run(tables, seconds, split=False)
    await run(tables, seconds, split=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--seconds", type=int, default=25, help="at most 45: a race has only so many moves")
    uvloop.run(main(**vars(parser.parse_args())))
