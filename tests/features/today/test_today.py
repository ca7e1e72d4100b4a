import re
from datetime import date, timedelta

from khufu.coach.dealing.journey import shipped_levels
from khufu.features.daily import featured_game
from khufu.features.today.choices import next_level, puzzle_of
from tests.support.days import LOS_ANGELES, clock_of, daily_of, go_to, move_to, next_winter_monday, play_daily
from tests.support.puzzles import try_at
from tests.support.racing import race_once
from tests.support.tries import at_level, proof_of
from tests.support.uploads import played, upload

DAY = timedelta(days=1)


def test_the_released_addresses_of_the_daily_deal_keep_working(new_player):
    player = new_player()
    http = player.http
    assert http.get("/daily").headers["location"] == "/today"
    assert player.boot("/daily?day=2025-06-01")["daily"]["day"] == "2025-06-01"
    assert http.get("/daily?lang=de").headers["location"] == "/today?lang=de"


def test_a_year_has_a_new_puzzle_each_day():
    assert len({puzzle_of(date(2026, 1, 1) + count * DAY)["id"] for count in range(365)}) == 365


def test_the_next_level_follows_the_furthest_and_then_the_first_that_lacks_a_star():
    everything = {str(level["id"]): 3 for level in shipped_levels()}
    stars = {}, {"1": 3, "3": 1, "2026-03-01": 3}, everything | {"7": 2}, everything
    assert list(map(next_level, stars)) == [1, 4, 7, len(everything)]


def test_a_week_of_any_play_is_a_streak_and_each_day_has_its_next_thing(own_server, new_player):
    player = move_to(new_player(own_server), LOS_ANGELES)
    monday = next_winter_monday(player)

    def on(day, hour):
        go_to(own_server, player, monday + day * DAY, hour + 8)
        return round(clock_of(player).timestamp() * 1000)

    def next_up():
        return tuple(player.http.get("/api/today/next").json().values())

    now, puzzle = on(0, 9), puzzle_of(monday)
    assert next_up() == ("deal", featured_game(monday))
    play_daily(player, featured_game(monday))
    assert next_up() == ("puzzle", puzzle["id"])
    upload(player, try_at(puzzle, *puzzle["solution"], at=now), now=now)
    assert next_up() == ("level", "1")

    # Late on Tuesday, which is Wednesday in UTC, with no connection. It is sent after Wednesday's level.
    unfinished = played("draw", at=on(1, 23))
    now = on(2, 12)
    level = shipped_levels()[0]
    upload(player, at_level(level, *proof_of(level), at=now), unfinished, now=now)
    on(4, 12)
    race_once(own_server, player, moves=2)
    now = on(5, 12)
    upload(player, try_at(puzzle, *puzzle["solution"], at=now), now=now)
    on(6, 12)
    assert daily_of(player)["streak"] == {"current": 5, "best": 5}
    page = player.http.get("/today").text
    assert re.findall(r'data-mark="(\w*)"', page) == [*["played"] * 3, "forgiven", "played", "played", ""]
    assert re.findall(r'data-start value="([\w-]+)"', page) == [featured_game(monday + 6 * DAY)]
    assert f'"/puzzles?id={puzzle_of(monday + 6 * DAY)["id"]}"' in page
    assert '"/journey?level=2"' in page
