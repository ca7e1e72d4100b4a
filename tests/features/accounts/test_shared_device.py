"""One browser and several people: whose everything is after signing in and out."""

import itertools

import pytest

from tests.support.accounts import PASSWORD, give_up, history, post, sign_in, sign_up, stats, username_of
from tests.support.days import daily_of, keep_clear_of_midnight, start
from tests.support.household import Device, Household
from tests.support.moderation import ban, is_banned, make_admin
from tests.support.racing import race_once, rating
from tests.support.solving import daily_deal, win_of


@pytest.fixture
def admin(server, new_player):
    return make_admin(new_player(), server)


def deals(player):
    return {game["deal"] for game in history(player)}


@pytest.mark.parametrize("answer", [{}, {"mine": True}, {"mine": False}])
def test_a_ban_stays_with_the_guest(admin, new_player, answer):
    tablet, phone = new_player(), new_player()
    account = sign_up(phone)
    ban(admin, tablet, new_player())
    for _ in range(2):
        sign_in(tablet, account, **answer)
        assert [is_banned(each) for each in (tablet, phone)] == [False, False]
        post(tablet, "sign-out")
        assert is_banned(tablet)


@pytest.mark.parametrize("way_in", ["sign-in", "recover"])
@pytest.mark.parametrize("way_out", ["sign-out", "delete", "signed out elsewhere"])
def test_what_is_not_mine_waits_for_the_guest(new_player, way_in, way_out):
    tablet, phone = new_player(), new_player()
    account, code = sign_up(phone), tablet.new_table()
    give_up(phone, 1)
    give_up(tablet, 2)
    seat = tablet.sit(code, "Kim").view["you"]
    credentials = account | {"password": PASSWORD, "new_password": PASSWORD}
    post(tablet, way_in, **credentials, check_only=True).raise_for_status()
    assert username_of(tablet) is None

    post(tablet, way_in, **credentials, mine=False).raise_for_status()
    post(tablet, "password", password=PASSWORD, new_password=PASSWORD).raise_for_status()
    assert (deals(tablet), tablet.open(f"/ws/{code}").view["you"]) == ({1}, None)
    assert "Kim" not in tablet.http.get("/api/account/export").text

    if way_out == "signed out elsewhere":
        post(sign_in(phone, account), "sign-out", everywhere=True)
        assert tablet.boot("/")["was_signed_out"]
        assert post(tablet, "forget").status_code == 401
    else:
        post(tablet, way_out, password=PASSWORD).raise_for_status()
        assert "khufu_guest" not in tablet.http.cookies
    assert (deals(tablet), tablet.open(f"/ws/{code}").view["you"]) == ({2}, seat)
    give_up(tablet, 3)
    assert not tablet.boot("/")["was_signed_out"]


@pytest.mark.parametrize("guest_does", ["only start", "give up", "play on afterwards"])
def test_a_guests_daily_attempt_never_displaces_the_accounts(own_server, new_player, guest_does):
    tablet, winner = new_player(own_server), new_player(own_server)
    keep_clear_of_midnight(own_server, tablet)
    account, earlier = sign_up(winner), start(tablet)
    if guest_does == "give up":
        earlier.play("draw")
        earlier.do("give_up")
    own = start(winner)
    own_server.advance(10)
    own.play(*win_of("pharaoh", daily_deal(own_server, "pharaoh")))

    def standing():
        day = daily_of(winner)
        pharaoh, won = day["games"][1], next(game for game in history(winner) if game["outcome"] == "won")
        places = [(row["place"], row["score"]) for row in pharaoh["leaderboard"] if row["you"]]
        return pharaoh["result"], places, day["streak"], won["clean"]

    before = standing()
    assert before[1:] == ([(1, 28)], {"current": 1, "best": 1}, True)
    sign_in(tablet, account)
    if guest_does == "play on afterwards":
        tablet.open(f"/ws/{earlier.view['code']}").play("draw")
    assert standing() == before
    assert "earlier try counts" not in winner.http.get("/today/deals").text
    assert daily_of(winner)["games"][1]["players"] == 1


