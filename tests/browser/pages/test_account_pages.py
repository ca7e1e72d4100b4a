"""Accounts, stats and replays, as a player meets them."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.loading import wait_for_worker
from tests.browser.painted import assert_painted
from tests.browser.playing import PHONE, button, cut_off, expect_toast, game_of, page_of, reconnect, tap
from tests.support import accounts
from tests.support.accessibility import violations
from tests.support.accounts import PASSWORD
from tests.support.games import shortest_playout

REFUSED = "status of 4(0[019]|29)"


def enter(page, how, username, password=PASSWORD):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(password)
    tap(page.get_by_role("button", name=how))


def expect_signed_in(page, username):
    expect(page.get_by_role("heading", level=1)).to_have_text(username)


def play_on(page, path, moves):
    page.goto(path)
    playing.play(page, moves, by="fast")
    playing.wait_until_stored(page)


def expect_history(page, results):
    """The page fetches itself again if an upload has crossed its request."""
    page.goto("/stats")
    rows = page.locator(".history-games li")
    for name, result in results.items():
        expect(rows.filter(has_text=name).locator(".history-result b")).to_have_text(result)
    expect(rows).to_have_count(len(results))


def test_a_guest_takes_everything_along_to_a_second_device(open_page, new_player):
    guest, won = new_player(), shortest_playout("pharaoh", won=True)
    guest.deal("pharaoh", won["deal"]).play(*won["moves"])
    phone = page_of(open_page, guest, "/healthz", size=PHONE, plain_http=True)
    play_on(phone, "/play/pyramid?deal=1", "3c+Ts As+Qh draw")
    tap(button(phone, "Menu"))
    tap(button(phone.get_by_role("dialog"), "Preferences"))
    phone.get_by_label("Oasis").check()
    with phone.expect_response(lambda response: "Nefertari" in (response.request.post_data or "")):
        phone.get_by_label("Nickname").fill("Nefertari")
        phone.keyboard.press("Enter")
    phone.goto("/account")
    enter(phone, "Create account", "Queen of the Nile")
    expect(phone.get_by_label("Recovery code")).to_have_value(re.compile(r"(\w{4}-){5}\w{4}"))
    tap(button(phone, "I have saved it"))
    expect_signed_in(phone, "Queen of the Nile")

    desk = open_page(None)
    play_on(desk, "/play/relaxed?deal=5", "draw")
    lost = shortest_playout("giza", won=False)
    play_on(desk, playing.path_of(lost), lost["moves"])
    play_on(desk, "/play/relaxed?deal=6", "draw")
    tap(button(desk, "New deal"))
    expect_toast(desk, "Deal 6 is kept for later.")
    desk.goto("/account")
    enter(desk, "Sign in", " queen of the  NILE")
    tap(button(desk, "These are mine"))
    expect_signed_in(desk, "Queen of the Nile")

    tap(desk.get_by_role("link", name="Back to the cards"))
    expect(playing.stock(desk)).to_be_visible()
    expect(desk.locator("html")).to_have_attribute("data-theme", "oasis")
    assert_painted(desk, game_of("3c+Ts As+Qh draw"))
    tap(button(desk, "Preferences"))
    expect(desk.get_by_label("Nickname")).to_have_value("Nefertari")
    results = {
        f"Giza Deal {lost['deal']}": "Lost",
        f"Pharaoh Deal {won['deal']}": "Clean win",
        "Pyramid Deal 1": "In progress",
        "Relaxed Pyramid Deal 5": "Unfinished",
        "Relaxed Pyramid Deal 6": "Unfinished",
    }
    for page in (phone, desk):
        expect_history(page, results)
    for place, total in enumerate(["4", "1"]):
        expect(desk.locator(".stats-totals b").nth(place)).to_have_text(total)


def test_signing_in_and_out_on_a_slow_link_loses_no_move(open_page, slow_link, new_player):
    elsewhere = new_player()
    account = accounts.sign_up(elsewhere)
    link = slow_link(delay=0)
    page = open_page("/play/pyramid?deal=1", on=link, size=PHONE)
    wait_for_worker(page)
    link.delay = 2
    playing.play(page, "3c+Ts")
    page.goto("/account")
    enter(page, "Sign in", account["username"])
    expect(button(page, "Sign in")).to_have_attribute("aria-disabled", "true")
    tap(button(page, "These are mine"))
    expect_signed_in(page, account["username"])
    tap(page.get_by_role("link", name="Back to the cards"))
    expect(playing.stock(page)).to_be_visible()
    assert_painted(page, game_of("3c+Ts"))

    playing.play(page, "As+Qh")
    page.goto("/account")
    tap(button(page, "Sign out"))
    expect(page.get_by_role("heading", name="Welcome back")).to_be_visible()
    assert [row["score"] for row in accounts.history(elsewhere)] == [4]


def test_stats_waits_for_the_news_that_a_game_was_set_aside(open_page):
    page = open_page(None, expected_errors="ERR_FAILED")
    play_on(page, "/play/pyramid?deal=1", "3c+Ts")
    cut_off(page, "/api/logs")
    tap(button(page, "New deal"))
    expect_toast(page, "Deal 1 is kept for later.")
    page.goto("/stats")
    expect(page.locator(".history-result b")).to_have_text("In progress")
    expect(page.locator(".toast")).to_contain_text("on their way")
    reconnect(page)
    expect(page.locator(".history-result b")).to_have_text("Unfinished")


def test_a_game_that_cannot_be_sent_is_named_on_stats_and_at_sign_out(open_page, new_player):
    player = new_player()
    account = accounts.sign_up(player)
    page = page_of(open_page, player, "/play/pyramid?deal=1", size=PHONE, expected_errors="ERR_FAILED")
    cut_off(page, "/api/logs")
    playing.play(page, "3c+Ts")
    page.goto("/account")
    tap(button(page, "Sign out"))
    expect(page.get_by_role("alertdialog")).to_contain_text("1 game is not yet saved")
    tap(button(page, "Cancel"))
    expect(button(page, "Sign out")).to_be_enabled()
    expect_signed_in(page, account["username"])

    page.goto("/stats")
    expect(page.locator(".toast")).to_contain_text("on their way")
    expect(page.locator(".history-name")).to_have_count(0)
    reconnect(page)
    expect(page.locator(".history-name")).to_contain_text("Deal 1")
    expect(page.locator(".toast")).to_have_count(0)


def test_a_guest_deletes_their_data_from_the_server_and_the_device(open_page):
    page = open_page(None, size=PHONE)
    play_on(page, "/play/pyramid?deal=1", "3c+Ts")
    page.goto("/solver")
    page.get_by_label("Deal number or cards").fill("617")
    for answer, games in (("Cancel", {"Pyramid Deal 1": "In progress"}), ("Delete for good", {})):
        page.goto("/privacy")
        tap(button(page, "Delete my data"))
        tap(button(page, answer))
        page.wait_for_url("/privacy" if games else re.compile(r"\d/(play/.*)?$"))
        expect_history(page, games)
    page.goto("/solver")
    expect(page.get_by_label("Deal number or cards")).to_have_value("")
    page.goto("/play/pyramid?deal=1")
    assert_painted(page, game_of(""))


def test_reloading_on_the_winning_move_counts_one_game(open_page):
    won = shortest_playout("pharaoh", won=True)
    page = open_page(playing.path_of(won))
    playing.play(page, won["moves"])
    page.reload()
    expect(button(page, "Play Again")).to_be_visible()
    playing.wait_until_stored(page)
    expect_history(page, {f"Pharaoh Deal {won['deal']}": "Clean win"})


def test_a_game_open_in_another_tab_follows_signing_in_and_out(open_page, new_player):
    elsewhere = new_player()
    account = accounts.sign_up(elsewhere)
    # Only the server's page knows of a sign-out elsewhere, and a worker's copy stands in for a slow one.
    game = open_page(None, plain_http=True, expected_errors=REFUSED)
    play_on(game, "/play/pyramid?deal=1", "3c+Ts")
    page = game.context.new_page()
    page.goto("/account")
    with game.expect_event("load"):
        enter(page, "Sign in", account["username"])
        tap(button(page, "These are mine"))
    expect_signed_in(page, account["username"])
    expect(playing.stock(game)).to_be_visible()
    playing.play(game, "As+Qh")
    playing.wait_until_stored(game)
    assert [row["score"] for row in accounts.history(accounts.sign_in(elsewhere, account))] == [4]
    with game.expect_event("load"):
        accounts.post(elsewhere, "sign-out", everywhere=True)
        # A locator outlasts the reload, if the page's regular look at the server comes first.
        game.locator("html").dispatch_event("visibilitychange")
    expect(playing.card(game, "3c")).to_be_visible()
    expect(game.get_by_text("You were signed out")).to_be_visible()
    tap(button(game, "Sign in"))
    expect(game.get_by_role("heading", name="You were signed out")).to_be_visible()


def test_a_refused_download_says_why(open_page, new_player):
    here = new_player()
    elsewhere = accounts.sign_in(new_player(), accounts.sign_up(here))
    while (answer := here.http.get("/api/account/export")).is_success:
        pass
    page = page_of(open_page, here, "/account", expected_errors=REFUSED)
    saved = []
    page.on("download", lambda file: saved.append(file))
    tap(page.get_by_role("link", name="Download"))
    expect_toast(page, answer.json()["reason"])
    accounts.post(elsewhere, "sign-out", everywhere=True)
    tap(page.get_by_role("link", name="Download"))
    expect(page.get_by_role("heading", name="You were signed out")).to_be_visible()
    assert not saved


def test_someone_who_leaves_a_table_to_sign_in_is_led_back_to_their_seat(open_page, new_player):
    account, player = accounts.sign_up(new_player()), new_player()
    code = player.new_table()
    seat = player.sit(code, "Ann").view["you"]
    page = page_of(open_page, player, f"/t/{code}")
    tap(button(page, "Menu"))
    tap(page.get_by_role("link", name="Account"))
    enter(page, "Sign in", account["username"])
    tap(button(page, "These are mine"))
    tap(page.get_by_role("link", name="Back to the table"))
    page.wait_for_url(f"/t/{code}")
    boot = json.loads(page.locator("#boot").text_content())
    assert (boot["username"], boot["view"]["you"]) == (account["username"], seat)


def test_one_form_serves_both_ways_in_and_says_what_went_wrong(open_page, new_player):
    name = accounts.sign_up(new_player())["username"]
    page = open_page("/account", expected_errors=REFUSED)
    password = page.get_by_label("Password")
    page.get_by_label("Username").fill(f"{name} mistyped")
    password.fill(PASSWORD)
    password.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("do not match")
    enter(page, "Create account", "W" * 65)
    expect(page.get_by_role("alert")).to_contain_text("at most 64")
    expect(page.get_by_label("Username")).to_be_focused()
    enter(page, "Create account", f"{name} anew", "short")
    expect(page.get_by_role("alert")).to_contain_text("at least 8")
    expect(password).to_be_focused()
    expect(password).to_have_attribute("autocomplete", "new-password")
    enter(page, "Create account", name)
    expect(page.get_by_role("alert")).to_contain_text("taken")
    expect(page.get_by_label("Username")).to_be_focused()
    password.clear()
    tap(button(page, "Sign in"))
    expect(password).to_have_attribute("autocomplete", "current-password")
    page.keyboard.type("a wrong guess\n")
    expect(page.get_by_role("alert")).to_contain_text("do not match")
    assert violations(page) == []
    tap(button(page, "Show"))
    expect(password).to_have_attribute("type", "text")
    password.fill(PASSWORD)
    password.press("Enter")
    expect_signed_in(page, name)
    tap(button(page, "Sign out"))
    expect(page.get_by_role("heading", name="Welcome back")).to_be_visible()


def test_recovering_changing_the_password_downloading_and_deleting(open_page, new_player):
    account = accounts.sign_up(new_player())
    page = open_page("/account", size=PHONE)
    tap(page.get_by_role("link", name="Forgot your password?"))
    page.wait_for_url("/account/recover")
    page.get_by_label("Username").fill(account["username"])
    page.get_by_label("Recovery code").fill(account["recovery_code"])
    page.get_by_label("New password").fill("the second password")
    assert violations(page) == []
    tap(button(page, "Reset password"))
    with page.expect_download() as saved:
        tap(page.get_by_role("link", name="Download"))
    assert page.get_by_label("Recovery code").input_value() in Path(saved.value.path()).read_text()
    assert violations(page) == []
    tap(button(page, "I have saved it"))

    tap(button(page, "Change password"))
    page.keyboard.type("a slip")
    expect(page.get_by_label("Current password")).to_have_value("a slip")
    tap(button(page, "Cancel"))
    tap(button(page, "Change password"))
    expect(page.get_by_label("Current password")).to_have_value("")
    page.get_by_label("Current password").fill("the second password")
    page.get_by_label("New password").fill("the third password")
    tap(button(page, "Save password"))
    expect_toast(page, "Your password is changed.")
    with page.expect_download() as data:
        tap(page.get_by_role("link", name="Download"))
    assert json.loads(Path(data.value.path()).read_bytes())["account"]["username"] == account["username"]
    tap(button(page, "Delete account"))
    page.keyboard.type("the third password\n")
    expect(button(page, "Create account")).to_be_visible()
    expect_toast(page, "Your account and its data are deleted.")


def test_a_replay_shows_each_position_with_its_score(open_page, new_player):
    player, won = new_player(), shortest_playout("pharaoh", won=True)
    player.deal("pharaoh", won["deal"]).play(*won["moves"])
    page = page_of(open_page, player, "/stats", size=PHONE)
    tap(page.get_by_role("link", name="Replay"))
    expect(button(page, "Next move")).to_be_visible()

    def expect_after(count):
        game = playing.game_after(won, count)
        assert_painted(page, game)
        expect(page.locator("#replay-score")).to_have_text(str(game.score))

    expect_after(0)
    for key in ("Left", "Right", "Right", "Right", "Left"):
        page.keyboard.press(f"Arrow{key}")
    expect_after(2)
    for _ in range(6):
        playing.press(button(page, "Next move"))
    expect_after(8)
    tap(button(page, "Previous move"))
    expect_after(7)
    page.get_by_role("slider").fill("20")
    expect_after(20)
    tap(button(page, "Last move"))
    expect_after(len(won["moves"]))
    page.reload()
    expect_after(0)

    # A review stops the playback behind it.
    tap(button(page, "Play the moves"))
    expect(page.locator("#replay-score")).not_to_have_text("0")
    tap(button(page, "Review"))
    review = page.get_by_role("dialog", name="Review")
    expect(review).to_contain_text("Accuracy")
    tap(button(review, "Close"))
    expect(button(page, "Play the moves")).to_be_visible()
    expect_after(int(page.get_by_role("slider").input_value()))


def test_a_race_is_replayed_from_the_history_and_dealt_again(open_page, new_player):
    player = new_player()
    code = player.new_table("pharaoh")
    own, rival = player.sit(code, "Ann"), new_player().sit(code, "Bob")
    accounts.start_round(own, rival)
    for tab, draws in ((rival, 3), (own, 2)):
        tab.play(*["draw"] * draws)
        tab.do("give_up")
    page = page_of(open_page, player, "/stats")
    tap(page.get_by_role("link", name="Replay"))
    expect(page.get_by_text("Move 1 of 2")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_text("Move 2 of 2")).to_be_visible()
    page.get_by_label("Bob").check()
    expect(page.get_by_text("Move 1 of 3")).to_be_visible()
    assert violations(page) == []
    tap(button(page, "Deal again"))
    page.wait_for_url("/play/pharaoh?deal=*")
    expect(playing.stock(page)).to_be_visible()
    assert playing.cards_in_play(page) == set(own.round["cards"])


@pytest.mark.parametrize(("theme", "size"), [("night", playing.DESKTOP), ("day", (320, 568))])
def test_the_pages_fit_and_are_accessible_empty_and_full(open_page, new_player, theme, size):
    player = new_player()
    player.http.patch("/api/preferences", json={"theme": theme})
    page = page_of(open_page, player, "/healthz", size=size)

    def check(*paths):
        playing.share_session(page, player)
        for path in paths:
            page.goto(path)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
            assert violations(page) == []

    check("/stats", "/account")
    accounts.play_through(player, "pharaoh", won=True)
    player.new_game(deal=1, passes="unlimited", covered_partner=True).play("draw")
    player.new_game(deal=2).play("draw")
    accounts.sign_up(player, theme.ljust(64, "W"))
    check("/account", "/stats")
    page.get_by_role("radio", name="Pharaoh").check()
    expect(page.locator(".stats-game:visible")).to_contain_text("100%")
    tap(page.get_by_role("link", name="Resume").last)
    expect(page.locator("#deal-name")).to_contain_text("1")
