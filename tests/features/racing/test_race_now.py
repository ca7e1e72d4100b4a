"""Race now, over real sockets. Each test has the queue and the recordings to itself."""

import json
import re

import pytest
from sqlalchemy import delete, insert, select, update

from khufu import Deal
from khufu.coach import LEVELS
from khufu.store.schema import gatherings, rating_changes, ratings, recordings
from tests.support import accounts
from tests.support.racing import (
    await_end,
    begin,
    cards_heard,
    finish,
    named,
    play_steadily,
    race_once,
    rating,
    rivals,
)
from tests.support.servers.server import SteeredServer
from tests.support.stored import connected, query


@pytest.fixture(scope="module")
def _server(tmp_path_factory):
    with SteeredServer(tmp_path_factory.mktemp("racing"), seed=1) as running:
        yield running


@pytest.fixture
def server(_server):
    """Its clock stands still, or a slow second tap would miss the first one's table."""
    with connected(_server.settings["database_url"]) as connection:
        for table in (gatherings, recordings, ratings):
            connection.execute(delete(table))
    _server.stop_clock()
    yield _server
    _server.stop_clock(False)


def copy_the_recording(server, changes):
    with connected(server.settings["database_url"]) as connection:
        row = connection.execute(select(recordings)).one()._asdict()
        copies = [
            row | {"code": f"copy {n}", "deal_key": f"deal {n}"} | each for n, each in enumerate(changes)
        ]
        connection.execute(insert(recordings), copies)


def on_other_deals(count):
    """Recordings that only draw, so that they fit any deal. Each is rated a little higher than the last."""
    script = {"moves": ["draw"], "times": [1000], "state": "gave_up", "ms": 2000, "rating": [25.0, 8.0]}
    return [
        {"cards": " ".join(Deal.numbered(n).codes), "script": json.dumps(script), "mu": 25 + n / 10}
        for n in range(1, count + 1)
    ]


def dealt_to_a_newcomer(server, new_player):
    tab = new_player().race_now()
    begin(server, tab)
    return tab


def text_of(player, path):
    return re.sub(r"<.*?>", "", player.http.get(path).text)


def test_a_newcomer_on_an_empty_server_races_labelled_bots_within_ten_seconds(server, new_player):
    tab = new_player().race_now()
    gathering = tab.view["deals_at"] - tab.view["now"]
    server.advance(gathering / 1000)
    tab.until(lambda: tab.round)
    assert gathering + tab.round["starts_at"] - tab.view["now"] <= 8_500
    assert len(rivals(tab)) == 2
    assert all(name.startswith(f"{level.title()} bot") for name, level in rivals(tab))
    assert tab.view["members"][0]["name"] == "Anonymous"


def test_two_who_tap_together_meet_and_nobody_else_gets_in(server, new_player):
    ann, stranger = named(new_player(), "Ann"), new_player()
    tabs = ann.race_now(), new_player().race_now()
    assert tabs[0].view["code"] == tabs[1].view["code"] == ann.race_now().view["code"]
    assert stranger.open(f"/ws/{tabs[0].view['code']}").closed == "not_found"
    begin(server, *tabs)
    assert rivals(tabs[1]) == [("Ann", None)]
    assert stranger.race_now().view["code"] != ann.race_now().view["code"] == tabs[0].view["code"]
    for kind, fields in [("say", {"text": "hi"}), ("watch", {"name": "A"}), ("add_bot", {})]:
        assert tabs[0].refusal(kind, **fields) == "not_allowed"
    tabs[0].do("phrase", key="good_luck")
    tabs[1].until(lambda: tabs[1].chat and tabs[1].chat[-1]["kind"] == "said")
    assert (tabs[1].chat[-1]["name"], tabs[1].chat[-1]["text"]) == ("Ann", "Good luck!")


def test_pharaoh_has_its_own_queue_and_recordings_and_counts_for_the_same_rating(server, new_player):
    race_once(server, new_player())
    copy_the_recording(server, on_other_deals(20))
    ann = new_player()
    pharaoh, pyramid = ann.race_now(game="pharaoh"), new_player().race_now()
    begin(server, pharaoh, pyramid)
    assert [tab.round["rules"]["game"] for tab in (pharaoh, pyramid)] == ["pharaoh", "pyramid"]
    assert {level for _, level in rivals(pharaoh)} <= set(LEVELS)
    assert not {level for _, level in rivals(pyramid)} <= set(LEVELS)
    finish(server, pharaoh)
    assert len(rating(ann)["changes"]) == 1
    assert ann.http.post("/api/race?game=giza").status_code == 404


def test_a_ninth_racer_gets_another_table(server, new_player):
    codes = [new_player().http.post("/api/race").json()["code"] for _ in range(9)]
    assert max(map(codes.count, codes)) <= 8 < len(codes)
    assert len(set(codes)) > 1