def test_a_guests_daily_result_counts_for_an_account_that_has_none(own_server, new_player):
    tablet, phone = new_player(own_server), new_player(own_server)
    keep_clear_of_midnight(own_server, tablet)
    account, earlier = sign_up(phone), start(tablet)
    earlier.play("draw")
    earlier.do("give_up")
    start(phone)
    sign_in(tablet, account)
    assert daily_of(phone)["games"][1]["result"]["code"] == earlier.view["code"]


def test_both_ledgers_are_kept_and_the_rating_follows_from_them(own_server, new_player):
    tablet, phone = new_player(own_server), new_player(own_server)
    account = sign_up(phone)
    codes = [race_once(own_server, each, moves=2).view["code"] for each in (tablet, phone, tablet, tablet)]
    alone = rating(phone)["rating"]
    sign_in(tablet, account)
    codes.append(race_once(own_server, phone, moves=2).view["code"])
    merged = rating(phone)
    assert ([each["code"] for each in merged["changes"]], merged["races"]) == (codes, 5)
    running = list(itertools.accumulate((each["change"] for each in merged["changes"]), initial=1000))
    assert [each["rating"] for each in merged["changes"]] == running[1:]
    assert merged["rating"] == running[-1] < running[-2] < alone


def test_a_browser_signed_out_from_elsewhere_must_sign_in_to_delete(new_player):
    here = new_player()
    post(sign_in(new_player(), sign_up(here)), "sign-out", everywhere=True)
    refused = post(here, "forget")
    assert refused.status_code == 401
    assert "Sign in first" in refused.json()["reason"]


@pytest.mark.parametrize("page_of", ["an account", "the guest"])
def test_a_page_acts_for_nobody_but_the_player_it_was_made_for(new_player, page_of):
    tablet = new_player()
    if page_of == "an account":
        sign_up(tablet)
    owner = tablet.boot("/account")["owner"]
    post(tablet, "sign-out")
    sign_up(tablet)
    code, before = tablet.new_table(), stats(tablet)
    secret = {"password": PASSWORD, "new_password": PASSWORD}
    for method, path, body in [
        *(("GET", f"/api/{path}", None) for path in ("account/export", "history", "stats", "rating")),
        *(("POST", f"/api/account/{act}", secret) for act in ("delete", "password", "recovery-code")),
        ("POST", "/api/account/sign-out", {"everywhere": True}),
        ("PATCH", "/api/preferences", {"theme": "day"}),
        ("POST", "/api/race", None),
        ("POST", "/api/logs", {"owner": "guest", "now": 1, "games": []}),
    ]:
        assert tablet.http.request(method, path, json=body, headers={"Khufu-Owner": owner}).status_code == 401
    assert tablet.http.get("/api/account/export", params={"owner": owner}).status_code == 401
    assert tablet.open(f"/ws/{code}?owner={owner}").closed == "signed_out"
    assert username_of(tablet)
    assert stats(tablet) == before


def test_only_a_deletion_is_reported_as_one(new_player):
    gone, kept = new_player(), new_player()
    other_device = sign_in(new_player(), sign_up(gone))
    sign_up(kept)
    owners = [each.boot("/account")["owner"] for each in (gone, kept)] + [f"account-{'0' * 24}"]
    post(kept, "sign-out", everywhere=True)
    post(gone, "delete", password=PASSWORD)
    assert kept.http.get("/api/account/deleted", params={"owners": owners}).json() == {"owners": owners[:1]}
    assert not other_device.boot("/")["was_signed_out"]


@pytest.mark.parametrize("seed", [1, 2])
def test_three_people_on_two_devices_keep_their_own_and_see_no_others(admin, new_player, seed):
    Household([Device(new_player()), Device(new_player())], admin, new_player).live(seed, steps=50)
