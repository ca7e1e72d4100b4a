"""Beat my result: links, the races against them, and what they keep secret."""

import re

import pytest

from tests.support import accounts
from tests.support.games import playout
from tests.support.racing import (
    accept,
    await_end,
    cards_heard,
    finish,
    link_to,
    named,
    play_steadily,
    rating,
    rivals,
)


def sent_by(player):
    return player.http.get("/api/challenges").raise_for_status().json()["challenges"]


def refusal_of(response):
    return response.json()["code"]


def test_a_friend_races_the_recording_once_and_the_sender_finds_the_answer(server, new_player):
    ann, bob = named(new_player(), "Ann"), named(new_player(), "<b>Bob")
    accounts.sign_up(ann)
    deal, moves = playout("pharaoh", won=True)
    game = accounts.play_through(ann, "pharaoh", won=True)
    link = link_to(ann, game)
    assert link_to(ann, game) == link
    assert refusal_of(ann.http.post(f"/api/challenges/{link}/accept")) == "not_allowed"

    page = bob.http.get(f"/c/{link.upper()}").text
    assert "<bdi>Ann</bdi> challenges you" in page
    assert not re.search(rf"\b[2-9ATJQK][cdhs]\b|deal={deal}|<table", re.sub(r"<svg.*?</svg>", "", page))
    assert bob.http.get(f"/api/challenges/{link}").json()["result"] is None

    tab = accept(bob, link)
    tab.await_play()
    assert (rivals(tab), tab.round["deal"]) == ([("Ann’s recording", "recording")], None)
    assert accept(bob, link).view["code"] == tab.view["code"]
    assert (tab.refusal("undo"), tab.refusal("leave")) == ("ranked", "not_allowed")
    assert bob.http.get(f"/api/tables/{tab.view['code']}/rounds/1").status_code == 403
    tab.until(lambda: tab.round["progress"][1]["score"])
    assert cards_heard(tab) == set(tab.round["cards"])
    tab.play(*moves[:6])
    finish(server, tab)
    assert [row["score"] for row in tab.round["recap"]["standings"]] == [28, tab.board["score"]]
    assert rating(bob)["races"] == 0

    ((answer,),) = [each["answers"] for each in sent_by(ann)]
    assert (answer["name"], answer["score"], answer["won"]) == ("<b>Bob", tab.board["score"], False)
    for path in ("/race", f"/c/{link}"):
        assert "&lt;b&gt;Bob" in ann.http.get(path).text

    accounts.post(ann, "delete", password=accounts.PASSWORD).raise_for_status()
    paths = f"/c/{link}", f"/api/challenges/{link}", f"/api/tables/{tab.view['code']}/rounds/1"
    assert not any("Ann" in bob.http.get(path).raise_for_status().text for path in paths)


def send_back(player, tab):
    dealt = player.http.post(f"/api/tables/{tab.view['code']}/send-back").raise_for_status().json()
    tab = player.open(f"/ws/{dealt['code']}")
    tab.await_play()
    return tab


def answered(server, link, friend):
    answer = accept(friend, link)
    answer.await_play()
    finish(server, answer)
    return answer


def links_on_race_page(player):
    return set(re.findall(r'href="/c/([\w-]+)"', player.http.get("/race").text))


def test_one_is_sent_back_on_a_new_deal_and_reaches_the_senders_race_page(server, new_player):
    ann, bob, cy = new_player(), named(new_player(), "Bob"), new_player()
    link = link_to(ann, accounts.give_up(ann, 5, passes=2))
    answer = answered(server, link, bob)
    answered(server, link, cy)
    tab = send_back(bob, answer)
    assert tab.round["cards"] != answer.round["cards"]
    play_steadily(tab, 4)
    assert links_on_race_page(ann) == {link}
    tab.do("give_up")
    await_end(server, tab)

    assert len(links_on_race_page(ann)) == 2
    (reply,) = links_on_race_page(ann) - {link}
    assert "<bdi>Bob</bdi> challenges you" in ann.http.get("/race").text
    assert link_to(bob, tab) == reply
    assert links_on_race_page(cy) == set()
    back = answered(server, reply, ann)
    assert (back.round["cards"], back.round["rules"]["house"]) == (tab.round["cards"], {"passes": 2})
    assert [each["played"] for each in ann.http.get("/api/challenges").json()["received"]] == [True]


def test_a_game_sent_back_without_a_move_is_refused_and_can_be_dealt_again(server, new_player):
    ann, bob = new_player(), new_player()
    link = link_to(ann, accounts.give_up(ann, 5))
    tab = send_back(bob, answered(server, link, bob))
    finish(server, tab)
    refused = bob.http.post(f"/api/tables/{tab.view['code']}/rounds/1/challenge")
    assert refused.status_code < 500
    assert refusal_of(refused) == "not_allowed"
    assert links_on_race_page(ann) == {link}

    again = send_back(bob, tab)
    again.play("draw")
    finish(server, again)
    assert links_on_race_page(ann) == {link, link_to(bob, again)}


@pytest.mark.parametrize("how", ["cleanly", "with undo", "at the second try"])
def test_the_friends_results_say_how_the_challenge_was_played(server, new_player, how):
    ann = new_player()
    if how == "at the second try":
        accounts.give_up(ann, 5)
        server.advance(1)
    game = ann.new_game(deal=5)
    game.play("draw", "draw")
    if how == "with undo":
        game.do("undo")
    game.do("give_up")
    answer = answered(server, link_to(ann, game), new_player())
    helped = {
        row["member"] == answer.view["you"]: row.get("assisted") for row in answer.round["recap"]["standings"]
    }
    assert helped == {True: False, False: how != "cleanly"}


def test_only_a_finished_board_of_ones_own_gives_a_link(new_player):
    ann, bob = new_player(), new_player()
    tab = ann.new_game(deal=3)
    path = f"/api/tables/{tab.view['code']}/rounds/1/challenge"
    tab.play("draw")
    assert refusal_of(ann.http.post(path)) == "not_over"
    tab.do("give_up")
    assert refusal_of(bob.http.post(path)) == "not_found"
    assert refusal_of(bob.http.get(f"/api/challenges/{tab.view['code']}")) == "not_found"

    code = ann.new_table()
    tabs = ann.sit(code, "Ann"), bob.sit(code, "Bob")
    accounts.start_round(*tabs)
    tabs[0].play("draw")
    tabs[0].do("give_up")
    assert refusal_of(ann.http.post(f"/api/tables/{code}/rounds/1/challenge")) == "ranked"
