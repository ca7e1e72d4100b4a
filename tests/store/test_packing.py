"""A log reads the same, and is as safe to write to, whether or not it has been packed."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import event, func, select, text, update
from sqlalchemy.exc import IntegrityError

from khufu.app import FEATURES
from khufu.common.refusals import StorageError
from khufu.store import backup, erasing, logs, packing
from khufu.store.database import Database
from khufu.store.packs import MOST_ROWS, Row, pack, unpack
from khufu.store.schema import log, log_packs
from khufu.tables.log import facts
from tests.support import accounts
from tests.support.archive import as_played, store_copies, store_finished_games
from tests.support.games import shortest_playout
from tests.support.servers.services import wait_for
from tests.support.stored import connected, contents, pack_all, query, stored_logs, wait_until_packed
from tests.support.uploads import actions, played, stored_log, upload
from tests.tables.harness import Harness

WORDS = st.lists(st.sampled_from(['"ms":', "0", "17", "\t", "\n", "\r", "\0", " ", "🂡", "{}"])).map("".join)


@pytest.fixture
def database(url):
    with closing(Database.open(url)) as opened:
        yield opened


def store(database, run):
    with database.transaction() as connection:
        FEATURES.store(connection, run)


def a_game(player_id="ann"):
    return as_played(random.Random(player_id), shortest_playout("pyramid", won=True), player_id)


def long_race():
    """Of more than two packs."""
    race = Harness("ann", "bob", game="tuts-tomb", time_limit=None)
    race.start()
    for _ in range(21):
        for racer in ("ann", "bob"):
            race.play(racer, *["draw"] * 24, "redeal")
    for racer in ("ann", "bob"):
        race.give_up(racer)
    return race


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 2**53), st.none() | WORDS, WORDS, WORDS), min_size=1, max_size=3))
def test_rows_are_packed_only_if_they_come_back_the_same(fields):
    rows = [Row(seq, at, actor, id_, 4, events) for seq, (at, actor, id_, events) in enumerate(fields, 7)]
    packed = pack(rows)
    assert packed is None or unpack(packed, rows[-1].seq) == rows


def test_rows_with_a_gap_are_not_packed_and_hold_up_no_others(database, url):
    games = a_game("ann"), a_game("bob")
    store(database, [*games[0], *games[1]])
    with database.transaction() as connection:
        connection.execute(log.delete().where(log.c.table_code == games[0][0].code, log.c.seq == 5))
    before = stored_logs(url)
    with database.transaction() as connection:
        pack_all(connection)
    assert query(url, select(log_packs.c.table_code)) == [(games[1][0].code,)]
    assert stored_logs(url) == before


def test_every_part_of_a_log_reads_the_same_wherever_packing_is_stopped(database, url):
    race = long_race()
    with database.transaction() as connection:
        store_copies(connection, race, ["race"], "ann", "ann")
        packing.pack_later(connection, "race")
    length, steps = len(race.log), 0
    windows = [
        (-9, None),
        (1, 1),
        (MOST_ROWS, 2),
        (MOST_ROWS + 1, MOST_ROWS),
        (length - 1, 9),
        (length + 1, 9),
    ]

    def fail_to_drop(_connection, statement, *_):
        if getattr(statement, "is_delete", False):
            raise KeyboardInterrupt

    while True:
        with connected(url) as connection:
            for first, limit in windows:
                expected = race.log[max(first, 1) - 1 :][:limit]
                assert logs.entries(connection, "race", first, limit) == expected
                bobs = [entry for entry in expected if entry.actor == "bob"]
                assert logs.entries(connection, "race", first, limit, "bob") == bobs
            assert logs.whole_logs(connection, ["race"]) == {"race": race.log}
            assert logs.latest_seqs(connection, ["race"]) == {"race": length}
            if not packing.waiting(connection):
                break
        with pytest.raises(KeyboardInterrupt), connected(url) as connection:  # noqa: PT012
            event.listen(connection, "before_execute", fail_to_drop)
            packing.pack_some(connection)
        with connected(url) as connection:
            packing.pack_some(connection)
        steps += 1
    assert (steps, query(url, select(log.c.seq))) == (3, [(length,)])


def test_a_packed_entry_of_a_newer_release_is_refused(database):
    store(database, game := a_game())
    with database.transaction() as connection:
        connection.execute(update(log).where(log.c.seq == 5).values(format=facts.FORMAT + 1))
        pack_all(connection)
        with pytest.raises(StorageError, match="newer release"):
            logs.load(connection, game[0].code)


def test_a_node_that_is_behind_cannot_write_under_a_packed_number(database, url):
    store(database, game := a_game())
    with database.transaction() as connection:
        pack_all(connection)
    before = contents(url)
    for late in (game[:1], game[5:8], game[-2:-1], game[-3:]):
        with pytest.raises(IntegrityError):
            store(database, late)
    assert contents(url) == before


def while_another_node(url, first, second):
    """`second` begins while the transaction of `first` is open, and has to wait for its end."""

    def run():
        with connected(url) as other:
            second(other)

    blocked = text("SELECT 1 FROM pg_locks WHERE NOT granted")
    with ThreadPoolExecutor(1) as thread, connected(url) as connection:
        first(connection)
        waiting = thread.submit(run)
        wait_for(lambda: connection.scalar(blocked))
    return waiting.exception()


@pytest.mark.parametrize("url", ["postgresql"], indirect=True)
def test_nor_can_one_that_writes_during_the_packing(database, url):
    store(database, game := a_game())
    error = while_another_node(url, pack_all, lambda connection: FEATURES.store(connection, game[5:8]))
    assert isinstance(error, IntegrityError)
    assert query(url, select(func.count()).select_from(log)) == [(1,)]


@pytest.mark.parametrize("url", ["postgresql"], indirect=True)
def test_a_game_that_is_deleted_during_its_packing_leaves_nothing(database, url):
    store(database, a_game())
    assert while_another_node(url, pack_all, lambda other: erasing.erase_player(other, "ann")) is None
    assert not any(contents(url).values())


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_finished_game_of_69_moves_takes_at_most_3_kb(database):
    def size():
        with database.transaction() as connection:
            return backup.size_in_bytes(connection)

    sizes = [size() for _ in store_finished_games(database, 150)]
    assert (sizes[-1] - sizes[0]) / 100 <= 3_000


def test_a_server_packs_a_game_that_has_ended_and_it_can_still_be_undone(own_server, new_player):
    player, url = new_player(own_server), own_server.settings["database_url"]
    game = played(*["draw"] * 12, "give_up")
    upload(player, game)
    paths = [f"/api/tables/{game['code']}/rounds/1", "/api/history"]

    def shown():
        download = player.http.get("/api/account/export").json()["games"]
        return stored_log(player, game["code"]), download, [player.http.get(path).json() for path in paths]

    before = shown()
    wait_until_packed(own_server)
    assert len(query(url, select(log))) == 1
    assert shown() == before

    more = game | {"after": game["actions"][-1]["id"], "actions": actions("undo", *["draw"] * 8, "give_up")}
    assert upload(player, game, more)[1]["version"] == 24
    wait_until_packed(own_server)
    assert len(query(url, select(log_packs))) == 2
    assert player.http.get(paths[0]).json()["round"]["board"]["history"] == ["draw"] * 20

    accounts.post(player, "forget").raise_for_status()
    assert game["code"] not in str(contents(url))
