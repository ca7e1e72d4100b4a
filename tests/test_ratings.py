import pytest

from khufu.ratings import BOT_RATINGS, Rating, after_race, bots_near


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
