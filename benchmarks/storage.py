"""The room that a finished game of 69 moves takes, with every table and index counted.

python -m benchmarks.storage [--games N] [--id-digits N] [--database-url URL]

The games are stored as the server stores them, ten moves at a time, and then judged and set aside.
"""

import argparse
import tempfile
from contextlib import closing
from statistics import mean

import psycopg

from khufu.store.backup import size_in_bytes
from khufu.store.database import Database
from tests.support.archive import store_finished_games

WARMING_UP = 10
"""Waves that are not counted, since they also make the room that all later games in play reuse."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2_000)
    parser.add_argument(
        "--id-digits", type=int, default=12, help="of a command: the page sends 20 on a socket"
    )
    parser.add_argument("--database-url", help="an empty PostgreSQL")
    options = parser.parse_args()
    moves, sizes = [], []
    with tempfile.TemporaryDirectory() as folder:
        url = options.database_url or f"sqlite:///{folder}/khufu.db"
        with closing(Database.open(url)) as database:
            for wave in store_finished_games(database, options.games, id_digits=options.id_digits):
                if options.database_url:
                    with psycopg.connect(options.database_url, autocommit=True) as connection:
                        connection.execute("VACUUM")  # As autovacuum would, at the pace of real play.
                with database.transaction() as connection:
                    sizes.append(size_in_bytes(connection))
                moves.append(wave)
    counted = [length for wave in moves[WARMING_UP:] for length in wave]
    each = (sizes[-1] - sizes[WARMING_UP - 1]) / len(counted)
    print(
        f"{len(counted):,} games of {mean(counted):.0f} moves: {each:,.0f} bytes each, "
        f"so {each * 10_000 * 365 / 1e9:.1f} GB a year at 10,000 games a day"
    )


if __name__ == "__main__":
    main()
