import random

import pytest

from khufu.features.racing.rating_model import BOT_RATINGS, Rating, after_race, bots_near, carried_over


def test_places_order_the_changes_and_a_tie_among_equals_changes_nothing():
    first, second, third = after_race([Rating()] * 3, [1, 2, 3])
    assert first.shown > second.shown == Rating().shown > third.shown
    assert [each.shown for each in after_race([Rating()] * 2, [1, 1])] == [1_000, 1_000]


def test_an_upset_counts_for_more_and_a_rating_settles():
    gains = [after_race([Rating(), bot], [1, 2])[0].shown for bot in BOT_RATINGS.values()]
    assert gains == sorted(set(gains))
    rating, marks = Rating(), []
    for race in range(20):
        marks.append(rating.provisional)
        rating = after_race([rating, BOT_RATINGS["steady"]], [race % 2, 1 - race % 2])[0]
    assert marks == sorted(marks, reverse=True)
    assert (marks[0], marks[-1]) == (True, False)


@pytest.mark.parametrize(
    ("mu", "levels"),
    [(0, ["casual"] * 2), (25, ["casual", "steady"]), (30, ["steady", "expert"]), (50, ["expert"] * 2)],
)
def test_bots_are_of_the_levels_on_either_side(mu, levels):
    assert bots_near(Rating(mu)) == levels


@pytest.mark.parametrize("seed", range(5))
def test_races_carried_over_end_near_where_racing_them_again_would(seed):
    chance = random.Random(seed)
    steady = BOT_RATINGS["steady"]
    start = Rating()
    for _ in range(10):
        start = after_race([start, steady], chance.choice([[1, 2], [1, 2], [2, 1]]))[0]
    guest, carried, raced = Rating(), start, start
    for _ in range(10):
        places = chance.choice([[1, 2], [2, 1]])
        before, guest = guest, after_race([guest, steady], places)[0]
        assert carried_over(before, before, guest) == pytest.approx(guest)
        last, carried = carried, carried_over(carried, before, guest)
        assert (carried.mu - last.mu) * (places[1] - places[0]) >= 0
        raced = after_race([raced, steady], places)[0]
    assert abs(carried.shown - raced.shown) < 25
    assert carried.sigma == pytest.approx(raced.sigma, rel=0.1)
