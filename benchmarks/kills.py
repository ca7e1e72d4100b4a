"""SIGKILLs a busy server again and again, and checks that what it acknowledged is stored exactly once.

Run it from the project's root: python -m benchmarks.kills [--kills 100]
"""

import argparse
import io
import multiprocessing
import os
import random
import signal
import socket
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing, redirect_stdout, suppress
from pathlib import Path

from sqlalchemy import text

from khufu.cli.serve import serve
from tests.support.players import Player
from tests.support.racers import Crowd
from tests.support.servers.ports import Port
from tests.support.servers.services import wait_for
from tests.support.stored import query

PLAYERS = 16
KILLS_A_ROUND = 25
"""Keeps a round's log within its limit."""


class ForkedServer:
    """`khufu serve`, forked from a process that has done the imports, which are most of a start."""

    def __init__(self, folder):
        self.database_url = f"sqlite:///{folder / 'khufu.db'}"
        self._port = Port()
        self.url = f"http://127.0.0.1:{self._port.number}"
        self._forks = multiprocessing.get_context("forkserver")
        self._forks.set_forkserver_preload(
            ["tests.support.racers", "khufu.cli", "khufu.app", "khufu.server.run"]
        )
        self.start()

    def start(self):
        self._process = self._forks.Process(target=run_server, args=(self.database_url, self._port.number))
        self._process.start()
        wait_for(self._listens)

    def _listens(self):
        assert self._process.is_alive()
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port.number)):
            return True
        return False

    def kill(self):
        self._process.kill()
        self._process.join()
        assert self._process.exitcode == -signal.SIGKILL, "The server had stopped by itself."

    close = kill


def run_server(database_url, port):
    os.environ["KHUFU_DATABASE_URL"] = database_url
    with redirect_stdout(io.StringIO()):
        serve(port=port, no_browser=True)


def race_through(server, players, kills, chance):
    with Crowd(players) as crowd:
        for _ in range(kills):
            crowd.wait_for_progress()
            time.sleep(chance.uniform(0, 0.2))
            server.kill()
            server.start()
            print(".", end="", flush=True)
        crowd.wait_for_progress()
    crowd.assert_nothing_lost_or_doubled(server.database_url)
    counts = Counter(kills=kills)
    for racer in crowd.racers:
        counts.update(moves=racer.count("move"), messages=racer.count("say"), cut_off=racer.cut_off)
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    kills, chance, total = parser.parse_args().kills, random.Random(1), Counter()
    with tempfile.TemporaryDirectory() as folder, closing(ForkedServer(Path(folder))) as server:
        while left := kills - total["kills"]:
            with ExitStack() as stack:
                players = [stack.enter_context(closing(Player(server.url))) for _ in range(PLAYERS)]
                total += race_through(server, players, min(left, KILLS_A_ROUND), chance)
            assert query(server.database_url, text("PRAGMA integrity_check")) == [("ok",)]
            print(
                f" {total['kills']} kills: {total['moves']:,} moves and {total['messages']:,} messages "
                f"acknowledged, each stored once and in order; {total['cut_off']:,} were sent again",
                flush=True,
            )


if __name__ == "__main__":
    main()
