import pytest
from playwright.sync_api import expect

from tests.browser.playing import PHONE, button, play, tap, wait_until_stored
from tests.support.accessibility import violations
from tests.support.days import HOUR, go_to, next_winter_monday, set_to_noon
from tests.support.solving import daily_deal, win_of


@pytest.fixture
def own_server(own_server, new_player):
    """With the same cards at every run, and hours from midnight."""
    own_server.fix_deal(4)
    set_to_noon(own_server, new_player(own_server))
    return own_server


def start(open_page, server, name, **options):
    page = open_page("/today/deals", on=server.wait_for_solver(), **options, size=PHONE)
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
    play(ana, win[:6])
    for answer in ("Cancel", "Give up"):
        tap(button(ana.locator("#tools"), "Give up"))
        tap(button(ana.get_by_role("alertdialog"), answer))
    play(bo, win, by="fast")
    for page in (bo, ana):
        tap(page.get_by_role("link", name="Leaderboard"))
        page.wait_for_url("/daily?day=*")
    leaders = ana.get_by_role("table", name="Pharaoh leaderboard")
    expect(leaders.locator("tbody tr:not(.daily-bot) th")).to_have_text(["Bo", "Ana You"])
    expect(ana.locator(".streak")).to_contain_text("1 day in a row")
    assert len({figure.bounding_box()["y"] for figure in ana.locator(".streak .figure").all()}) == 1
    assert "Pharaoh 28/28" in bo.get_by_role("textbox", name="Share your result").input_value()
    assert not violations(ana)

    expect(ana.get_by_text("The review opens in")).to_be_visible()
    day = ana.url.split("day=")[1]
    own_server.advance(48 * HOUR)
    ana.goto(f"/daily?day={day}")
    tap(ana.get_by_role("link", name="Replay and review"))
    tap(button(ana, "Review"))
    expect(ana.get_by_role("dialog", name="Review")).to_contain_text("It could still be won")


def test_until_the_day_closes_there_is_no_review_and_a_second_try_has_no_help(open_page, own_server):
    page = start(open_page, own_server, "Ana", expected_errors="403")
    tap(button(page.locator("#tools"), "Give up"))
    tap(button(page.get_by_role("alertdialog"), "Give up"))
    expect(page.locator("#ending")).to_contain_text("The review opens in")
    expect(button(page, "Review")).to_be_hidden()
    assert not page.get_by_text("could not be read").count()
    tap(page.get_by_role("link", name="Leaderboard"))
    tap(button(page, "Practise"))
    expect(page.locator("#deal-name")).to_have_text("Daily deal")
    play(page, ["draw", "draw"])
    tap(button(page, "Undo"))
    tap(button(page, "More"))
    expect(button(page, "Restart this deal")).to_be_visible()
    for name in ("Hint", "Can I win?", "Share"):
        expect(page.get_by_text(name, exact=True)).to_be_hidden()

    # The address by which a device opens its own copy leads to the server's too.
    address = page.url
    page.goto(f"/play/pharaoh?resume={address[-24:]}")
    page.wait_for_url(address)
    play(page, "draw")
    wait_until_stored(page)
    own_server.advance(48 * HOUR)
    page.reload()
    expect(button(page, "Hint")).to_be_enabled()
    expect(button(page, "Undo")).to_be_enabled()


def test_a_first_visit_shows_the_players_own_day(open_page, own_server, new_player):
    other = new_player(own_server)
    monday = next_winter_monday(other)
    for zone, hour, weekday, left in (
        ("Asia/Calcutta", 20, "Tuesday", "22 h"),
        ("America/Los_Angeles", 24.5, "Monday", "7 h"),
    ):
        go_to(own_server, other, monday, hour)
        page = open_page("/today/deals", on=own_server, timezone_id=zone)
        expect(page.locator(".daily-head .eyebrow")).to_contain_text(weekday)
        expect(page.locator("#daily-next")).to_contain_text(f"New deals in {left}")
