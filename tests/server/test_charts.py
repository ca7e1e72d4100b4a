from xml.etree import ElementTree

from khufu.engine.messages import ENGLISH
from khufu.server.pages.charts import loss_bars, score_bars


def bars_in(markup):
    rects = ElementTree.fromstring(f"<svg>{markup}</svg>")
    return [(*map(rect.get, ("x", "y", "height", "class")), rect.findtext("title")) for rect in rects]


def test_every_game_has_a_bar_that_shows_and_wins_are_marked():
    assert bars_in(score_bars(ENGLISH, [0, 14, 28], goal=28, slots=4)) == [
        ("3.50%", "98.0%", "2.0%", None, "0 of 28"),
        ("28.50%", "50.0%", "50.0%", None, "14 of 28"),
        ("53.50%", "0.0%", "100.0%", "won", "28 of 28"),
    ]


def test_only_scores_that_a_game_ended_on_have_a_bar():
    assert bars_in(loss_bars(ENGLISH, [0, 4, 0, 1], most=4, slots=5)) == [
        ("22.80%", "0.0%", "100.0%", None, "4 ended on 1"),
        ("62.80%", "75.0%", "25.0%", None, "1 ended on 3"),
    ]
