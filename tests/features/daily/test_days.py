"""A day is the player's own calendar day."""

import re
from datetime import date, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.support.days import (
    FIRST,
    HOUR,
    LAST,
    LOS_ANGELES,
    TOKYO,
    clock_of,
    daily_of,
    go_to,
    move_to,
    next_winter_monday,
    play_daily,
    start,
)
from tests.support.solving import ask_solver, daily_deal, win_of

DAY = timedelta(days=1)


@pytest.fixture
def player(own_server, new_player):
    return new_player(own_server)


@pytest.fixture
def monday(player):
    return next_winter_monday(player)


def streak(player):
    return tuple(daily_of(player)["streak"].values())


def test_monday_afternoon_and_tuesday_evening_in_los_angeles_are_two_days_in_a_row(
    own_server, player, monday
):
    move_to(player, LOS_ANGELES)
    go_to(own_server, player, monday, 15 + 59 / 60 + 8)
    play_daily(player)
    go_to(own_server, player, monday + DAY, 17 + 8)
    tab, tuesday = play_daily(player), str(monday + DAY)

    assert (tab.round["daily"], tab.round["ranked"], streak(player)) == (tuesday, True, (2, 2))
    page = player.http.get("/today/deals").text
    assert re.search(r'"eyebrow">(\w+)', page)[1] == "Tuesday"
    assert re.search(r"New deals in (7 h 0|6 h 5\d) min", page)
    assert f"<span>{monday.day + 2}</span>" in page
    assert ask_solver(player, "/api/daily/challenge")["level"]["id"] == tuesday

    # Wednesday is forgiven.
    go_to(own_server, player, monday + 3 * DAY, 23.9 + 8)
    assert streak(player) == (2, 2)
    own_server.advance(HOUR)
    assert streak(player) == (0, 2)
    play_daily(player)
    assert streak(player) == (1, 2)


def test_a_ranked_attempt_lasts_an_hour_past_its_players_midnight(own_server, player, monday):
    move_to(player, LOS_ANGELES)
    go_to(own_server, player, monday, 9 + 8)
    code = start(player).view["code"]
    go_to(own_server, player, monday, 24.5 + 8)
    player.open(f"/ws/{code}").play("draw")
    assert daily_of(player)["games"][1]["unfinished_yesterday"] == code
    assert re.search(r"counts until 0?1:00\b", player.http.get("/today/deals").text)

    own_server.advance(HOUR / 2)
    assert daily_of(player)["games"][1]["unfinished_yesterday"] is None
    back = player.open(f"/ws/{code}")
    back.until(lambda: back.board["state"] == "timed_out")


def test_the_day_that_the_clocks_go_forward_has_23_hours(own_server, player):
    zone, day = ZoneInfo("America/Los_Angeles"), date(clock_of(player).year + 1, 3, 8)
    day += (6 - day.weekday()) * DAY
    go_to(own_server, player, day, 8)
    assert clock_of(player).astimezone(zone).date() == day
    assert round(daily_of(move_to(player, LOS_ANGELES))["next_in"] / 1000 / HOUR) == 23


def test_a_zone_that_is_not_known_by_name_goes_by_its_minutes_and_nonsense_is_utc(own_server, player, monday):
    go_to(own_server, player, monday, 20)
    assert daily_of(player)["today"] == str(monday)
    assert daily_of(move_to(player, "Asia/Renamed:330"))["today"] == str(monday + DAY)
    for nonsense in ("", ":", "Asia", "../zone", ":841", ":-999", ":1e3", "x" * 2000):
        assert round(daily_of(move_to(player, nonsense))["next_in"] / 1000 / HOUR) == 4, nonsense


def test_changing_zone_gives_no_second_ranked_attempt_and_no_day_that_has_not_begun(
    own_server, player, monday
):
    go_to(own_server, player, monday, 11)
    sunday, tuesday = str(monday - DAY), str(monday + DAY)
    assert not play_daily(player, day=sunday).round["ranked"]
    played = [play_daily(move_to(player, zone)).round for zone in (LAST, TOKYO, FIRST, LOS_ANGELES, FIRST)]
    assert [(each["daily"], each["ranked"]) for each in played] == [
        (sunday, False),
        (str(monday), True),
        (tuesday, True),
        (str(monday), False),
        (tuesday, False),
    ]
    for zone, day in ((FIRST, str(monday + 2 * DAY)), (":999", tuesday), (TOKYO, tuesday)):
        for path in ("/api/daily", "/api/daily/challenge"):
            answer = move_to(player, zone).http.post(path, json={"game": "pyramid", "day": day})
            assert answer.status_code == 404
    # The way from the end of Tuesday's game leads to no error.
    assert player.http.get("/daily", params={"day": tuesday}).headers["location"] == "/today/deals"


@pytest.mark.parametrize(
    ("zone", "hour", "comes_back_after"),
    [(TOKYO, 23, 24), (TOKYO, 23, 39), (TOKYO, 3, 44), (LOS_ANGELES, 1, 48)],
    ids=["mornings in Tokyo", "and then late", "noon and then early", "evenings in Los Angeles"],
)
def test_a_streak_and_its_won_days_from_utc_carry_over(
    own_server, player, monday, zone, hour, comes_back_after
):
    for day in (monday, monday + DAY):
        go_to(own_server, player, day, hour)
        start(player).play(*win_of("pharaoh", daily_deal(own_server, "pharaoh")))
    assert streak(player) == streak(move_to(player, zone)) == (2, 2)
    own_server.advance(comes_back_after * HOUR)
    assert streak(player) == (2, 2)
    assert play_daily(player).round["daily"] == str(monday + (3 if zone == TOKYO else 2) * DAY)
    for anywhere in (zone, FIRST, LAST, ""):
        assert streak(move_to(player, anywhere))[1] == 3
        assert "<b>2</b> days won" in player.http.get("/today/deals").text
    assert streak(move_to(player, zone)) == (3, 3)


def test_the_privacy_page_names_the_cookie_and_the_kept_page_has_no_zone(new_player):
    player = move_to(new_player(), TOKYO)
    assert "khufu_zone" in player.http.get("/privacy").text
    assert "Tokyo" not in player.http.get("/?anonymous").text
