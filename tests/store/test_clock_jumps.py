"""Expiry counts only the time that surely passed."""

from contextlib import closing
from types import SimpleNamespace

import pytest
from sqlalchemy import insert, select

from khufu.app import FEATURES
from khufu.common.days import DAY
from khufu.features.moderation import activity
from khufu.features.moderation.activity import Day
from khufu.features.moderation.overview import count_open_days
from khufu.server.jobs import upkeep
from khufu.server.services import Policy
from khufu.store.database import Database
from khufu.store.schema import chat, players
from tests.support.loops import run_async
from tests.support.stored import connected, query

TODAY, YEAR = 20_000 * DAY, 365 * DAY


class Host:
    """Runs the real job at the times that a test names, with a guest and a line of chat from today."""

    def __init__(self, url):
        self.url, self.wall, self.passed = url, TODAY, 0
        self.database = Database.open(url)
        with connected(url) as connection:
            connection.execute(insert(players).values(id="guest", preferences="{}", active_at=TODAY))
            connection.execute(insert(chat).values(table_code="t", id=1, at=TODAY, kind="said", text="Hi"))

    def start(self, at):
        self.wall, at_once = at, []
        services = SimpleNamespace(
            clock=SimpleNamespace(now=lambda: self.wall, monotonic=lambda: self.passed / 1000),
            background=SimpleNamespace(do=at_once.append, every=self._keep_job),
            tables=SimpleNamespace(loaded={}),
            database=self.database,
            policy=Policy(),
            features=FEATURES,
        )
        upkeep.start_expiring(services)
        for work in at_once:
            run_async(work)
        return self.run()

    def run(self, days=0, jump=0):
        """Gives what is left."""
        self.passed += days * DAY
        self.wall += days * DAY + jump
        run_async(self._job())
        return {table.name for table in (players, chat) if query(self.url, select(table))}

    def _keep_job(self, _seconds, job, first_after):
        self._job = job


ALL, GUEST, NOTHING = {"players", "chat"}, {"players"}, set()


@pytest.fixture
def host(url):
    host = Host(url)
    with closing(host.database):
        yield host


@pytest.mark.parametrize("has_run_before", [True, False])
def test_starts_with_the_clock_a_year_ahead_delete_nothing_and_delay_nothing(host, has_run_before):
    if has_run_before:
        host.start(TODAY)
    for hour in range(3):
        assert host.start(TODAY + YEAR + hour * DAY // 24) == ALL
    assert host.start(TODAY + DAY) == ALL
    assert [host.run(days) for days in (28, 3, 147, 3)] == [ALL, GUEST, GUEST, NOTHING]


def test_after_a_jump_that_stays_things_go_when_they_are_really_old(host):
    host.start(TODAY)
    assert host.run(20) == host.run(jump=YEAR) == ALL
    assert [host.run(days) for days in (9, 2, 148, 2)] == [ALL, GUEST, GUEST, NOTHING]


def test_what_was_stored_while_the_clock_was_behind_outlasts_its_correction(host):
    host.start(TODAY + YEAR)
    host.run(jump=-YEAR)
    assert host.run(jump=YEAR) == ALL
    assert host.run(181) == NOTHING


def test_the_nights_of_a_computer_that_is_switched_off_count(host):
    left = [host.start(TODAY + day * DAY) for day in range(0, 34, 2)]
    assert (left[14], left[16]) == (ALL, GUEST)


def test_a_day_that_was_counted_before_it_came_is_counted_again(host):
    today = TODAY // DAY
    with connected(host.url) as connection:
        activity.keep(connection, Day(today, games=7, counted_at=TODAY + 20 * DAY))
    run_async(
        count_open_days(SimpleNamespace(clock=SimpleNamespace(now=lambda: TODAY), database=host.database))
    )
    with connected(host.url) as connection:
        assert activity.days(connection, today, today) == [Day(today, counted_at=TODAY)]
