from playwright.sync_api import expect

from tests.browser.playing import PHONE, button, play, tap
from tests.support.accessibility import violations
from tests.support.solving import daily_deal, win_of


def start(open_page, server, name):
    page = open_page("/daily", on=server.wait_for_solver(), size=PHONE)
    page.get_by_label("Your name").fill(name)
    tap(button(page, "Start Pharaoh"))
    expect(page.locator("#deal-name")).to_have_text("Daily deal")
    return page


def test_two_players_are_ranked_on_the_daily_deal(open_page, own_server):
    ana, bo = start(open_page, own_server, "Ana"), start(open_page, own_server, "Bo")
    win = win_of("pharaoh", daily_deal(own_server, "pharaoh"))
    for name in ("Undo", "Hint", "Can I win?", "New deal"):
        expect(button(ana, name)).to_be_hidden()
    expect(ana.locator("#time")).not_to_have_text("0:00")

    own_server.advance(10)
    play(ana, win[:-1])
    for answer in ("Cancel", "Give up"):
        button(ana.locator("#tools"), "Give up").tap()
        button(ana.get_by_role("alertdialog"), answer).tap()
    play(bo, win)
    for page in (bo, ana):
        tap(page.get_by_role("link", name="Leaderboard"))
        page.wait_for_url("**/daily*")
    leaders = ana.get_by_role("table", name="Pharaoh leaderboard")
    expect(leaders.locator("tbody tr:not(.daily-bot) th")).to_have_text(["Bo", "Ana You"])
    expect(ana.locator(".streak")).to_contain_text("1 day in a row")
    assert "Pharaoh 28/28" in bo.get_by_role("textbox", name="Share your result").input_value()
    assert not violations(ana)

    tap(ana.get_by_role("link", name="Replay and review"))
    tap(button(ana, "Review"))
    expect(ana.get_by_role("dialog", name="Review")).to_contain_text("It could still be won")
