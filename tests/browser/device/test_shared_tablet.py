"""A tablet that several people use: what its pages show and its storage keeps as they come and go."""

import json
import re
import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.journeying import sign_in, sign_out, submit_sign_in
from tests.browser.loading import wait_for_worker
from tests.browser.playing import (
    PHONE,
    button,
    cut_off,
    from_more,
    page_of,
    play,
    reconnect,
    tap,
    wait_until,
    wait_until_stored,
)
from tests.support import accounts
from tests.support.accessibility import violations
from tests.support.accounts import PASSWORD, history, post, sign_up, start_round
from tests.support.household import Device, Household
from tests.support.moderation import make_admin
from tests.support.tries import at_level, proof_of
from tests.support.uploads import upload

FAILS = "ERR_|status of 40[01]"
NO_TABLE = re.compile(r"^(?!.*/(t/|account))")
_GAMES = """() => new Promise((found) => {
    indexedDB.open("khufu").onsuccess = ({ target: { result: database } }) => {
        database.transaction("games").objectStore("games").getAll().onsuccess = ({ target }) => {
            database.close();
            found(target.result.filter(({ log }) => log.length).map(({ owner, deal }) => [owner, deal]));
        };
    };
})"""


def deals_kept(page, whose=""):
    return {deal for owner, deal in page.evaluate(_GAMES) if owner.startswith(whose)}


def play_deal(page, deal, *, sent=True, game="pyramid"):
    """Unless it is `sent`, nothing reaches the server from now on."""
    page.goto(f"/play/{game}?deal={deal}")
    if not sent:
        # Leaving the last game may have added a pause to it.
        wait_until_stored(page)
        cut_off(page, "/api/logs", method="POST")
    play(page, "draw")
    wait_until(page, lambda: deal in deals_kept(page), "The game was not kept.")
    if sent:
        wait_until_stored(page)


@pytest.mark.parametrize("answer", ["These are mine", "Not mine"])
def test_signing_in_asks_about_the_guests_things_and_every_tab_follows_the_answer(
    open_page, new_player, answer
):
    guest, phone = new_player(), new_player()
    account, code = sign_up(phone), guest.new_table()
    level = guest.http.get("/api/journey").json()["levels"][0]
    upload(guest, at_level(level, *proof_of(level)))
    guest.sit(code, "Kim")
    game = page_of(open_page, guest, "/robots.txt", size=PHONE, expected_errors=FAILS)
    play_deal(game, 1, sent=False)
    wait_for_worker(game)
    (table := game.context.new_page()).goto(f"/t/{code}")
    page = game.context.new_page()
    submit_sign_in(page, account, "a wrong guess")
    expect(page.get_by_role("alert")).to_contain_text("do not match")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    tap(button(page, "Sign in"))
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(
        ["2 games", "3 stars", "A seat at 1 table or event"]
    )
    mine = answer == "These are mine"
    if mine:
        assert violations(page) == []
        tap(button(page, "Close"))
        tap(button(page, "Sign in"))
    with game.expect_event("load"), table.expect_event("load"):
        tap(button(page, answer))
    expect(page.get_by_text("Signed in as")).to_be_visible()
    page.wait_for_load_state()
    reconnect(page)
    expect(table).to_have_url(f"/t/{code}" if mine else NO_TABLE)
    table.close()

    page.context.set_offline(True)
    game.goto("/journey")
    expect(game.locator(".stars .is-earned")).to_have_count(3 * mine)
    holders = lambda: (1 in deals_kept(game, "account"), 1 in deals_kept(game, "guest"))  # noqa: E731
    wait_until(game, lambda: holders() == (mine, not mine), "The game is with the wrong player.")
    page.context.set_offline(False)
    game.goto("/play/pyramid")
    wait_until(game, lambda: len(history(phone)) == 2 * mine, "The account has the wrong games.")
    game.close()

    sign_out(page)
    # Or Stats would load again when the guest's game arrived, and could overtake the next `goto`.
    wait_until_stored(page)
    page.goto("/stats")
    expect(page.locator(".history-name")).to_have_count(0 if mine else 2)
    assert bool(history(phone)) == mine
    page.goto(f"/t/{code}")
    assert (json.loads(page.locator("#boot").text_content())["view"]["you"] is None) == mine


