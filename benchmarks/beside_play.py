"""Does some work while people race, to see what each costs the other."""

import asyncio
from statistics import quantiles

import httpx
import uvloop

from benchmarks.load.clients import Tally
from benchmarks.load.races import SETTLING_SECONDS, allow_sockets_for, seat_table, start_races

LONGEST_RACE = 45


def beside_play(server, tables, work):
    """Prints a move's wait before the work and during it. The server must trust 127.0.0.1 as a proxy."""
    allow_sockets_for(tables)
    uvloop.run(_race(server, tables, work))


async def _race(server, tables, work):
    tally = Tally(on=True)
    async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60) as http:
        seated = [await seat_table(http, [server.port], number, tally) for number in range(tables)]
    racers = await start_races(seated)
    playing = [asyncio.create_task(racer.play(LONGEST_RACE)) for racer in racers]
    await asyncio.sleep(SETTLING_SECONDS)
    before = len(tally.latencies)
    await asyncio.to_thread(work)
    for when, waits in (("before", tally.latencies[:before]), ("meanwhile", tally.latencies[before:])):
        cuts = quantiles([1000 * wait for wait in waits], n=100)
        print(f"{len(racers)} moves a second, {when}: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms")
    for task in playing:
        task.cancel()
    await asyncio.gather(*(racer.socket.close() for racer in racers))
