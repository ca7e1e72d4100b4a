"""The server's memory over many tables, each opened by a new guest, raced at and left.

Run it from the project's root: python -m benchmarks.memory [--tables 10000] [--wave 1000]
"""

import argparse
import asyncio
import json
import re
import tempfile
from pathlib import Path

import httpx
import psutil
from websockets.asyncio.client import connect

from khufu.server import identity
from khufu.server.http import cookies
from tests.support.servers.server import Server

AT_ONCE = 200
TOKEN = "benchmark"


async def heard(socket, wanted):
    async for text in socket:
        message = json.loads(text)
        assert message["type"] not in ("refused", "closed"), message
        if wanted(message):
            return
    raise AssertionError("The server hung up.")


async def do(socket, kind, **fields):
    await socket.send(json.dumps({"type": kind, "id": kind, **fields}))
    await heard(socket, lambda message: message["type"] == "ack")


async def visit(http, url, number):
    # Many addresses, to stay within the limits on each.
    headers = {
        "cookie": f"{cookies.SESSION}={identity.new_token()}",
        "x-forwarded-for": f"10.0.0.{number % 250}",
    }
    code = (await http.post("/api/tables", headers=headers)).raise_for_status().json()["code"]
    address = f"{url.replace('http', 'ws')}/ws/{code}"
    async with connect(address, additional_headers=headers, proxy=None, open_timeout=120) as socket:
        await do(socket, "sit", name="Sam")
        await do(socket, "say", text="Anyone here?")
        await do(socket, "start", round=1)
        await heard(socket, lambda message: (message.get("round") or {}).get("phase") == "playing")
        await do(socket, "move", move="draw", round=1, after=None)
        await do(socket, "give_up", round=1, after="move")


async def tables_in_memory(http):
    metrics = await http.get("/metrics", headers={"authorization": f"Bearer {TOKEN}"})
    return int(re.search(r"^khufu_tables (\d+)", metrics.text, re.MULTILINE)[1])


async def measure(server, tables, wave):
    process, room = psutil.Process(server.process.pid), asyncio.Semaphore(AT_ONCE)
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=120, limits=limits) as http:

        async def visit_in_turn(number):
            async with room:
                await visit(http, server.url, number)

        print(f"{'tables':>8}{'MB':>8}{'files':>7}")
        for opened in range(wave, tables + 1, wave):
            await asyncio.gather(*map(visit_in_turn, range(wave)))
            async with asyncio.timeout(120):
                while await tables_in_memory(http):  # noqa: ASYNC110
                    await asyncio.sleep(1)
            megabytes = process.memory_info().rss / 1e6
            print(f"{opened:8,}{megabytes:8.1f}{process.num_fds():7}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--wave", type=int, default=1_000, help="how many tables between readings")
    options = parser.parse_args()
    settings = {"trusted_proxies": "127.0.0.1", "metrics_token": TOKEN}
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), **settings) as server:
        asyncio.run(measure(server, options.tables, min(options.wave, options.tables)))


if __name__ == "__main__":
    main()
