"""What it costs to download the data of a player with very many games, and what others' moves then wait.

python -m benchmarks.download [--games N] [--tables N] [--database-url URL]
"""

import argparse
import tempfile
import time
from contextlib import closing
from pathlib import Path

import httpx
import psutil

from benchmarks.beside_play import beside_play
from benchmarks.load.races import await_solver
from benchmarks.stats import TOKEN, analyse
from khufu.server.http import cookies
from khufu.server.identity import guest_id
from khufu.store import schema
from khufu.store.database import Database
from khufu.tables.model import SOLO_MEMBER
from tests.support.archive import Alone, store_copies
from tests.support.games import playouts
from tests.support.servers.server import Server


def fill(url, games):
    """Copies of the known playouts, each with its whole log."""
    known = [playout for playout in playouts() if not playout["house_rule"]]
    with closing(Database.open(url)) as database, database.transaction() as connection:
        if connection.scalar(schema.members.select().limit(1)):
            return
        for first, playout in enumerate(known[:games]):
            game = Alone(playout["deal"], playout["game"])
            game.play(SOLO_MEMBER, *playout["moves"])
            codes = [f"{number:024x}" for number in range(first, games, len(known))]
            store_copies(connection, game, codes, guest_id(TOKEN))
    analyse(url)


def download(server):
    process = psutil.Process(server.process.pid)
    before = most = process.memory_info().rss
    began, size, lines, first_byte = time.perf_counter(), 0, 0, None
    url = f"{server.url}/api/account/export"
    with httpx.stream("GET", url, cookies={cookies.SESSION: TOKEN}, trust_env=False, timeout=60) as answer:
        for part in answer.raise_for_status().iter_bytes():
            first_byte = first_byte or time.perf_counter() - began
            size, lines = size + len(part), lines + part.count(b"\n")
            most = max(most, process.memory_info().rss)
    print(
        f"{lines - 2:,} games, {size / 1e6:.0f} MB: first byte after {first_byte:.2f} s, "
        f"last after {time.perf_counter() - began:.1f} s; the server grew by {(most - before) / 1e6:.0f} MB"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=30_000)
    parser.add_argument("--tables", type=int, default=25, help="tables of four that race meanwhile")
    parser.add_argument("--database-url", help="an empty database, or one that an earlier run filled")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        url = options.database_url or f"sqlite:///{Path(folder) / 'khufu.db'}"
        fill(url, options.games)
        with Server(Path(folder), database_url=url, trusted_proxies="127.0.0.1") as server:
            await_solver(server)
            beside_play(server, options.tables, lambda: download(server))


if __name__ == "__main__":
    main()
