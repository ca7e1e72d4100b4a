"""Creating an account, the ways back into it, and the ways out."""

import pytest

from tests.support.accounts import PASSWORD, give_up, history, post, sign_in, sign_up, username_of

NEW_PASSWORD = "something else"


def code_of(response):
    return response.json()["code"]


def is_closed(tab):
    tab.until(lambda: tab.closed)
    return tab.closed == "signed_out"


def tab_on_a_game(player):
    return player.open(f"/ws/{give_up(player, 1).code}")


def test_usernames_ignore_letter_case_and_stray_spaces(new_player):
    assert sign_up(new_player(), "  Große   Ann ")["username"] == "Große Ann"
    for lookalike in ("GROSSE ANN", "große\u00a0ann\t", "Gro\u200bße \uff21nn"):
        assert code_of(post(new_player(), "", username=lookalike, password=PASSWORD)) == "taken"
        assert username_of(sign_in(new_player(), {"username": lookalike})) == "Große Ann"


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"username": " \u200b"}, "Type a username"),
        ({"username": "x" * 65}, "at most 64"),
        ({"username": 7}, "username"),
        ({"password": "7 chars"}, "at least 8"),
        ({"password": "x" * 1025}, "at most 1,024"),
    ],
)
def test_a_bad_name_or_password_is_told_why(new_player, body, reason):
    refused = post(new_player(), "", **{"username": "someone", "password": PASSWORD} | body)
    assert (refused.status_code, code_of(refused)) == (400, "malformed")
    assert reason in refused.json()["reason"]


def test_any_text_is_a_password_however_a_keyboard_composes_it(new_player):
    name = "<i>\x00'\"%s"
    post(new_player(), "", username=name, password="caf\u00e9 \x00 🂡 ").raise_for_status()
    player = sign_in(new_player(), {"username": name}, "cafe\u0301 \x00 🂡 ")
    assert "<i>" not in player.http.get("/account").text
    broken = rb'{"username": "\ud800x", "password": "\ud800 half a pair", "recovery_code": "\ud800", '
    for action in ("sign-in", "recover"):
        answer = player.http.post(
            f"/api/account/{action}",
            content=broken + rb'"new_password": "\ud800 half a pair"}',
            headers={"content-type": "application/json"},
        )
        assert answer.status_code == 400


def test_a_refused_sign_in_or_a_taken_name_leaves_the_guest_as_they_were(new_player):
    account, guest = sign_up(new_player()), new_player()
    give_up(guest, 1)
    wrong = post(guest, "sign-in", username=account["username"], password="not the one")
    unknown = post(guest, "sign-in", username="nobody at all", password=PASSWORD)
    assert (code_of(wrong), wrong.json()) == ("wrong_password", unknown.json())
    assert code_of(post(guest, "", username=account["username"], password=PASSWORD)) == "taken"
    post(guest, "sign-out").raise_for_status()
    assert (username_of(guest), len(history(guest))) == (None, 1)


def test_signing_out_here_leaves_nothing_behind_and_other_devices_alone(new_player):
    phone = new_player()
    desk = sign_in(new_player(), sign_up(phone))
    here = tab_on_a_game(phone)
    there = desk.open(f"/ws/{here.view['code']}")
    post(phone, "sign-out").raise_for_status()
    assert is_closed(here)
    assert (username_of(phone), history(phone)) == (None, [])
    there.do("undo")


def test_signing_out_everywhere_closes_open_sockets_too(new_player):
    phone, friend = new_player(), new_player()
    account = sign_up(phone)
    desk = sign_in(new_player(), account)
    code = desk.new_table()
    seat, alone, friends_seat = desk.sit(code, "Ann"), tab_on_a_game(phone), friend.sit(code, "Bob")
    post(phone, "sign-out", everywhere=True).raise_for_status()
    assert is_closed(seat)
    assert is_closed(alone)
    assert (username_of(phone), username_of(desk), history(desk)) == (None, None, [])
    assert desk.open(f"/ws/{code}").view["you"] is None
    assert desk.open(f"/ws/{alone.view['code']}").closed == "not_found"
    friends_seat.do("say", text="Still here")
    assert sign_in(desk, account).open(f"/ws/{code}").view["you"] == seat.view["you"]


