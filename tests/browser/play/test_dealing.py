"""A deal fits its player, and is of the kind that the page shows as chosen, or the page says why not."""

from playwright.sync_api import expect

from khufu import Deal, Game, Rules, solve
from khufu.coach import play_out
from khufu.coach.dealing.ladder import ladder_of
from tests.browser.loading import wait_for_worker
from tests.browser.playing import (
    PHONE,
    button,
    open_house_rules,
    page_of,
    play,
    share_session,
    tap,
    wait_until,
)
from tests.support import accounts

_OCCUPY_THE_STORE = """async () => {
    const opening = indexedDB.open("khufu");
    await new Promise((done) => (opening.onsuccess = done));
    const games = opening.result.transaction("games", "readwrite").objectStore("games");
    const ask = () => (games.count().onsuccess = ask);
    ask();
}"""


def set_rules(page, *controls):
    open_house_rules(page)
    for control in controls:
        tap(page.locator("#house label", has=page.locator(control)))
    tap(button(page, "Use these rules"))
    expect(page.locator("#house-badge")).to_be_visible()
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_deals_follow_a_player_to_a_new_device_and_go_on_following_offline(open_page, new_player):
    player, ladder = new_player(), ladder_of("pharaoh")
    accounts.sign_up(player)
    games = (play_out(Game("pharaoh", Deal.numbered(number)), "steady") for number in ladder[4].numbers)
    won = next(game for game in games if game.won)
    player.deal("pharaoh", won.deal.number).play(*map(str, won.moves))
    page = open_page(None, size=PHONE, unhurried=True, expected_errors="ERR_")
    share_session(page, player)
    with page.expect_request_finished(lambda request: "/api/deals/played" in request.url):
        page.goto("/play/pharaoh")
    name = page.locator("#deal-name")
    expect(page.locator("#deal-kind")).to_have_text("Winnable")
    wait_for_worker(page)
    page.context.set_offline(True)
    # The win lifts the player by two steps, and each game that is left unfinished takes one back.
    for step in (6, 5, 4):
        before = name.inner_text()
        tap(button(page, "New deal"))
        expect(name).not_to_have_text(before)
        assert int(name.inner_text()[1:]) in ladder[step].numbers
        play(page, "draw")


def test_under_house_rules_a_newcomers_deals_stay_winnable(open_page):
    page = open_page("/", size=PHONE, unhurried=True)
    name = page.locator("#deal-name")
    before = name.inner_text()
    set_rules(page, "[name=clear_all]")
    for is_first in (True, False):
        expect(name).not_to_have_text(before)
        before = name.inner_text()
        expect(page.locator("#deal-kind")).to_have_text("Winnable")
        game = Game(Rules.named("pyramid", clear_all=True), Deal.numbered(int(before[1:])))
        assert solve(game).verdict == "winnable"
        if is_first:
            tap(button(page, "New deal"))


def test_a_game_that_is_set_aside_as_the_page_closes_keeps_its_last_move(open_page, new_player):
    player = new_player()
    page = page_of(open_page, player, "/play/pyramid?deal=1", size=PHONE)
    page.evaluate(_OCCUPY_THE_STORE)
    play(page, "3c+Ts")
    expect(page.locator("#score")).to_have_text("2")
    tap(button(page, "New deal"))
    expect(page.locator("#deal-name")).not_to_have_text("#1")
    page.goto("/rules")
    wait_until(page, lambda: accounts.history(player), "The game has not reached the server.")
    assert [(game["outcome"], game["score"]) for game in accounts.history(player)] == [("left", 2)]


def test_new_deal_works_again_before_the_device_has_stored_the_last(open_page):
    page = open_page("/play/pyramid?deal=1", size=PHONE)
    page.evaluate(_OCCUPY_THE_STORE)
    name = page.locator("#deal-name")
    for _ in range(2):
        before = name.inner_text()
        tap(button(page, "New deal"))
        expect(name).not_to_have_text(before)


def test_where_no_winnable_deal_is_to_be_had_the_page_says_so(open_page):
    page = open_page("/", size=PHONE, plain_http=True, unhurried=True, expected_errors="409|ERR_FAILED")
    # Without the device's search, it is the server that is asked.
    page.context.route("**/static/search-*", lambda route: route.abort())
    refusal = {"code": "no_deal", "reason": "No."}
    page.context.route("**/api/deals", lambda route: route.fulfill(status=409, json=refusal))
    set_rules(page, "[name=clear_all]")
    expect(page.locator(".toast")).to_contain_text("Hardly any deal can be won under these rules")
    expect(page.locator("#deal-kind")).to_be_hidden()
