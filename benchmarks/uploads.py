"""What each batch of a very long game costs to upload, and what small uploads to it cost other pages.

python -m benchmarks.uploads [--moves N] [--beside CHECKOUT]
"""

import argparse
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import mean

import psutil

from benchmarks.load.races import await_solver
from tests.support.players import Player
from tests.support.servers.server import Server
from tests.support.uploads import actions, in_batches, long_game, upload

SMALL_UPLOADS = 24
AT_ONCE = 8


def cpu_ms(server: Server) -> float:
    return 1000 * sum(psutil.Process(server.process.pid).cpu_times()[:2])


def measure(name: str, server: Server, moves: int) -> None:
    with closing(Player(server.url)) as player, closing(Player(server.url)) as other:
        game, costs = long_game(moves - 1 - SMALL_UPLOADS), []
        for batch in in_batches(game):
            before = cpu_ms(server)
            assert upload(player, batch)[0]["outcome"] == "stored"
            costs.append(cpu_ms(server) - before)
        print(
            f"{name}: {len(costs)} batches took {sum(costs) / 1000:.1f} s of CPU: {mean(costs[:10]):.0f} ms "
            f"each for the first ten, and {mean(costs[-11:-1]):.0f} ms for the last ten"
        )
        small = [
            game | {"after": game["actions"][-1]["id"], "actions": actions("pause")}
            for _ in range(SMALL_UPLOADS)
        ]
        before, waits = cpu_ms(server), []
        with ThreadPoolExecutor(AT_ONCE) as tabs:
            sending = [tabs.submit(upload, player, each) for each in small]
            while not all(each.done() for each in sending):
                began = time.perf_counter()
                other.http.get("/api/logs")
                waits.append(1000 * (time.perf_counter() - began))
        print(
            f"{name}: {SMALL_UPLOADS} small uploads, {AT_ONCE} at a time, took {cpu_ms(server) - before:.0f} "
            f"ms of CPU, and another player's requests waited at most {max(waits):.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moves", type=int, default=10_000)
    parser.add_argument("--beside", type=Path, help="a checkout of another version, to measure as well")
    options = parser.parse_args()
    for checkout in (None, options.beside) if options.beside else (None,):
        with tempfile.TemporaryDirectory() as folder, Server(Path(folder), checkout=checkout) as server:
            await_solver(server)
            measure(checkout.name if checkout else "Khufu", server, options.moves)


if __name__ == "__main__":
    main()
