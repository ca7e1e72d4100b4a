"""A name is seen only where it was given."""

import pytest

from tests.support import accounts, racing
from tests.support.days import set_to_noon
from tests.support.events import host_event
from tests.support.moderation import act, make_admin, report, undo
from tests.support.racing import accept, link_to, rivals
from tests.support.solving import ask_solver

FULL_NAME = "Amelia Okonkwo"


def choose(player, **names):
    return player.http.patch("/api/preferences", json=names)


def names_of(player):
    chosen = player.boot("/account")["preferences"]
    return chosen["nickname"], chosen["public_name"]


def pupil_of_a_class(new_player, server=None):
    """Her browser keeps the name for the next door, as the page does."""
    teacher, pupil = (new_player(server) if server else new_player() for _ in range(2))
    pupil.sit(host_event(teacher).view["code"], FULL_NAME)
    choose(pupil, nickname=FULL_NAME).raise_for_status()
    return pupil


def sender_of(link, player):
    return player.http.get(f"/api/challenges/{link}").json()["name"]


def test_a_name_from_a_door_is_not_on_the_daily_leaderboard(own_server, new_player):
    pupil, stranger = pupil_of_a_class(new_player, own_server), new_player(own_server)
    set_to_noon(own_server, pupil)
    tab = pupil.open(f"/ws/{ask_solver(pupil, '/api/daily', game='pyramid')['code']}")
    tab.play("draw")
    tab.do("give_up")
    for path in ("/today/deals", "/api/daily"):
        assert FULL_NAME not in stranger.http.get(path).raise_for_status().text
    choose(pupil, public_name="Sphinx").raise_for_status()
    assert "Sphinx" in stranger.http.get("/today/deals").text
    assert names_of(pupil) == (FULL_NAME, "Sphinx")


def test_strangers_in_race_now_see_only_the_public_name(own_server, new_player):
    own_server.stop_clock()
    pupil, stranger = pupil_of_a_class(new_player, own_server), new_player(own_server)
    tabs = pupil.race_now(), stranger.race_now()
    racing.begin(own_server, *tabs)
    assert rivals(tabs[1]) == [("Anonymous", None)]
    racing.finish(own_server, *tabs)

    choose(pupil, public_name="Sphinx").raise_for_status()
    tabs = pupil.race_now(), stranger.race_now()
    racing.begin(own_server, *tabs)
    assert rivals(tabs[1]) == [("Sphinx", None)]


def test_a_link_keeps_the_name_that_it_was_given(new_player):
    ann, bob = new_player(), new_player()
    choose(ann, nickname="Annie").raise_for_status()
    link = link_to(ann, accounts.give_up(ann, 7))
    choose(ann, nickname=FULL_NAME).raise_for_status()
    assert sender_of(link, bob) == "Annie"
    assert rivals(accept(bob, link)) == [("Annie’s recording", "recording")]

    path = f"/api/challenges/{link}"
    assert bob.http.patch(path, json={"name": "Loser"}).status_code == 403
    assert ann.http.patch(path, json={"name": " Mum "}).json() == {"name": "Mum"}
    assert (sender_of(link, bob), names_of(ann)) == ("Mum", (FULL_NAME, ""))
    assert [each["name"] for each in ann.http.get("/api/account/export").json()["recordings"]] == ["Mum"]


@pytest.mark.parametrize(("typed", "seen"), [("Millie", "Millie"), ("", "Anonymous")])
def test_a_challenge_is_answered_under_the_name_typed_for_it(new_player, typed, seen):
    ann, pupil = new_player(), pupil_of_a_class(new_player)
    link = link_to(ann, accounts.give_up(ann, 7))
    code = pupil.http.post(f"/api/challenges/{link}/accept", json={"name": typed}).json()["code"]
    view = pupil.open(f"/ws/{code}").view
    assert [member["name"] for member in view["members"] if member["id"] == view["you"]] == [seen]


def test_signing_in_makes_no_nickname_public(new_player):
    owner, guest = new_player(), pupil_of_a_class(new_player)
    account = accounts.sign_up(owner)
    choose(owner, public_name="Sphinx").raise_for_status()
    choose(guest, public_name="Other").raise_for_status()
    accounts.sign_in(guest, account)
    assert names_of(owner) == (FULL_NAME, "Sphinx")


def test_a_reset_takes_a_name_from_everywhere_and_leaves_the_other(server, new_player):
    admin, maker, friend = make_admin(new_player(), server), new_player(), new_player()
    choose(maker, nickname="Rude", public_name="RUDE").raise_for_status()
    link = link_to(maker, accounts.give_up(maker, 7))
    choose(maker, nickname="Sam").raise_for_status()
    act(admin, report(friend, "challenge", link), "reset_name")
    assert (sender_of(link, friend), names_of(maker)) == ("", ("Sam", ""))
    again = (
        choose(maker, public_name="rude"),
        maker.http.patch(f"/api/challenges/{link}", json={"name": "rude"}),
    )
    assert [answer.json()["code"] for answer in again] == ["not_allowed"] * 2
    undo(admin)
    assert (sender_of(link, friend), names_of(maker)) == ("Rude", ("Sam", "RUDE"))


def test_someone_silenced_is_not_seated_under_a_name_from_another_door(server, new_player):
    admin, pupil, other = make_admin(new_player(), server), pupil_of_a_class(new_player), new_player()
    code = other.new_table()
    other.sit(code, "Other")
    pupil.sit(code, "Millie")
    act(admin, report(other, "table", code, name="Millie"), "silence")
    for typed, seen in (("Millie", "Anonymous"), (FULL_NAME, FULL_NAME)):
        assert [member["name"] for member in pupil.sit(pupil.new_table(), typed).view["members"]] == [seen]
