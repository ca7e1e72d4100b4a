import asyncio
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from sqlalchemy import insert, select, update

from khufu.app import FEATURES
from khufu.coach.dealing.journey import shipped_levels
from khufu.common.clock import Clock
from khufu.common.days import DAY
from khufu.features.accounts import queries
from khufu.server import identity
from khufu.server.jobs.upkeep import expire
from khufu.store import expiry, logs, transfer
from khufu.store.database import Database
from khufu.store.expiry import Retention
from khufu.store.schema import chat, log, members, metadata, players, tables
from tests.support.circles import found
from tests.support.loops import run_async
from tests.support.players import Player
from tests.support.racers import await_play, start_round
from tests.support.servers.server import SteeredServer
from tests.support.servers.services import wait_for
from tests.support.stored import connected, contents, query
from tests.support.tries import at_level, outcome

CHAT_KEPT, EMPTY_TABLES_KEPT, GUESTS_KEPT = 30 * DAY, 30 * DAY, 180 * DAY


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Ann has an account; Gus and Gil are guests. Gus raced each of the others. One table stayed empty."""
    with SteeredServer(tmp_path_factory.mktemp("played")) as server:
        ann, gus, gil = people = [Player(server.url) for _ in range(3)]
        alone = [[person.new_game(deal=deal) for deal in (1, 2)] for person in people]
        for tab in (tab for tabs in alone for tab in tabs):
            tab.play("draw")
            tab.do("give_up")
        assert outcome(gil, at_level(shipped_levels()[0], "draw", "solution")) == "stored"
        mixed, guests_only, unused = (gus.new_table() for _ in range(3))
        races = [
            [gus.sit(code, "Gus"), other.sit(code, "Other")]
            for code, other in [(mixed, ann), (guests_only, gil)]
        ]
        for tabs in races:
            start_round(tabs)
        for tabs in races:
            await_play(tabs)
            for tab in tabs:
                tab.do("say", text="Good luck")
                tab.play("draw")
                tab.do("give_up")
        circle, _ = found(gus, "Gus", Ann=ann), found(gil, "Gil", Gus=gus)
        ids = [identity.guest_id(person.http.cookies["khufu_session"]) for person in people]
        for person in people:
            person.close()
    with connected(f"sqlite:///{server.database}") as connection:
        queries.create(connection, queries.Account(ids[0], "Ann", "ann", "hash", "hash", Clock().now()))
    return SimpleNamespace(
        file=server.database,
        now=Clock().now(),
        **dict(zip(("ann", "gus", "gil"), ids, strict=True)),
        alone={owner: {tab.view["code"] for tab in tabs} for owner, tabs in zip(ids, alone, strict=True)},
        mixed=mixed,
        guests_only=guests_only,
        unused=unused,
        circle=circle,
    )


@pytest.fixture
def after(url, played):
    """Runs expiry so long after the games, and returns what is left."""
    with closing(Database(url)) as database:
        transfer.restore(played.file, database)

    def run(elapsed, in_use=(), nodes=1):
        async def on_every_node(databases):
            await asyncio.gather(
                *(expire(FEATURES, each, played.now + elapsed, Retention(), in_use) for each in databases)
            )

        with ExitStack() as stack:
            run_async(on_every_node([stack.enter_context(closing(Database(url))) for _ in range(nodes)]))
        return contents(url)

    return run


def codes_in(left):
    """No row may outlive its table."""
    codes = {row.code for row in left["tables"]}
    for name, table in metadata.tables.items():
        if "table_code" in table.columns:
            assert {row.table_code for row in left[name]} <= {*codes, None}
    return codes


def test_each_thing_goes_at_its_time_and_no_sooner(url, played, after):
    before = contents(url)
    assert before["chat"]
    assert after(min(CHAT_KEPT, EMPTY_TABLES_KEPT) - DAY) == before
    left = after(GUESTS_KEPT - DAY)
    assert not left["chat"]
    assert codes_in(left) == codes_in(before) - {played.unused}
    assert (left["players"], left["results"]) == (before["players"], before["results"])


def test_guests_go_and_an_accounts_games_stay_whole(url, played, after):
    before, kept = contents(url), played.alone[played.ann] | {played.mixed}
    with connected(url) as connection:
        race = logs.load_round(connection, played.mixed, 1).table
    left = after(100 * GUESTS_KEPT, nodes=3)
    assert [row.id for row in left["players"]] == [played.ann]
    ((circle,), (heir,)) = left["circles"], left["circle_members"]
    assert (circle.code, circle.founder, heir.player_id) == (played.circle, heir.member, played.ann)
    assert codes_in(left) == kept
    assert left["log"] == {row for row in before["log"] if row.table_code in kept}
    assert left["results"] == {row for row in before["results"] if row.table_code in kept}
    with connected(url) as connection:
        loaded = logs.load_round(connection, played.mixed, 1)
    assert loaded.table == race
    assert [(person.player_id, person.name) for person in loaded.people] == [
        (None, ""),
        (played.ann, "Other"),
    ]


def test_a_guest_who_only_makes_moves_is_not_abandoned(url, played, after):
    with connected(url) as connection:
        last_move = (log.c.table_code == min(played.alone[played.gil])) & (log.c.seq > 1)
        connection.execute(update(log).where(last_move).values(at=played.now + 10 * DAY))
    left = after(GUESTS_KEPT + DAY)
    assert {row.id for row in left["players"]} == {played.ann, played.gil}
    assert codes_in(left) >= played.alone[played.gil] | {played.guests_only}
    assert [row.id for row in after(GUESTS_KEPT + 11 * DAY)["players"]] == [played.ann]


def test_tables_in_use_are_spared_with_their_players(played, after):
    left = after(GUESTS_KEPT + DAY, in_use={played.unused, min(played.alone[played.gus])})
    assert {row.id for row in left["players"]} == {played.ann, played.gus}
    assert played.unused in codes_in(left)


def test_a_guest_who_returns_after_being_found_is_spared(url, played, after):
    now = played.now + GUESTS_KEPT + DAY
    with connected(url) as connection:
        assert played.gus in expiry.quiet_guests(connection, now - GUESTS_KEPT, "")
        connection.execute(update(players).where(players.c.id == played.gus).values(active_at=now))
    before = contents(url)
    with connected(url) as connection:
        assert not expiry.expire_guest(connection, played.gus, now - GUESTS_KEPT, now, (), FEATURES.erase)
    assert contents(url) == before


def test_much_is_deleted_in_small_steps(url, played, after):
    seat = {"member": "solo", "player_id": played.gus, "name": "", "current": False, "joined_seq": 1}
    with connected(url) as connection:
        connection.execute(
            insert(members), [seat | {"table_code": str(n), "active_at": 0} for n in range(200)]
        )
        line = {"table_code": played.mixed, "at": 0, "kind": "said", "text": "Hi"}
        connection.execute(insert(chat), [line | {"id": -n} for n in range(1, 2_000)])
        assert expiry.expire_guest(
            connection, played.gus, played.now + DAY, played.now + GUESTS_KEPT + DAY, (), FEATURES.erase
        )
        assert expiry.delete_some_chat(connection, played.now - CHAT_KEPT)
    left = contents(url)
    assert len(left["members"]) > 100
    assert len(left["chat"]) > 1_000
    left = after(GUESTS_KEPT + DAY)
    assert not left["chat"]
    assert codes_in(left) == played.alone[played.ann] | {played.mixed}


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_running_server_expires_things_by_itself(url, played, after, tmp_path, new_player):
    with connected(url) as connection:
        for column in (players.c.active_at, log.c.at, tables.c.created_at):
            connection.execute(update(column.table).values({column: column - GUESTS_KEPT - DAY}))
    with SteeredServer(tmp_path, database_url=url) as server:
        wait_for(lambda: len(query(url, select(tables))) == 3)
        visitor = new_player(server)
        assert visitor.open(f"/ws/{played.guests_only}").closed == "not_found"
        names = [member["name"] for member in visitor.open(f"/ws/{played.mixed}").view["members"]]
        assert names == ["Former player", "Other"]


def test_a_guests_tries_go_with_them(after):
    for elapsed, rows in ((GUESTS_KEPT - DAY, 1), (GUESTS_KEPT + DAY, 0)):
        left = after(elapsed)
        assert (len(left["tries"]), len(left["solutions_seen"])) == (rows, rows)


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_running_server_whose_clock_jumps_a_year_deletes_nothing(url, played, after, tmp_path):
    def is_swept():
        server.advance(3600)
        return not query(url, select(chat).where(chat.c.at == 0))

    before = contents(url)
    with SteeredServer(tmp_path, database_url=url) as server:
        server.step_wall_clock(365 * DAY / 1000)
        # Each sweep shows itself by a line that is old by any clock. The second proves that the first ended.
        for _ in range(2):
            with connected(url) as connection:
                line = {"table_code": played.mixed, "id": -1, "at": 0, "kind": "said", "text": "Old"}
                connection.execute(insert(chat), line)
            wait_for(is_swept)
    left = contents(url)
    assert all(left[name] == before[name] for name in ("players", "chat", "tables", "results"))
