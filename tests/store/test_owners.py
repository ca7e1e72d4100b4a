"""A result belongs to the player whom its member names."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest
from sqlalchemy import select, text, update

from khufu import Deal, Move, Rules
from khufu.app import FEATURES
from khufu.features.stats.history import history_of
from khufu.live.requests import accept
from khufu.store.database import Database
from khufu.store.deals import numbers_played
from khufu.store.schema import members
from khufu.tables.commands import Command, GiveUp, OpenSolo, Play
from khufu.tables.model import SOLO_MEMBER, Table
from tests.support.loops import run_async
from tests.support.players import PATIENCE
from tests.support.servers.services import wait_for
from tests.support.stored import connected, query

WAITING = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


def game_of(player_id, number=1, game="pyramid", **opening):
    """The three commands of a game that is opened, begun and given up."""
    code, table, steps = f"{player_id} {game} {number}", Table(), []
    for command_id, action in {
        "open": OpenSolo(Rules.named(game), Deal.numbered(number), **opening),
        "draw": Play(Move.parse("draw"), round=1, after=None),
        "end": GiveUp(round=1, after="draw"),
    }.items():
        steps.append(accept(code, table, Command(command_id, SOLO_MEMBER, action), player_id, 0))
        table = steps[-1].decision.table
    return steps


def store(url, commands):
    with closing(Database.open(url)) as database:
        run_async(database.write(FEATURES.store, commands))


def change_owner(connection, player_id, heir_id):
    connection.execute(update(members).filter_by(player_id=player_id).values(player_id=heir_id))


def hand_over(url, player_id, heir_id):
    with connected(url) as connection:
        change_owner(connection, player_id, heir_id)


def deals_of(url, player_id):
    with connected(url) as connection:
        return sorted(game.deal_number for game in history_of(connection, player_id).games)


@pytest.mark.parametrize(("heir", "inherited"), [("account", [1, 2]), (None, [])])
def test_results_go_with_their_member_even_those_that_a_stale_node_writes_later(url, heir, inherited):
    *begun, end = game_of("guest", 2)
    store(url, [*game_of("guest", 1), *begun, *game_of("other", 3)])
    hand_over(url, "guest", heir)
    store(url, [end])
    assert [deals_of(url, player_id) for player_id in ("guest", "account", "other")] == [[], inherited, [3]]


def test_a_game_that_ends_on_one_node_during_a_sign_in_on_another_is_the_accounts(postgres):
    url, (*begun, end) = postgres.new_database(), game_of("guest")
    store(url, begun)
    with ThreadPoolExecutor() as threads, connected(url) as signing_in:
        change_owner(signing_in, "guest", "account")
        ending = threads.submit(store, url, [end])
        wait_for(lambda: ending.done() or query(url, WAITING) == [(1,)])
    ending.result()
    with connected(url) as connection:
        assert [game.outcome for game in history_of(connection, "account").games] == ["gave_up"]
    assert deals_of(url, "guest") == []


def test_nodes_that_deadlock_both_get_their_change_stored(postgres):
    url, both_hold_one, tries = postgres.new_database(), Barrier(2), []
    store(url, [*game_of("ann"), *game_of("bob")])

    def rename_both(connection, first, second):
        again = first in tries
        tries.append(first)
        for player_id in (first, second):
            connection.execute(
                update(members).filter_by(player_id=player_id).values(name=members.c.name + "x")
            )
            if player_id == first and not again:
                both_hold_one.wait(PATIENCE)

    def on_a_node(order):
        with closing(Database(url)) as database:
            run_async(database.write(rename_both, *order))

    with ThreadPoolExecutor() as threads:
        list(threads.map(on_a_node, [("ann", "bob"), ("bob", "ann")]))
    assert len(tries) > 2
    assert query(url, select(members.c.name)) == [("xx",), ("xx",)]


def test_the_deals_that_a_player_has_met_are_their_own_and_of_that_game(url):
    daily = game_of("me", 3, daily="2027-01-01")
    store(url, [*game_of("me", 1), *game_of("me", 2, "pharaoh"), *daily, *game_of("other", 4)])
    with connected(url) as connection:
        assert numbers_played(connection, "me", "pyramid") == {1}
