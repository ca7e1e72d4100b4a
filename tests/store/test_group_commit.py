import asyncio
from contextlib import closing

import pytest

from khufu import Deal, Move, Rules
from khufu.app import FEATURES
from khufu.live.requests import accept
from khufu.store import logs
from khufu.store.database import Database
from khufu.store.group_commit import GroupCommit, OutOfDateError
from khufu.tables.commands import Command, OpenSolo, Play
from khufu.tables.model import SOLO_MEMBER, Table
from tests.support.loops import run_async


def opened(code):
    return accept(
        code,
        Table(),
        Command("open", SOLO_MEMBER, OpenSolo(Rules.named("pyramid"), Deal.numbered(1))),
        code,
        0,
    )


def draw(after, command_id):
    table = after.decision.table
    move = Play(Move.parse("draw"), round=1, after=table.round.boards[SOLO_MEMBER].last_command)
    return accept(after.code, table, Command(command_id, SOLO_MEMBER, move), after.code, 0)


async def store_together(database, runs):
    """The type of each run's error."""
    commits = GroupCommit(database, FEATURES.store)
    errors = await asyncio.gather(*map(commits.store, runs), return_exceptions=True)
    return [error and type(error) for error in errors]


@pytest.mark.parametrize("losers", [[], [0], [2, 3, 6], range(7)], ids=str)
def test_only_the_tables_that_lost_a_race_fail_and_none_is_half_stored(url, losers, caplog):
    tables = [opened(f"table{number}") for number in range(7)]
    runs = [[(first := draw(table, "first")), draw(first, "second")] for table in tables]
    with closing(Database.open(url)) as database:
        run_async(store_together(database, [[table] for table in tables]))
        run_async(store_together(database, [[draw(tables[loser], "rival")] for loser in losers]))
        errors = run_async(store_together(database, runs))
        with database.transaction() as connection:
            stored = [[e.command_id for e in logs.entries(connection, table.code, 2)] for table in tables]
    assert errors == [OutOfDateError if number in losers else None for number in range(7)]
    assert stored == [["rival"] if number in losers else ["first", "second"] for number in range(7)]
    assert caplog.messages == []