def test_a_new_password_needs_the_old_one_and_signs_out_every_other_device(new_player):
    phone = new_player()
    account = sign_up(phone)
    desk = sign_in(new_player(), account)
    tab, old_token = tab_on_a_game(desk), phone.http.cookies["khufu_session"]
    assert code_of(post(phone, "password", password="a guess", new_password=NEW_PASSWORD)) == "wrong_password"
    post(phone, "password", password=PASSWORD, new_password=NEW_PASSWORD).raise_for_status()
    assert is_closed(tab)
    assert (username_of(phone), username_of(desk)) == (account["username"], None)
    assert phone.http.cookies["khufu_session"] != old_token
    assert post(desk, "sign-in", username=account["username"], password=PASSWORD).is_error
    sign_in(desk, account, NEW_PASSWORD)


def test_a_recovery_code_resets_the_password_once(new_player):
    lost_phone, desk = new_player(), new_player()
    account = sign_up(lost_phone)
    tab = tab_on_a_game(lost_phone)
    give_up(desk, 2)

    def recover(code):
        return post(
            desk, "recover", username=account["username"], recovery_code=code, new_password=NEW_PASSWORD
        )

    assert code_of(recover(sign_up(new_player())["recovery_code"])) == "wrong_code"
    renewed = recover(f" {account['recovery_code'].upper().replace('-', ' ')}\n").raise_for_status().json()
    assert is_closed(tab)
    assert (username_of(lost_phone), [game["deal"] for game in history(desk)]) == (None, [2, 1])
    assert code_of(recover(account["recovery_code"])) == "wrong_code"
    assert post(lost_phone, "sign-in", username=account["username"], password=PASSWORD).is_error

    replacement = post(desk, "recovery-code", password=NEW_PASSWORD).json()
    assert code_of(recover(renewed["recovery_code"])) == "wrong_code"
    assert recover(replacement["recovery_code"]).is_success


def test_switching_accounts_mixes_nothing(new_player):
    player, other = new_player(), sign_up(new_player())
    first = sign_up(player)
    tab = tab_on_a_game(player)
    assert history(sign_in(player, other)) == []
    assert is_closed(tab)
    assert len(history(sign_in(player, first))) == 1


def test_a_refusal_names_the_field_at_fault(new_player):
    player, name = new_player(), sign_up(new_player())["username"]
    answers = [
        post(player, "", username=name, password=PASSWORD),
        post(player, "", username=" ", password=PASSWORD),
        post(player, "", username="somebody", password="short"),
        post(player, "sign-in", username=name, password="a wrong guess"),
        post(player, "recover", username=name, recovery_code="1234", new_password=PASSWORD),
        post(player, "recover", username=name, recovery_code="1234", new_password="short"),
        post(player, "delete", password=PASSWORD),
    ]
    fields = ["username", "username", "password", "password", "recovery_code", "new_password", None]
    assert [answer.json().get("field") for answer in answers] == fields


def test_a_browser_signed_out_from_elsewhere_is_told_so_until_it_plays_on_as_a_guest(new_player):
    here = new_player()
    elsewhere = sign_in(new_player(), sign_up(here))
    post(elsewhere, "sign-out", everywhere=True)
    assert [player.boot("/")["was_signed_out"] for player in (here, elsewhere)] == [True, False]
    assert here.http.get("/api/account/export").json()["code"] == "signed_out"
    here.deal().play("draw")
    assert not here.boot("/")["was_signed_out"]
    assert len(here.http.get("/api/account/export").json()["games"]) == 1
    assert here.http.get("/api/account/export?signed_in=true").json()["code"] == "signed_out"