def test_a_recording_replays_its_makers_race_to_others_once_and_loses_its_name_with_them(server, new_player):
    ann, bob = named(new_player(), "Ann"), new_player()
    ann.http.patch("/api/preferences", json={"nickname": "Ann of class 7"}).raise_for_status()
    accounts.sign_up(ann)
    first = race_once(server, ann)
    hers = next(board for board in first.round["recap"]["boards"] if board["member"] == first.view["you"])
    before = rating(ann)
    copy_the_recording(server, [{}] * 19)

    tab = bob.race_now()
    begin(server, tab)
    assert rivals(tab)[0] == ("Ann’s recording", "recording")
    assert tab.round["cards"] == first.round["cards"]
    server.advance(hers["times"][-1] / 1000)
    tab.until(lambda: tab.round["progress"][1]["score"] == hers["scores"][-1])
    assert cards_heard(tab) == set(tab.round["cards"])
    finish(server, tab)
    assert tab.round["recap"]["boards"][1] | {"member": None} == hers | {"member": None}
    assert rating(ann) == before

    accounts.post(ann, "delete", password=accounts.PASSWORD).raise_for_status()
    tab.until(lambda: rivals(tab)[0][0] == "Recording")
    again = bob.race_now()
    begin(server, again)
    assert again.round["cards"] != first.round["cards"]


def test_nobody_meets_their_own_recording_even_after_signing_in(server, new_player):
    guest, elsewhere = new_player(), new_player()
    account = accounts.sign_up(elsewhere)
    race_once(server, guest)
    earned = rating(guest)
    copy_the_recording(server, on_other_deals(20))
    accounts.sign_in(guest, account)
    assert rating(elsewhere) == earned
    tab = elsewhere.race_now()
    begin(server, tab)
    assert "recording" not in dict(rivals(tab)).values()


def test_leaving_loses_and_a_rematch_needs_both(server, new_player):
    ann, bob = new_player(), new_player()
    leaver, stayer = tabs = ann.race_now(), bob.race_now()
    begin(server, *tabs)
    finish(server, *tabs)
    assert [rating(each)["changes"][0]["change"] for each in (ann, bob)] == [0, 0]

    leaver.do("rematch")
    assert leaver.view["deals_at"] is None
    stayer.do("rematch")
    for tab in tabs:
        tab.await_play(2)
    server.advance(6)
    play_steadily(leaver, 20)
    assert leaver.board["score"]
    leaver.send("leave")
    stayer.until(lambda: not rivals(stayer))
    finish(server, stayer)
    assert rating(ann)["changes"][1]["change"] < 0 < rating(bob)["changes"][1]["change"]
    assert rating(bob)["provisional"]
    assert stayer.refusal("rematch") == "no_players"


def test_whoever_leaves_first_loses_even_if_the_other_follows(server, new_player):
    ann, bob = new_player(), new_player()
    first, second = tabs = ann.race_now(), bob.race_now()
    begin(server, *tabs)
    play_steadily(first, 20)
    for tab in tabs:
        server.advance(1)
        tab.send("leave")
        tab.until(lambda tab=tab: tab.closed)
    assert first.board["score"] > second.board["score"]
    assert rating(ann)["rating"] < rating(bob)["rating"]


@pytest.mark.parametrize("how", ["closes the page", "signs in to the other's account"])
def test_an_empty_seat_is_not_dealt_in(server, new_player, how):
    ann, bob = new_player(), new_player()
    account = accounts.sign_up(ann)
    tab, other = ann.race_now(), bob.race_now()
    tab.until(lambda: len(tab.here) == 2)
    if how == "closes the page":
        other.socket.close()
        tab.until(lambda: len(tab.here) == 1)
    else:
        accounts.sign_in(bob, account)
        tab.until(lambda: len(tab.view["members"]) == 1)
    begin(server, tab)
    assert [bool(bot) for _, bot in rivals(tab)] == [True, True]


def test_staying_away_ends_the_board_and_its_score_stands(server, new_player):
    ann, bob = new_player(), new_player()
    absent, stayer = tabs = ann.race_now(), bob.race_now()
    begin(server, *tabs)
    server.advance(6)
    play_steadily(absent, 20)
    absent.socket.close()
    stayer.until(lambda: len(stayer.here) == 1)
    stayer.do("give_up")
    while stayer.round["phase"] != "ended":
        server.advance(5)
        stayer.sync()
    assert rating(ann)["rating"] > rating(bob)["rating"]
    first, second = stayer.round["recap"]["standings"]
    assert (first["score"], first["removed"]) == (absent.board["score"], False)
    assert (first["cut_short"], second["cut_short"]) == (True, False)
    assert not query(server.settings["database_url"], select(recordings))
    assert "offline for 30 seconds" in text_of(bob, "/race")


def test_a_recorded_deal_is_not_dealt_again_until_there_are_twenty(server, new_player):
    scouted = race_once(server, new_player())
    copy_the_recording(server, on_other_deals(18))
    tab = dealt_to_a_newcomer(server, new_player)
    assert tab.round["cards"] != scouted.round["cards"]
    assert "recording" not in dict(rivals(tab)).values()


