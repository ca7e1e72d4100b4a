"""The server's clock: steps of the system's own, timeouts, and the source of secret deals."""

import pytest
from websockets.exceptions import ConnectionClosed

from khufu.common import limits, timeouts
from khufu.common.clock import Clock
from tests.support.accounts import start_round
from tests.support.servers.server import SteeredServer

DAY = 24 * 3600


class HandClock(Clock):
    passed = stepped = 0

    def wall(self):
        return 10 * DAY + self.passed + self.stepped

    def monotonic(self):
        return self.passed


def test_a_step_back_is_made_up_slowly():
    clock = HandClock()
    before = clock.now()
    clock.stepped, clock.passed = -20, 10
    assert 9_500 < clock.now() - before < 10_000
    clock.passed = 3600
    assert clock.now() == 1000 * clock.wall()


@pytest.mark.parametrize("step", [20, DAY, -20 * 3600, -2 * DAY])
def test_a_step_forward_or_a_step_back_of_hours_is_followed_at_once(step):
    clock = HandClock()
    clock.stepped = step
    assert clock.now() == 1000 * clock.wall()


def test_nobody_notices_when_the_wall_clock_steps_back(own_server, new_player):
    player = new_player(own_server)
    alone, racer = player.new_game(), player.sit(player.new_table(), "Ann")
    racer.do("add_bot")
    start_round(racer)
    alone.play("draw")
    racer.play("draw")
    first_move_at, before = racer.board["ms"], player.boot("/")["now"]

    own_server.step_wall_clock(-20)
    own_server.advance(3)
    for _ in range(limits.COMMANDS_A_SECOND):
        alone.do("pause", ms=0)
    racer.play("draw")
    assert player.boot("/")["now"] > before
    assert racer.board["ms"] > first_move_at + 2_900
    assert (alone.closed, racer.closed) == (None, None)


def test_the_day_is_todays_again_once_a_wrong_clock_is_put_right(own_server, new_player):
    def day():
        return player.http.get("/api/daily").json()["day"]

    player = new_player(own_server)
    until_noon = (DAY // 2 - player.boot("/")["now"] // 1000) % DAY
    own_server.advance(until_noon)
    today = day()
    own_server.step_wall_clock(20 * 3600)
    assert day() > today
    own_server.step_wall_clock(-20 * 3600)
    assert day() == today


def test_a_limit_resets_on_time_after_the_wall_clock_steps_back(own_server, new_player):
    def download():
        return player.http.get("/api/account/export").status_code

    player = new_player(own_server)
    player.new_game().play("draw")
    assert [download() for _ in range(11)] == [200] * 10 + [429]
    own_server.step_wall_clock(-3600)
    own_server.advance(1800)
    assert download() == 429
    own_server.advance(1800)
    assert download() == 200


def test_a_silent_socket_is_closed_and_one_that_pings_is_not(own_server, new_player):
    silent, pinging = new_player(own_server).new_game(), new_player(own_server).new_game()
    for _ in range(2):
        pinging.sync()
        own_server.advance(timeouts.SILENCE / 2 + 5)
    with pytest.raises(ConnectionClosed, match="1013"):
        silent.until(lambda: False)
    pinging.play("draw")


def test_a_race_ends_at_its_time_limit(own_server, new_player):
    player = new_player(own_server)
    tab = player.sit(player.new_table(), "Ann")
    tab.do("set_up", game="pyramid", mode="race", time_limit=60)
    start_round(tab)
    own_server.advance(60)
    tab.until(lambda: tab.round["phase"] == "ended")
    assert tab.board["state"] == "timed_out"


def test_secret_deals_come_from_the_source_that_is_handed_in(tmp_path_factory, new_player):
    def two_deals(seed):
        with SteeredServer(tmp_path_factory.mktemp("seeded"), seed=seed) as server:
            player, deals = new_player(server), []
            tab = player.sit(player.new_table(), "Ann")
            for _ in range(2):
                start_round(tab)
                tab.ask("give_up")
                deals.append(tab.round["deal"])
        return deals

    first, second = two_deals(seed=1)
    assert first != second
    assert two_deals(seed=1) == [first, second]
