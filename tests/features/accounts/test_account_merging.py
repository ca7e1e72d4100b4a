"""What a guest brings along when they create an account or sign in."""

import pytest

from tests.support.accounts import give_up, history, sign_in, sign_up, start_round


def outcomes(player):
    return {game["deal"]: game["outcome"] for game in history(player)}


def opens_on(player):
    return player.boot("/")["logs"][0]["deal"]


def test_the_accounts_preferences_stand_and_the_guests_fill_the_gaps(new_player):
    phone, desk = new_player(), new_player()
    phone.http.patch("/api/preferences", json={"theme": "day", "sound": False, "nickname": ""})
    desk.http.patch("/api/preferences", json={"theme": "oasis", "sound": True, "nickname": "Ann"})
    sign_in(desk, sign_up(phone))
    merged = phone.boot("/stats")["preferences"]
    assert (merged["theme"], merged["sound"], merged["nickname"]) == ("day", False, "Ann")


@pytest.mark.parametrize("newer", ["account", "guest"])
def test_of_two_games_in_progress_the_newer_opens_and_neither_is_lost(new_player, newer):
    phone, desk = new_player(), new_player()
    account = sign_up(phone)
    first, second = (desk, phone) if newer == "account" else (phone, desk)
    older = first.deal(deal=1)
    older.play("draw")
    second.deal(deal=2).play("draw")
    sign_in(desk, account)
    assert (opens_on(desk), outcomes(desk)) == (2, {1: "playing", 2: "playing"})
    resumed = desk.visit(f"/t/{older.code}")
    resumed.do("resume")
    resumed.play("draw")
    assert (opens_on(phone), resumed.board["history"]) == (1, ["draw", "draw"])


@pytest.mark.parametrize("game", ["pyramid", "pharaoh"])
@pytest.mark.parametrize("finished", [True, False])
def test_a_newer_game_that_is_over_or_untouched_does_not_displace_one_in_progress(new_player, game, finished):
    phone, desk = new_player(), new_player()
    phone.deal(deal=1).play("draw")
    account = sign_up(phone)
    give_up(desk, 2, game) if finished else desk.new_game(game, 2)
    sign_in(desk, account)
    assert (opens_on(desk), outcomes(desk)[1]) == (1, "playing")


def test_a_seat_at_a_live_table_is_kept_with_its_board_and_its_host(new_player):
    player = new_player()
    code = player.new_table()
    before, friend = player.sit(code, "Ann"), new_player().sit(code, "Bob")
    start_round(before, friend)
    before.play("draw")
    account = sign_up(player)
    before.until(lambda: before.closed)
    after = player.open(f"/ws/{code}")
    assert before.closed == "signed_out"
    assert (after.view["you"], after.view["host"], after.board) == (before.view["you"],) * 2 + (before.board,)
    after.play("draw")

    # Signed in elsewhere, the player watches and then sits as a guest. The board in play is the one kept.
    desk = new_player()
    spare = desk.sit(code, "Ann").view["you"]
    sign_in(desk, account)
    friend.sync()
    friend.until(lambda: spare not in [member["id"] for member in friend.view["members"]])
    assert desk.open(f"/ws/{code}").board == after.board


def test_one_person_holds_one_seat_and_this_device_keeps_its_own(new_player):
    phone, desk = new_player(), new_player()
    account, code = sign_up(phone), phone.new_table()
    on_phone, friend = phone.sit(code, "Ann"), new_player().sit(code, "Bob")
    kept = desk.sit(code, "Ann").view["you"]
    on_phone.do("lock", locked=True)
    sign_in(desk, account)
    on_phone.until(lambda: on_phone.view["you"] == kept)
    friend.sync()
    assert [(member["id"], member["name"]) for member in friend.view["members"]] == [
        (friend.view["you"], "Bob"),
        (kept, "Ann"),
    ]
    assert friend.view["host"] == desk.open(f"/ws/{code}").view["you"] == kept
