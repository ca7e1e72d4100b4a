"""Every page and each of its dialogs, in every theme. Other tests check what only play brings up."""

from playwright.sync_api import expect

from tests.browser.playing import DESKTOP, PHONE, in_modules, page_of
from tests.support import accounts
from tests.support.accessibility import violations

EVERYWHERE = ("menu", "preferences")


def check(page, skipped=EVERYWHERE):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert violations(page) == [], page.url
    for name in page.locator("dialog").evaluate_all("dialogs => dialogs.map(({ id }) => id)"):
        if name not in skipped:
            in_modules(page, ["ui/dialog"], "({ openDialog }, id) => void openDialog(id)", name)
            assert violations(page) == [], (page.url, name)


def test_playing_alone(open_page):
    check(open_page("/play/pharaoh?deal=1", size=PHONE), skipped=())
    assert violations(open_page("/play/pharaoh?deal=1", size=DESKTOP)) == []


def test_pages_for_anyone(open_page):
    page = open_page(None, size=PHONE)
    for path in ("/daily", "/race", "/solver", "/rules", "/account/recover", "/offline"):
        page.goto(path)
        check(page)


def test_a_page_that_is_not_found(open_page):
    check(open_page("/t/none", size=PHONE, expected_errors="404"))


def test_an_account(open_page, new_player):
    player = new_player()
    accounts.sign_up(player)
    check(page_of(open_page, player, "/account", size=PHONE))


def test_a_table_after_a_round(open_page, new_player):
    player = new_player()
    code = player.new_table()
    tab = player.sit(code, "W" * 24)
    accounts.start_round(tab)
    tab.do("give_up")
    page = page_of(open_page, player, f"/t/{code}", size=PHONE)
    expect(page.locator("#results")).to_be_visible()
    check(page, skipped=("preferences",))
