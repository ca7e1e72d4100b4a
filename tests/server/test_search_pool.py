"""Real workers, with searches that never end unless they are stopped."""

import asyncio
import os
import re
import socket
from contextlib import ExitStack

import orjson
import psutil

from khufu import Deal, Game, coach, solve
from khufu.common.clock import Clock
from khufu.server.identity import new_token
from khufu.server.jobs import search_pool, search_worker
from khufu.server.jobs.search_queue import Asker
from tests.support.endless import solve_for_ever
from tests.support.loops import run_async
from tests.support.players import PATIENCE, fetch
from tests.support.servers.server import SteeredServer
from tests.support.servers.services import wait_for
from tests.support.solving import LONG_SOLVE


def test_endless_searches_hold_up_nobody_and_end_with_their_caller(monkeypatch):
    monkeypatch.setattr(search_pool, "_WORKERS", 2)
    monkeypatch.setattr(search_worker, "NICENESS", 1)
    endless = Game(LONG_SOLVE["game"], Deal.numbered(LONG_SOLVE["deal"]))
    plain = Game("pharaoh", Deal.numbered(3))

    async def ask(pool, address, job, *arguments, **options):
        search_pool.search_as(Asker(address), None)
        return await pool.run(job, *arguments, **options)

    async def crowd(pool):
        solves = [asyncio.create_task(ask(pool, "greedy", solve_for_ever, endless)) for _ in range(32)]
        await asyncio.sleep(0)
        assert (await asyncio.create_task(ask(pool, "ann", coach.hint, plain.view))).move
        # This is all that the day's deal waits for.
        assert not pool.has_own_work
        free = await pool.run(os.getpid)
        assert pool.has_room
        assert {each.exception().code for each in solves if each.done()} == {"busy"}
        workers = set(psutil.Process().children())

        for each in solves:
            each.cancel()
        # Only the worker that was searching can give another answer.
        while set(await asyncio.gather(pool.run(os.getpid), pool.run(os.getpid))) == {free}:
            pass
        both = await asyncio.gather(*(pool.run(solve, plain) for _ in range(2)))
        assert [each.moves for each in both] == [solve(plain).moves] * 2
        assert set(psutil.Process().children()) <= workers

    async def with_a_pool():
        pool = search_pool.SearchPool(Clock())
        pool.warm_up(after_seconds=0)
        try:
            await pool.run(os.getpid)
            await asyncio.wait_for(crowd(pool), 4 * PATIENCE)
        finally:
            await pool.close()

    run_async(with_a_pool())


def test_a_visitors_solves_are_dropped_when_they_hang_up(tmp_path):
    body = orjson.dumps(LONG_SOLVE)
    head = "POST /api/solver/solve HTTP/1.1\r\nHost: khufu\r\nContent-Type: application/json\r\n"
    head += f"Cookie: khufu_session={new_token()}\r\nContent-Length: {len(body)}\r\n\r\n"
    request = head.encode() + body

    def searches():
        metrics = fetch(f"{server.url}/metrics", headers={"authorization": "Bearer token"})
        return int(re.search(r"^khufu_thinking_jobs (\d+)", metrics.text, re.MULTILINE)[1])

    with SteeredServer(tmp_path, metrics_token="token") as server:
        server.wait_for_solver()
        with ExitStack() as links:
            for _ in range(30):
                links.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(request)
            wait_for(lambda: searches() >= 25)
        # They would all have finished only after a minute of CPU.
        wait_for(lambda: searches() == 0)
    assert server.log.read_text() == ""
