import pytest

from khufu.tables.trail import Trail


@pytest.mark.parametrize("length", [0, 1, 127, 128, 129, 256, 300])
def test_a_trail_is_like_a_list_however_it_was_made(length):
    items, longer = list(range(length)), Trail().extended(range(400))
    trail = longer.first(length)
    assert trail == Trail().extended(items) == trail.first(1_000)
    assert (len(trail), list(trail), list(reversed(trail))) == (length, items, items[::-1])
    assert [trail[index] for index in range(-length, length)] == items * 2
    assert trail[100:] == items[100:]
    assert list(trail.plus("next")) == [*items, "next"]
    assert list(longer) == list(range(400))
    with pytest.raises(IndexError):
        trail[length]
