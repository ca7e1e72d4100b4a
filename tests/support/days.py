"""Players in time zones, and a clock that is moved to their hours."""

from datetime import UTC, datetime, time, timedelta

from tests.support.solving import ask_solver

HOUR = 3600
LOS_ANGELES, TOKYO = "America/Los_Angeles:-480", "Asia/Tokyo:540"
FIRST, LAST = "Pacific/Kiritimati:840", "Etc/GMT+12:-720"
"""Where a day begins first, and where it ends last."""


def move_to(player, zone):
    player.http.cookies.set("khufu_zone", zone)
    return player


def clock_of(player):
    return datetime.fromtimestamp(player.boot("/")["now"] / 1000, UTC)


def go_to(server, player, day, hour):
    """To that hour of UTC, which may be past 24."""
    then = datetime.combine(day, time(), UTC) + timedelta(hours=hour)
    server.advance((then - clock_of(player)).total_seconds())


def set_to_noon(server, player):
    """Tomorrow's, so that no day ends during the test. No timer feels it, so no upkeep begins."""
    now = clock_of(player)
    noon = datetime.combine(now.date() + timedelta(days=1), time(12), UTC)
    server.step_wall_clock((noon - now).total_seconds())


def keep_clear_of_midnight(server, player):
    """For a server that is shared, and so should be moved little."""
    now = clock_of(player)
    if (now.hour, now.minute) >= (23, 50):
        go_to(server, player, now.date(), 24)


def next_winter_monday(player):
    """In mid-January, when no clocks change."""
    day = clock_of(player).date() + timedelta(days=2)
    while (day.month, day.weekday()) != (1, 0) or not 8 <= day.day <= 14:
        day += timedelta(days=1)
    return day


def start(player, game="pharaoh", **asked):
    return player.open(f"/ws/{ask_solver(player, '/api/daily', game=game, **asked)['code']}")


def play_daily(player, game="pharaoh", **asked):
    """Enough to count for the streak."""
    tab = start(player, game, **asked)
    tab.play("draw")
    tab.do("give_up")
    return tab


def daily_of(player):
    return player.http.get("/api/daily").raise_for_status().json()
