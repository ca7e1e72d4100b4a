"""A whole school in one event, from one address, and a SIGKILL in the middle of the round.

python -m benchmarks.event [--players 500] [--seconds 60] [--nodes 1]

One node has SQLite. Several share PostgreSQL and Redis, and the players are spread over them.
"""

import argparse
import asyncio
import gc
import os
import random
import re
import secrets
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psutil
import uvloop
from websockets.exceptions import ConnectionClosed

from benchmarks.load.clients import Client, Racer, Tally
from benchmarks.load.races import (
    SETTLING_SECONDS,
    Figures,
    allow_sockets_for,
    await_solver,
    cpu_seconds,
    memory,
)
from tests.support.players import Player
from tests.support.servers.server import Server
from tests.support.servers.services import Postgres, Redis
from tests.support.stored import stored_logs

ADDRESS = "10.0.0.1"


class Pupil:
    """A phone that outlives its socket, and knows which of its commands were acknowledged."""

    def __init__(self, server: Server, path: str, tally: Tally, token: str | None = None) -> None:
        self._server, self._path, self._tally = server, path, tally
        self._token = token or f"g{secrets.token_urlsafe(32)}"
        self.member: str | None = None
        self.acknowledged: list[str] = []
        self.unanswered: dict[str, object] | None = None
        self.refusals: Counter[str] = Counter()

    async def connect(self) -> None:
        """Until the first view has come. Then, like a page, it sends again what has no answer."""
        socket = await Client.dial(self._server.port, self._path, ADDRESS, self._token)
        self.tab = _Tab(socket, self._tally, self)
        await asyncio.wait_for(self.tab.has_view.wait(), 60)
        if self.unanswered:
            await self.tab.ask(**self.unanswered)

    async def join(self, name: str) -> None:
        await self.connect()
        await self.tab.ask(type="sit", name=name)


class _Tab(Racer):
    def __init__(self, socket, tally: Tally, pupil: Pupil) -> None:
        super().__init__(socket, tally)
        self._pupil = pupil
        self.has_view, self.may_play = asyncio.Event(), asyncio.Event()

    def next_command(self) -> dict[str, object] | None:
        """It often overlooks a pair, so that boards differ and last."""
        command = super().next_command()
        overlooks = command and self.round["board"]["stock"] and random.random() < 0.6
        return command | {"move": "draw"} if overlooks else command

    async def ask(self, **command: object) -> float:
        self._pupil.unanswered = {"id": secrets.token_hex(10), **command}
        return await super().ask(**self._pupil.unanswered)

    def hear(self, message: dict) -> None:
        super().hear(message)
        if message["type"] == "view":
            self._pupil.member = message["you"]
            self.has_view.set()
            if self.round and self.round["phase"] == "playing":
                self.may_play.set()
        elif message["type"] == "ack":
            self._pupil.acknowledged.append(message["id"])
            self._pupil.unanswered = None
        elif message["type"] in ("refused", "closed"):
            self._pupil.refusals[message["code"]] += 1

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            await super()._read()


async def timed(works) -> float:
    began = time.perf_counter()
    await asyncio.gather(*works)
    return time.perf_counter() - began


def stored_commands(server: Server) -> dict[str, list[str]]:
    by_member = defaultdict(list)
    for entries in stored_logs(server.settings["database_url"]).values():
        for entry in entries:
            by_member[entry.actor].append(entry.command_id)
    return by_member


def logged(nodes: list[Server]) -> list[str]:
    return [line for node in nodes for line in node.log.read_text().splitlines()]


def started(stack: ExitStack, count: int) -> list[Server]:
    settings = {"trusted_proxies": "127.0.0.1"}
    if count > 1:
        postgres, redis = stack.enter_context(Postgres(durable=True)), stack.enter_context(Redis())
        settings |= {"database_url": postgres.new_database(), "redis_url": redis.url}
    folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in range(count)]
    return [stack.enter_context(Server(folder, **settings)) for folder in folders]


async def run(nodes: list[Server], players: int, seconds: int) -> None:
    server = nodes[0]
    with closing(Player(server.url)) as teacher:
        code = teacher.http.post("/api/events").raise_for_status().json()["code"]
        host = Pupil(server, code, Tally(), teacher.http.cookies["khufu_session"])
    projector, tally = Pupil(server, f"{code}/projector", Tally()), Tally()
    processes = [psutil.Process(node.process.pid) for node in nodes]
    empty = memory(processes)
    await timed(each.connect() for each in (host, projector))
    pupils = [Pupil(nodes[number % len(nodes)], code, tally) for number in range(players)]
    joining = await timed(pupil.join(f"Pupil {number}") for number, pupil in enumerate(pupils))
    print(f"{players} players joined at once in {joining:.1f} s")

    await host.tab.ask(type="start", round=1)
    await timed(pupil.tab.may_play.wait() for pupil in pupils)
    # The clients' own pauses would count as the server's latency.
    gc.disable()
    playing = [asyncio.create_task(pupil.tab.play(2 * seconds + 10)) for pupil in pupils]
    await asyncio.sleep(SETTLING_SECONDS)
    tally.on, began = True, cpu_seconds(processes)
    await asyncio.sleep(seconds)
    tally.on, cpu = False, cpu_seconds(processes) - began
    kilobytes = (memory(processes) - empty) / 1024 / players
    print(Figures(tally, 1000 * cpu / len(tally.latencies), kilobytes, seconds))
    rates = ", ".join(f"{kind} {size / players / seconds:.0f}" for kind, size in tally.bytes.most_common())
    print(f"Bytes a second to a player: {tally.bytes.total() / players / seconds:.0f} ({rates})")

    print(f"Lines in the log, which holds only warnings and errors: {len(logged(nodes))}")
    for line, count in Counter(re.sub(r"0x\w+|\d+", "#", line) for line in logged(nodes)).most_common(3):
        print(f"{count:6} of {line}")

    for node in nodes:
        node.process.kill()
    await asyncio.sleep(1)
    for task in playing:
        task.cancel()
    await asyncio.gather(*playing, return_exceptions=True)
    for node in nodes:
        node.kill()
    stored = stored_commands(server)
    lost = sum(len(set(pupil.acknowledged) - set(stored[pupil.member])) for pupil in pupils)
    acknowledged = sum(len(pupil.acknowledged) for pupil in pupils)
    print(f"SIGKILL after {acknowledged:,} acknowledged commands: {lost} lost")
    for node in nodes:
        node.start()
    returning = await timed(pupil.connect() for pupil in pupils)
    print(f"All were back at their boards {returning:.1f} s after the restart")
    stored = stored_commands(server)
    for pupil in pupils:
        assert pupil.tab.round["phase"] == "playing", "The round ended early: ask for fewer seconds."
        assert stored[pupil.member] == pupil.acknowledged
        assert pupil.tab.round["board"]["moves"] == len(pupil.acknowledged) - 1
    refusals = sum((each.refusals for each in (host, projector, *pupils)), Counter())
    print(f"Each command is stored once and in order. Refusals and limits: {dict(refusals) or 'none'}")
    print(f"Load average: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")
    await timed(pupil.tab.socket.close() for pupil in pupils)
    assert not lost
    assert not refusals


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60, help="a board has only so many moves")
    parser.add_argument("--nodes", type=int, default=1)
    asked = parser.parse_args()
    allow_sockets_for(asked.players)
    with ExitStack() as services:
        running = started(services, asked.nodes)
        for each in running:
            await_solver(each)
        uvloop.run(run(running, asked.players, asked.seconds))
