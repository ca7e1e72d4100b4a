"""A faulty link gets a page in plain words, while a program is still told which parameter was wrong."""

import pytest

from tests.support.accounts import give_up


@pytest.mark.parametrize(
    "query", ["page=0", "page=-1", "page=two", "page=", "page=²", "page=" + "9" * 5000, "show=none"], ids=len
)
def test_the_stats_show_their_first_page(new_player, query):
    player = new_player()
    give_up(player, 1)
    assert player.http.get(f"/stats?{query}").raise_for_status().text == player.http.get("/stats").text


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/play/giza?passes=2", "house rules that Giza cannot be played with."),
        ("/play/pyramid?passes=9", "house rules that Pyramid cannot be played with."),
        ("/solver?clear_all=maybe", "house rules that Pyramid cannot be played with."),
        ("/solver?game=none", "The games are Pyramid, Pharaoh,"),
        ("/t/none/rounds/0", "There is no page at this address."),
        ("/t/none/rounds/first", "There is no page at this address."),
    ],
)
def test_a_page_says_what_is_wrong_in_plain_words(new_player, path, words):
    answer = new_player().http.get(path)
    assert answer.status_code == 400
    assert words in answer.text


def test_a_program_is_told_the_parameter(new_player):
    player = new_player()
    assert player.http.get("/api/history?page=0").json()["reason"].startswith("page: ")
    refused = player.http.post("/api/games", json={"game": "giza", "house": {"passes": 2}})
    assert "the house rule passes" in refused.json()["reason"]
