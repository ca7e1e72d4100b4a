"""Every page and each of its dialogs, in every theme. Other tests check what only play brings up."""

from playwright.sync_api import expect

from tests.browser import dialogs
from tests.browser.friends import DEAL
from tests.browser.playing import DESKTOP, PHONE, button, page_of, tap
from tests.support import accounts
from tests.support.accessibility import violations
from tests.support.events import host_event


def check(page, ways=None):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert violations(page) == [], page.url
    for name in dialogs.each_dialog(page, ways or {}):
        assert violations(page) == [], (page.url, name)


def test_playing_alone(open_page):
    check(open_page("/play/pharaoh?deal=1", size=PHONE), dialogs.EVERYWHERE | dialogs.IN_A_GAME)
    assert violations(open_page("/play/pharaoh?deal=1", size=DESKTOP)) == []


def test_the_journey_and_a_level(open_page):
    page = open_page("/journey", size=PHONE)
    check(page)
    tap(page.locator("#continue"))
    tap(button(page.locator("#about"), "Play"))
    check(page, dialogs.IN_A_LEVEL)


def test_pages_for_anyone(open_page):
    page = open_page(None, size=PHONE)
    for path in ("/today/deals", "/race", "/solver", "/rules", "/account/recover", "/offline"):
        page.goto(path)
        check(page)


def test_a_page_that_is_not_found(open_page):
    check(open_page("/t/none", size=PHONE, expected_errors="404"))


def test_an_account(open_page, new_player):
    player = new_player()
    accounts.sign_up(player)
    check(page_of(open_page, player, "/account", size=PHONE), dialogs.IN_AN_ACCOUNT)


def test_a_table_after_a_round(open_page, new_player, own_server):
    own_server.fix_deal(DEAL)
    player = new_player(own_server)
    code = player.new_table()
    tabs = player.sit(code, "W" * 24), new_player(own_server).sit(code, "Bo")
    accounts.start_round(*tabs)
    for tab in tabs:
        tab.play("draw")
        tab.do("give_up")
    page = page_of(open_page, player, f"/t/{code}", on=own_server, size=PHONE)
    expect(page.locator("#results")).to_be_visible()
    check(page, dialogs.AFTER_A_ROUND)


def test_an_event_for_its_host(open_page, new_player):
    host = new_player()
    page = page_of(open_page, host, f"/e/{host_event(host).view['code']}", size=PHONE)
    check(page, dialogs.HOSTING_AN_EVENT)