def test_a_recorded_deal_is_drawn_at_random(server, new_player):
    race_once(server, new_player())
    copy_the_recording(server, on_other_deals(19))
    tabs = [dealt_to_a_newcomer(server, new_player) for _ in range(8)]
    assert all(rivals(tab)[0][1] == "recording" for tab in tabs)
    # The same deal eight times would be one chance in a billion.
    assert len({tuple(tab.round["cards"]) for tab in tabs}) > 1


@pytest.mark.parametrize("how", ["signs in", "creates an account"])
def test_a_race_is_rated_for_whoever_was_dealt_in(server, new_player, how):
    guest, account = new_player(), accounts.sign_up(new_player())
    tab, other = guest.race_now(), new_player().race_now()
    begin(server, tab, other)
    server.advance(6)
    play_steadily(tab, 20)
    if how == "signs in":
        accounts.sign_in(guest, account)
    else:
        accounts.sign_up(guest)
    tab = guest.open(f"/ws/{tab.view['code']}")
    finish(server, tab, other)
    assert tab.round["recap"]["standings"][0]["member"] == tab.view["you"]
    assert rating(guest)["races"] == (how == "creates an account")


def test_the_race_page_shows_the_change_as_soon_as_someone_leaves(server, new_player):
    ann, bob = new_player(), new_player()
    leaver, stayer = tabs = ann.race_now(), bob.race_now()
    begin(server, *tabs)
    leaver.send("leave")
    leaver.until(lambda: leaver.closed)
    page, (loss,) = text_of(ann, "/race"), rating(ann)["changes"]
    assert f"{loss['rating']}?" in page
    assert f"Last race: \N{MINUS SIGN}{-loss['change']}" in page
    assert ["still under way" in text_of(each, "/race") for each in (ann, bob)] == [False, True]
    assert ann.http.get(f"/t/{leaver.view['code']}").headers["location"] == "/race"

    finish(server, stayer)
    assert rating(ann)["changes"] == [loss]
    assert rating(bob)["changes"][0]["change"] == -loss["change"] > 0
    assert "still under way" not in text_of(bob, "/race")


def test_two_of_three_get_their_rematch_after_a_count_and_the_third_keeps_the_result(server, new_player):
    cy = new_player()
    *willing, third = tabs = new_player().race_now(), new_player().race_now(), cy.race_now()
    code = third.view["code"]
    begin(server, *tabs)
    finish(server, *tabs)
    for tab in willing:
        tab.do("rematch")
    assert willing[1].view["deals_at"]
    assert cy.http.post("/api/race").json()["code"] != code
    server.advance(10)
    for tab in willing:
        tab.await_play(2)
    assert set(willing[0].round["players"]) == {tab.view["you"] for tab in willing}
    back = cy.http.get(f"/t/{code}", follow_redirects=True)
    assert (back.status_code, back.url.path) == (200, f"/t/{code}/rounds/1")


def test_a_kill_and_a_resend_change_a_rating_once(server, new_player):
    ann, bob = new_player(), new_player()
    tabs = ann.race_now(), bob.race_now()
    begin(server, *tabs)
    server.advance(6)
    play_steadily(tabs[0], 20)
    tabs[1].do("give_up")
    last = {"round": 1, "after": tabs[0].board["last"], "id": "the last"}
    tabs[0].send("give_up", **last)
    server.kill()
    server.start()
    for _ in range(2):
        tab = ann.open(f"/ws/{tabs[0].view['code']}")
        tab.do("give_up", **last)
    await_end(server, tab)
    assert [rating(each)["races"] for each in (ann, bob)] == [1, 1]
    with connected(server.settings["database_url"]) as connection:
        assert (
            len(connection.execute(select(rating_changes).filter_by(table_code=tab.view["code"])).all()) == 2
        )


def test_a_private_table_is_not_rated(server, new_player):
    ann = new_player()
    code = ann.new_table()
    tabs = ann.sit(code, "Ann"), new_player().sit(code, "Bob")
    accounts.start_round(*tabs)
    play_steadily(tabs[0], 12)
    finish(server, *tabs)
    assert rating(ann)["races"] == 0
    assert tabs[0].refusal("rematch") == "not_allowed"


def test_the_leaderboard_has_settled_accounts_that_chose_it(server, new_player):
    ann, guest = named(new_player(), "Ann"), new_player()
    accounts.sign_up(ann)

    def leaders():
        return [each["name"] for each in guest.http.get("/api/rating/leaders").json()["leaders"]]

    assert guest.http.patch("/api/rating", json={"listed": True}).status_code == 401
    ann.http.patch("/api/rating", json={"listed": True}).raise_for_status()
    assert leaders() == []
    with connected(server.settings["database_url"]) as connection:
        connection.execute(update(ratings).values(sigma=3.0, races=20))
    assert leaders() == ["Ann"]
    ann.http.patch("/api/rating", json={"listed": False}).raise_for_status()
    assert leaders() == []
    ann.http.patch("/api/rating", json={"listed": True}).raise_for_status()
    accounts.post(ann, "delete", password=accounts.PASSWORD).raise_for_status()
    assert leaders() == []
