"""`khufu serve` with a clock that its test moves, secret deals that it chooses, and its own catalogues.

It reads one order a line from standard input, and answers each with a line. `SteeredServer` runs it.
"""

import argparse
import asyncio
import json
import random
import sys
import threading
from concurrent.futures import Future
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from khufu import Deal
from khufu.common.clock import Clock
from khufu.engine import DECK
from khufu.server.jobs import search_worker

# The other tests keep every core busy, so a worker that gave way to them would outlast a page's patience.
search_worker.NICENESS = 1


class SteeredClock(Clock):
    """Runs like any clock, and can also be moved and stopped."""

    def __init__(self):
        self._ahead = self._stepped = 0.0
        self._stopped_at = None
        self._sleeps, self._deadlines = set(), set()
        self.loop = Future()
        super().__init__()

    def wall(self):
        return self._readings()[0] + self._ahead + self._stepped

    def monotonic(self):
        return self._readings()[1] + self._ahead

    def _readings(self):
        return self._stopped_at or (super().wall(), super().monotonic())

    def timeout(self, seconds):
        return self._timer(seconds, self._deadlines)

    async def sleep(self, seconds):
        with suppress(TimeoutError):
            async with self._timer(seconds, self._sleeps):
                await asyncio.Event().wait()

    async def advance(self, seconds, deadlines):
        self._ahead += seconds
        for timer in self._sleeps | (self._deadlines if deadlines else set()):
            if not timer.expired():
                timer.reschedule(timer.when() - seconds)

    async def step_wall_clock(self, seconds):
        self._stepped += seconds

    async def stop_clock(self, stopped):
        """Sleeps still end, so the server goes on looking at its tables, and finds nothing newly due."""
        self._stopped_at = self._readings() if stopped else None

    @asynccontextmanager
    async def _timer(self, seconds, timers):
        if not self.loop.done():
            self.loop.set_result(asyncio.get_running_loop())
        async with asyncio.timeout(seconds) as timer:
            timers.add(timer)
            try:
                yield timer
            finally:
                timers.remove(timer)


class SteeredDeals:
    """Stands in for `SecretDeals`."""

    def __init__(self, real, seed):
        self._real, self._seeds = real, None if seed is None else random.Random(seed)
        self.fixed = None

    async def fix_deal(self, number):
        self.fixed = number and Deal.numbered(number).cards

    def shuffler(self):
        if self.fixed:
            return partial(Deal, self.fixed)
        if self._seeds:
            return partial(_shuffled, random.Random(self._seeds.getrandbits(64)))
        return self._real.shuffler()

    def unless_fixed(self, prepare):
        """A fixed deal must not be stocked, or made a day's deal, in the background."""

        async def sparing(*arguments):
            return not self.fixed and await prepare(*arguments)

        return sparing


def _shuffled(chance):
    return Deal(tuple(chance.sample(DECK, len(DECK))))


def _obey(clock, deals):
    for line in sys.stdin:
        order, *arguments = json.loads(line)
        action = getattr(clock, order, None) or getattr(deals, order)
        asyncio.run_coroutine_threadsafe(action(*arguments), clock.loop.result()).result()
        print("done", flush=True)


def main():
    # Each search worker imports this module, and needs none of these.
    from argon2 import PasswordHasher, profiles

    from khufu import locales
    from khufu.cli.serve import run_server
    from khufu.features.accounts import credentials
    from khufu.features.daily import dealing
    from khufu.server import dealing as secret_dealing
    from khufu.server import lifetime
    from khufu.server.jobs import upkeep
    from khufu.server.run import Surroundings
    from khufu.server.services import SecretDeals

    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--catalogues", type=Path, default=locales.FOLDER)
    parser.add_argument("--open-files", type=json.loads)
    asked, clock = parser.parse_args(), SteeredClock()
    if asked.open_files:
        import resource

        resource.setrlimit(resource.RLIMIT_NOFILE, asked.open_files)
    # The same algorithm at its least cost. The cluster's tests pay the real one.
    credentials._HASHER = PasswordHasher.from_parameters(profiles.CHEAPEST)
    # A search worker takes a second of CPU to start, so only a test that needs one gets it.
    lifetime._WARM_UP_AFTER_SECONDS = 3600
    # So the first secret deal waits for that start too, which a player's does not.
    secret_dealing._SECRET_PATIENCE = 30
    deals = SteeredDeals(SecretDeals(), asked.seed)
    upkeep.restock_one = deals.unless_fixed(upkeep.restock_one)
    dealing.prepare_one = deals.unless_fixed(dealing.prepare_one)
    threading.Thread(target=_obey, args=(clock, deals), daemon=True).start()
    surroundings = Surroundings(clock, deals, locales.Languages(asked.catalogues))
    with suppress(KeyboardInterrupt):
        run_server("127.0.0.1", asked.port, surroundings, open_browser=False)


if __name__ == "__main__":
    main()