def test_nothing_leads_the_next_person_to_the_last_ones_table(open_page, new_player):
    ann, friend, bob = new_player(), new_player(), sign_up(new_player())
    sign_up(ann)
    code = ann.new_table()
    start_round(ann.sit(code, "Ann"), friend.sit(code, "Friend"))
    page = page_of(open_page, ann, "/solver", size=PHONE, expected_errors=FAILS)
    page.get_by_label("Deal number or cards").fill("617")
    (left_open := page.context.new_page()).goto(f"/t/{code}")
    page.goto(f"/t/{code}")
    tap(button(page, "Menu"))
    tap(page.get_by_role("link", name="Account"))
    expect(page.locator(".way-back")).to_be_visible()
    tap(button(page, "Sign out"))
    expect(left_open).to_have_url(NO_TABLE)
    left_open.locator("[data-card]").first.wait_for()
    page.get_by_label("Username").fill(bob["username"])
    page.get_by_label("Password").fill(PASSWORD)
    tap(button(page, "Sign in"))
    expect(page.get_by_text("Signed in as")).to_be_visible()
    page.wait_for_load_state()
    expect(page.locator(f"a[href*='{code}']")).to_have_count(0)
    stored = page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")
    assert [each for each in (code, "Ann", '"617') if each in stored] == []
    page.evaluate("history.back()")
    expect(page).to_have_url(NO_TABLE)


def test_what_a_tab_writes_just_after_its_owner_left_goes_at_the_next_page(open_page):
    page = open_page("/privacy")
    late = {f"khufu.table:account-{'0' * 24}": json.dumps({"code": "76kd-78zj-n7m8"})}
    page.evaluate("late => Object.assign(localStorage, late)", late)
    page.reload()
    assert "76kd" not in page.evaluate("JSON.stringify(localStorage)")


def test_delete_my_data_on_a_browser_signed_out_from_elsewhere_says_to_sign_in(open_page, new_player):
    here = new_player()
    elsewhere = accounts.sign_in(new_player(), sign_up(here))
    page = page_of(open_page, here, "/robots.txt", expected_errors=FAILS)
    play_deal(page, 1, sent=False)
    # The play screen would notice and reload, and that can overtake the next `goto`.
    page.goto("/robots.txt")
    post(elsewhere, "sign-out", everywhere=True).raise_for_status()
    page.goto("/privacy")
    tap(button(page, "Delete my data"))
    tap(button(page, "Delete for good"))
    expect(page.get_by_text("Sign in first")).to_be_visible()
    assert deals_kept(page) == {1}


@pytest.mark.parametrize("path", ["/account", "/privacy"])
def test_an_old_tab_cannot_download_the_next_persons_data(open_page, new_player, path):
    ann, saved = new_player(), []
    sign_up(ann)
    old = page_of(open_page, ann, path, expected_errors=FAILS)
    old.on("download", lambda file: saved.append(file))
    sign_out(page := old.context.new_page())
    sign_in(page, sign_up(new_player()))
    with old.expect_response("**/api/account/export*") as answer:
        tap(old.locator("#download"))
    assert answer.value.status == 401
    old.wait_for_function("() => toastsSeen.length")
    assert not saved


@pytest.mark.parametrize(
    ("elsewhere", "signed_out_here", "left"),
    [("delete", False, set()), ("delete", True, set()), ("sign-out", False, {2})],
)
def test_a_deleted_account_leaves_its_other_device_and_a_signed_out_one_keeps_what_is_unsent(
    open_page, new_player, elsewhere, signed_out_here, left
):
    here = new_player()
    phone = accounts.sign_in(new_player(), sign_up(here))
    page = page_of(open_page, here, "/robots.txt", expected_errors=FAILS)
    play_deal(page, 1)
    play_deal(page, 2, sent=False, game="pharaoh")
    if signed_out_here:
        page.goto("/account")
        tap(button(page, "Sign out"))
        tap(page.locator("#confirm-yes"))
        expect(page.get_by_label("Username")).to_be_visible()
    page.goto("/robots.txt")
    assert 2 in deals_kept(page)
    post(phone, elsewhere, password=PASSWORD, everywhere=True).raise_for_status()
    # No kept copy, which would not know who is here, can stand in for this page.
    page.goto("/privacy")
    wait_until(page, lambda: deals_kept(page) == left, "The device has the wrong games.")
    assert "account-" not in page.evaluate("JSON.stringify(localStorage)")


IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/{} Safari/605.1.15"


@pytest.mark.parametrize(
    ("agent", "who", "offer"),
    [
        (IPHONE.format("17_1"), "guest", None),
        (IPAD.format("16.6"), "guest", None),
        (IPAD.format("17.2"), "guest", "Add to Home Screen"),
        (IPHONE.format("18_0"), "guest with an unsent game", None),
        (IPHONE.format("17_1"), "account", "Sign in there"),
    ],
)
def test_ios_is_offered_the_app_only_if_nothing_is_left_behind(open_page, new_player, agent, who, offer):
    player = new_player()
    if who == "account":
        sign_up(player)
    page = page_of(open_page, player, "/robots.txt", size=PHONE, user_agent=agent, expected_errors=FAILS)
    page.add_init_script("navigator.standalone = false")
    page.evaluate("localStorage.setItem('khufu.finished', 2)")
    play_deal(page, 1, sent="unsent" not in who)
    from_more(page, "Give up")
    expect(page.locator("#ending")).to_be_visible()
    if "unsent" in who:
        expect(page.locator("#unsaved")).to_be_visible()
    else:
        wait_until_stored(page)
    expect(page.locator(".toast", has_text=offer or "Home Screen")).to_have_count(int(bool(offer)))


class Tablet(Device):
    """Its player has the page's cookies, for what the page need not do itself."""

    def __init__(self, page, player):
        self.page, self._player, self._checked = page, player, None

    @property
    def player(self):
        self._player.http.cookies.clear()
        for cookie in self.page.context.cookies():
            self._player.http.cookies.set(cookie["name"], cookie["value"], domain=cookie["domain"])
        return self._player

    def play(self, deal):
        play_deal(self.page, deal)

    def create(self):
        account = {"username": secrets.token_hex(6)}
        submit_sign_in(self.page, account, how="Create account")
        tap(button(self.page, "I have saved it"))
        expect(self.page.get_by_role("heading", level=1)).to_have_text(account["username"])
        return account

    def sign_in(self, account, *, mine, is_asked):
        sign_in(self.page, account, ("These are mine" if mine else "Not mine") if is_asked else None)

    def sign_out(self, *, everywhere):
        self.page.goto("/account")
        tap(button(self.page, "Sign out everywhere" if everywhere else "Sign out"))
        expect(self.page.get_by_label("Username")).to_be_visible()

    def delete(self):
        self.page.goto("/account")
        tap(button(self.page, "Delete account"))
        self.page.keyboard.type(f"{PASSWORD}\n")
        expect(button(self.page, "Create account")).to_be_visible()

    def check(self, holder):
        super().check(holder)
        # A tablet that lay idle, and is still the same person's, has nothing new to learn.
        if holder is not self._checked or not self.page.url.endswith("/privacy"):
            self.page.goto("/privacy")
        self._checked = holder
        owner = json.loads(self.page.locator("#boot").text_content())["owner"]
        wait_until(
            self.page,
            lambda: all(whose in (owner, "guest") for whose, _ in self.page.evaluate(_GAMES)),
            "Another account's games are still here.",
        )
        kept = deals_kept(self.page, owner)
        assert kept <= holder.deals if holder.account else kept == holder.deals


def test_three_people_on_two_tablets_keep_their_own_and_see_no_others(server, open_page, new_player):
    tablets = [Tablet(open_page("/robots.txt"), new_player()) for _ in range(2)]
    Household(tablets, make_admin(new_player(), server), new_player).live(seed=4, steps=15)
