"""A server whose leaderboards are turned off promises none."""

from playwright.sync_api import expect

from tests.browser.playing import button
from tests.support.days import set_to_noon
from tests.support.servers.server import SteeredServer


def promises_none(page):
    assert "leaderboard" not in page.locator("body").aria_snapshot().lower()


def test_no_page_or_dialog_names_a_leaderboard(open_page, new_player, tmp_path):
    with SteeredServer(tmp_path, public_leaderboards="off") as server:
        server.fix_deal(4)
        set_to_noon(server, new_player(server))
        page = open_page(None, on=server.wait_for_solver())
        for path in (
            "/race",
            "/stats",
            "/account",
            "/privacy",
            "/rules",
            "/daily?day=2025-06-01",
            "/today/deals",
        ):
            page.goto(path)
            promises_none(page)
        button(page, "Preferences").click()
        expect(page.get_by_label("Nickname")).to_be_visible()
        promises_none(page)
        page.keyboard.press("Escape")

        button(page, "Start Pharaoh").click()
        button(page.locator("#tools"), "Give up").click()
        expect(page.get_by_role("alertdialog")).to_be_visible()
        promises_none(page)
        button(page.get_by_role("alertdialog"), "Give up").click()
        expect(page.locator("#to-daily")).to_be_visible()
        promises_none(page)
        page.locator("#to-daily").click()
        page.wait_for_url("/daily?day=*")
        expect(page.locator(".daily-result")).to_be_visible()
        promises_none(page)
        page.context.close()
