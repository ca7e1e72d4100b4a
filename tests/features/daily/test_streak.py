from datetime import date, timedelta
from itertools import product

import pytest

from khufu.features.daily.streak import count_days


def streak_of(marks):
    """A mark a day, and the last is today: x is played, and ~ was passed over by a change of zone."""
    days = [date(2026, 3, 1) + timedelta(days=count) for count in range(len(marks))]
    played, lost = ({day for day, mark in zip(days, marks, strict=True) if mark == kind} for kind in "x~")
    return tuple(count_days(played, days[-1], lost).streak.values())


@pytest.mark.parametrize(
    ("marks", "current", "best"),
    [
        ("...", 0, 0),
        ("xxx.", 3, 3),
        ("xxx..", 3, 3),
        ("xxx...", 0, 3),
        ("xxx.x", 4, 4),
        ("xxx..x", 1, 3),
        ("x.xxxxx.x", 1, 6),
        ("x.xxxxxx.x", 8, 8),
        ("x..x.x", 2, 2),
        ("x.x~x", 3, 3),
    ],
)
def test_one_missed_day_in_seven_is_forgiven(marks, current, best):
    assert streak_of(marks) == (current, best)


def test_no_streak_is_shorter_than_the_days_in_a_row():
    for marks in map("".join, product("x.", repeat=10)):
        current, best = streak_of(marks)
        assert current >= len(marks.removesuffix(".").split(".")[-1]), marks
        assert best >= max(map(len, marks.split("."))), marks
