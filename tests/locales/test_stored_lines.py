import pytest

from khufu.live.line_texts import with_key
from khufu.tables.chat import Line


@pytest.mark.parametrize(
    ("kind", "text", "key", "values"),
    [
        ("joined", "sat down", "seated", {}),
        ("result", "won round 12 with 28 of 28", "won", {"round": 12, "score": 28, "goal": 28}),
        ("result", "Round 1 ended with no score", "no_score", {"round": 1}),
        ("result", "Something else", None, {}),
        ("said", "sat down", None, {}),
    ],
)
def test_a_line_of_the_tables_that_was_stored_as_text_gets_its_key(kind, text, key, values):
    assert with_key(Line(1, 0, kind, None, text)) == Line(1, 0, kind, None, text, key, values)
