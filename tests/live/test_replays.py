"""What a node remembers of a long game between uploads."""

import asyncio
import random
from contextlib import closing

import pytest
from sqlalchemy import delete

from khufu.app import FEATURES
from khufu.common.clock import Clock
from khufu.live import replays
from khufu.live.replays import Replays
from khufu.store import erasing, logs
from khufu.store.database import Database
from khufu.store.schema import log
from khufu.tables.log.device import DivergedError
from tests.support.archive import as_played
from tests.support.games import shortest_playout
from tests.support.loops import run_async

TUTS_TOMB = shortest_playout("tuts-tomb", won=True)


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setattr(replays, "_ENTRIES_A_READ", 50)
    with closing(Database.open(f"sqlite:///{tmp_path / 'khufu.db'}")) as opened:
        yield opened


def long_game(seed=1, deal=1):
    """The same seed gives the same code, ids and times."""
    moves = [*["draw"] * 24, "redeal"] * 12
    return as_played(random.Random(seed), TUTS_TOMB | {"deal": deal, "moves": moves}, "ann")


def store(database, run):
    with database.transaction() as connection:
        FEATURES.store(connection, run)


def entries_read(node, database, code):
    """By a node that brings its replay up to date, which must then be what loading the log gives."""
    replay, count = run_async(node.latest("ann", code))
    with database.transaction() as connection:
        assert replay.table == logs.load(connection, code).table
    return count


def test_each_node_reads_only_what_was_stored_since_it_last_looked(database):
    game, (one, other) = long_game(), (Replays(database, Clock()) for _ in range(2))
    counts = []
    for node, first, stop in [(one, 0, 120), (other, 120, 150), (one, 150, 170), (other, 170, 175)]:
        store(database, game[first:stop])
        counts.append(entries_read(node, database, game[0].code))
    assert [*counts, entries_read(other, database, game[0].code)] == [120, 150, 50, 25, 0]
    with pytest.raises(DivergedError):
        run_async(one.latest("bob", game[0].code))


def test_a_game_that_was_deleted_is_not_taken_for_a_new_one_with_its_code_and_ids(database):
    node, old, new = Replays(database, Clock()), long_game(deal=1), long_game(deal=2)
    assert (old[0].code, old[-1].decision.entry) == (new[0].code, new[-1].decision.entry)
    for game in (old, new):
        with database.transaction() as connection:
            erasing.erase_player(connection, "ann")
        store(database, game)
        assert entries_read(node, database, game[0].code) == len(game)


def test_a_log_that_has_become_shorter_is_read_again(database):
    node, game = Replays(database, Clock()), long_game()
    store(database, game[:200])
    entries_read(node, database, game[0].code)
    with database.transaction() as connection:
        connection.execute(delete(log).where(log.c.seq > 150))
    assert entries_read(node, database, game[0].code) == 150


def test_the_game_that_has_rested_longest_makes_room(database, monkeypatch):
    monkeypatch.setattr(replays, "_ENTRIES_KEPT", 250)
    node, games = Replays(database, Clock()), [long_game(seed)[:120] for seed in range(3)]
    for game in games:
        store(database, game)
    counts = [entries_read(node, database, games[number][0].code) for number in (0, 1, 0, 2, 0, 1)]
    assert counts == [120, 120, 0, 120, 0, 120]


def test_uploads_that_come_together_share_one_replay(database):
    node, game = Replays(database, Clock()), long_game()
    store(database, game)

    async def upload():
        async with node.turn_of("ann"):
            return (await node.latest("ann", game[0].code))[1]

    async def together():
        return await asyncio.gather(*(upload() for _ in range(4)))

    assert run_async(together()) == [len(game), 0, 0, 0]
