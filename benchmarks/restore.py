"""The CPU that `khufu restore` takes into SQLite, at several sizes, and what packing old logs takes.

python -m benchmarks.restore [--games N N ...] [--beside CHECKOUT]

Each size is a backup of games of 69 moves as 0.2.0 wrote it, which that release can restore too. It is then
packed, backed up and restored again. Starting Python is left out of the figures.
"""

import argparse
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from alembic import command
from sqlalchemy import MetaData, insert, select

from khufu.store import packing
from khufu.store.backup import back_up
from khufu.store.database import Database
from khufu.store.migrate import alembic_config
from tests.support.archive import store_finished_games
from tests.support.stored import connected

OLD_SCHEMA, OLD_FORMAT = "0004", 3
SAMPLE = 50
TIMED = """
import pathlib, sys, time
from khufu.store import transfer
from khufu.store.database import Database
began, database = time.process_time(), Database(f"sqlite:///{sys.argv[2]}")
transfer.restore(pathlib.Path(sys.argv[1]), database)
database.close()
print(time.process_time() - began)
"""


def sample_rows(folder: Path) -> dict[str, list[dict]]:
    """Of a few games that were never packed, by table."""
    with closing(Database.open(f"sqlite:///{folder}/sample.db")) as database:
        list(store_finished_games(database, SAMPLE, packed=False))
        with database.transaction() as connection:
            (found := MetaData()).reflect(connection, only=["tables", "log", "members", "results"])
            return {
                name: [dict(row) for row in connection.execute(select(table)).mappings()]
                for name, table in found.tables.items()
            }


def old_backup(file: Path, sample: dict[str, list[dict]], games: int) -> Path:
    chance = random.Random(games)
    with connected(f"sqlite:///{file}.live") as connection:
        command.upgrade(alembic_config(connection), OLD_SCHEMA)
        (old := MetaData()).reflect(connection)
        for _ in range(games // SAMPLE):
            codes = {row["code"]: f"{chance.getrandbits(96):024x}" for row in sample["tables"]}
            for name, rows in sample.items():
                table, key = old.tables[name], "code" if name == "tables" else "table_code"
                copies = (row | {key: codes[row[key]], "format": OLD_FORMAT} for row in rows)
                names = table.c.keys()
                values = [tuple(row[each] for each in names) for row in copies]
                connection.exec_driver_sql(str(insert(table).compile(connection)), values)
    with closing(sqlite3.connect(f"{file}.live")) as live:
        live.execute("VACUUM INTO ?", [str(file)])
    return file


def restore(file: Path, target: Path, checkout: Path | None = None) -> float:
    """Gives the seconds of CPU."""
    source = {"PYTHONPATH": str(checkout.resolve() / "src")} if checkout else {}
    arguments = [sys.executable, "-c", TIMED, file, target]
    return float(subprocess.run(arguments, env=os.environ | source, check=True, capture_output=True).stdout)


def pack(file: Path, backup: Path) -> float:
    """As the server does, a transaction for each step. Gives the seconds of CPU."""
    with closing(Database.open(f"sqlite:///{file}")) as database:
        began, finished = time.process_time(), 0
        while finished is not None:
            with database.transaction() as connection:
                finished = packing.pack_some(connection)
        seconds = time.process_time() - began
        back_up(database, backup)
    return seconds


def measure(folder: Path, sample: dict[str, list[dict]], games: int, beside: Path | None) -> dict[str, float]:
    old, packed = old_backup(folder / f"old{games}", sample, games), folder / f"packed{games}"
    seconds = {beside.name: restore(old, folder / f"a{games}", beside)} if beside else {}
    seconds["0.2.0's backup"] = restore(old, folder / f"b{games}")
    seconds["packing it"] = pack(folder / f"b{games}", packed)
    seconds["packed backup"] = restore(packed, folder / f"c{games}")
    print(f"{games:,} games: {old.stat().st_size / 1e6:.0f} MB, packed {packed.stat().st_size / 1e6:.0f} MB")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, nargs="+", default=[2_000, 4_000, 8_000])
    parser.add_argument("--beside", type=Path, help="a checkout of 0.2.0, to measure as well")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        sample = sample_rows(folder := Path(name))
        for games in options.games:
            for what, seconds in measure(folder, sample, games, options.beside).items():
                print(f"  {what:16}{seconds:6.1f} s, {1000 * seconds / games:.3f} ms a game")


if __name__ == "__main__":
    main()
