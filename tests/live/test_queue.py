"""How much of its queue a table stores in one go, while every other table waits."""

from types import SimpleNamespace

import pytest

from khufu.live.table import _next_run
from khufu.tables.commands import Join


@pytest.mark.parametrize(
    ("waiting", "taken"), [("J" * 30, 5), ("m" * 30, 25), ("JmJJmJJmmJm", 9), ("mJm", 3), ("", 0)]
)
def test_a_run_is_the_start_of_the_queue_and_has_few_arrivals(waiting, taken):
    arrival = Join("Ann", wants_seat=True)
    queue = [
        SimpleNamespace(at=at, action=arrival if kind == "J" else None) for at, kind in enumerate(waiting)
    ]
    assert _next_run(queue) == queue[:taken]
