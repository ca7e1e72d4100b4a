"""Others ask for hints while one visitor keeps long solves open, and again after the visitor has gone.

python -m benchmarks.searches [--solves 6 32] [--seconds 15] [--checkout FOLDER]
"""

import argparse
import asyncio
import itertools
import os
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

import httpx
import psutil

from benchmarks.load.races import await_solver, cpu_seconds
from tests.support.servers.server import Server
from tests.support.solving import LONG_SOLVE

VISITOR, OTHERS = "10.0.0.1", "10.0.0.2"
BETWEEN_HINTS_SECONDS = 0.25
AFTER_A_REFUSAL_SECONDS = 1


def client(server: Server, address: str) -> httpx.AsyncClient:
    headers = {"x-forwarded-for": address}
    return httpx.AsyncClient(base_url=server.url, headers=headers, trust_env=False, timeout=120)


async def keep_solving(http: httpx.AsyncClient, answers: Counter[int], *, new_cookies: bool) -> None:
    while True:
        if new_cookies:
            http.cookies.clear()
        answer = await http.post("/api/solver/solve", json=LONG_SOLVE)
        answers[answer.status_code] += 1
        if answer.is_error:
            await asyncio.sleep(AFTER_A_REFUSAL_SECONDS)


def workers_cpu(server: Server) -> Counter[int]:
    return Counter({each.pid: cpu_seconds([each]) for each in psutil.Process(server.process.pid).children()})


async def hints(server: Server, http: httpx.AsyncClient, seconds: float) -> str:
    """At least one. A hint for Pharaoh's first move costs the most of any game's.

    The CPU that the busiest worker spends during a wait is about what that wait is on an idle machine.
    """
    waits, works, failed, until = [], [], 0, time.monotonic() + seconds
    for deal in itertools.count(1):
        spent, began = workers_cpu(server), time.monotonic()
        answer = await http.post("/api/coach/hint", json={"game": "pharaoh", "deal": deal, "moves": []})
        waits.append(time.monotonic() - began)
        works.append(max((workers_cpu(server) - spent).values(), default=0))
        failed += answer.is_error
        if time.monotonic() >= until:
            break
        await asyncio.sleep(BETWEEN_HINTS_SECONDS)
    return (
        f"{len(waits)} hints, {failed} refused, median {median(waits):.2f} s, slowest {max(waits):.2f} s "
        f"(in a worker's CPU: {median(works):.2f} and {max(works):.2f} s)"
    )


async def crowded(server: Server, solves: int, seconds: int, *, new_cookies: bool) -> None:
    answers: Counter[int] = Counter()
    async with client(server, VISITOR) as visitor, client(server, OTHERS) as other:
        await visitor.get("/")
        solving = [
            asyncio.create_task(keep_solving(visitor, answers, new_cookies=new_cookies))
            for _ in range(solves)
        ]
        await asyncio.sleep(BETWEEN_HINTS_SECONDS)
        print(f"{solves} solves{', each with a new cookie' * new_cookies}")
        print(f"    Meanwhile: {await hints(server, other, seconds)}")
        for task in solving:
            task.cancel()
        await asyncio.gather(*solving, return_exceptions=True)
        spent = workers_cpu(server)
        print(f"    The visitor's answers, by status: {dict(answers)}")
        print(f"    After they left: {await hints(server, other, 0)}")
        await asyncio.sleep(3)
        print(f"    CPU for searches since then: {(workers_cpu(server) - spent).total():.2f} s")


async def run(server: Server, solves: list[int], seconds: int) -> None:
    async with client(server, OTHERS) as other:
        print(f"Nobody else: {await hints(server, other, seconds / 3)}")
    for count in solves:
        await crowded(server, count, seconds, new_cookies=False)
    await crowded(server, solves[-1], seconds, new_cookies=True)
    print(f"Load average: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solves", type=int, nargs="+", default=[6, 32])
    parser.add_argument("--seconds", type=int, default=15)
    parser.add_argument("--checkout", type=Path, help="measures another version of Khufu")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), checkout=asked.checkout, trusted_proxies="127.0.0.1") as running,
    ):
        await_solver(running)
        asyncio.run(run(running, asked.solves, asked.seconds))
