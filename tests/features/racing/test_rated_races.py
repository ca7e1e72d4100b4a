"""What a rated race stores, on a clock that the test holds."""

from contextlib import closing

from sqlalchemy import select

from khufu import Deal, Move
from khufu.app import FEATURES
from khufu.live.requests import accept
from khufu.store.database import Database
from khufu.store.schema import rating_changes, recordings
from khufu.tables import commands
from khufu.tables.model import Settings, Table
from tests.support.games import playout
from tests.support.loops import run_async
from tests.support.stored import query

DEAL, LINE = playout("pyramid", won=True)
START = 3_000


def race(url, **racers):
    """Each plays so many moves of a winning line by such a time. Gives the changes of rating."""
    steps = []

    def do(actor, action, now=0):
        table = steps[-1].decision.table if steps else Table()
        steps.append(accept("race", table, commands.Command(f"c{len(steps)}", actor, action), actor, now))

    do(None, commands.OpenTable(Settings(), kind="match"))
    for racer in racers:
        do(racer, commands.Join(racer, wants_seat=True, by_server=True))
    do(None, commands.LineUp(1, Deal.numbered(DEAL), frozenset(racers)))
    do(None, commands.Tick(), START)
    for racer, (moves, ms) in racers.items():
        for move in LINE[:moves]:
            last = steps[-1].decision.round.boards[racer].last_command
            do(racer, commands.Play(Move.parse(move), round=1, after=last), START + ms)
    if steps[-1].decision.table.in_play:
        do(None, commands.Tick(), START + 300_000)
    with closing(Database.open(url)) as database:
        run_async(database.write(FEATURES.store, steps))
    return dict(query(url, select(*rating_changes.c["player_id", "change"])))


def test_a_win_quicker_than_any_hand_gains_nothing_and_costs_nobody(url):
    changes = race(url, quick=(len(LINE), 92), first=(len(LINE), 60_000), second=(0, 60_000))
    assert set(changes) == {"first", "second"}
    assert changes["first"] == -changes["second"] > 0
    assert query(url, select(recordings.c.player_id)) == [("first",)]


def test_the_only_rival_of_such_a_win_is_not_rated(url):
    assert race(url, quick=(len(LINE), 92), slow=(len(LINE), 60_000)) == {}


def test_being_too_quick_is_no_way_out_of_a_loss(url):
    changes = race(url, quick=(len(LINE) - 1, 92), slow=(len(LINE), 60_000))
    assert changes["quick"] < 0 < changes["slow"]
