import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.playing import SIZES, button, from_more, page_of, play, tap, wait_until_stored
from tests.support.accessibility import violations
from tests.support.days import keep_clear_of_midnight
from tests.support.racing import accept, finish, link_to, named


def link(page, name):
    return page.get_by_role("link", name=re.compile(f"^{name}"))


def to_today(page):
    tap(link(page.locator("header"), "Today"))
    page.wait_for_url("/today")


def answer_and_send_back(server, friend, code):
    tab = accept(friend, code)
    tab.await_play()
    finish(server, tab)
    dealt = friend.http.post(f"/api/tables/{tab.code}/send-back").json()
    tab = friend.open(f"/ws/{dealt['code']}")
    tab.await_play()
    tab.play("draw")
    finish(server, tab)


def test_everything_is_two_taps_from_opening_the_site(open_page, server, new_player):
    player = new_player()
    keep_clear_of_midnight(server, player)
    earlier = player.new_game("pharaoh", 3)
    earlier.play("draw")
    earlier.do("give_up")
    answer_and_send_back(server, named(new_player(), "Bo"), link_to(player, earlier))
    server.wait_for_solver()

    # With the last game finished, the site opens on Today, and Play leads to the cards.
    page = page_of(open_page, player, "/healthz", size=SIZES[0])
    page.goto("/", wait_until="commit")
    expect(page.get_by_role("heading", level=1)).to_have_text("Today")
    page.wait_for_load_state()
    expect(link(page, "Bo answered your challenge")).to_be_visible()
    expect(link(page, "More deals")).to_be_in_viewport(ratio=1)
    assert violations(page) == []
    tap(page.locator("header").get_by_role("link", name="Play"))
    expect(page.locator("#ending-next")).to_have_text("Today’s deal", use_inner_text=True)
    page.reload()
    expect(button(page, "Play with friends")).to_be_in_viewport(ratio=1)
    tap(button(page, "Play Again"))
    expect(page.locator("#ending")).to_be_hidden()
    play(page, "draw")
    wait_until_stored(page)

    # With a game under way it opens on that, under the four words.
    page.goto("/")
    expect(button(page, "Undo")).to_be_enabled()
    expect(page.locator(".site-links a:visible")).to_have_text(["Play", "Today", "Journey", "Race"])
    to_today(page)
    for second_tap, arrived in (
        (link(page, "Play level 1"), "#about"),
        (link(page, "Today’s puzzle"), "#puzzle"),
        (link(page, "Bo challenges you"), "#accept"),
        (button(page, "Start"), "#resign"),
    ):
        tap(second_tap)
        expect(page.locator(arrived)).to_be_visible()
        page.keyboard.press("Escape")
        to_today(page)
    tap(link(page, "Race"))
    expect(button(page, "Race now")).to_be_in_viewport(ratio=1)

    # An ending opens a table for its own game, and Today leads back to that.
    tap(link(page.locator("header"), "Play"))
    from_more(page, "Give up")
    with page.expect_request("**/api/tables") as asked:
        tap(button(page, "Play with friends"))
    assert asked.value.post_data_json == {"game": "pharaoh", "house": {}}
    page.get_by_label("Your name").fill("Ann")
    tap(button(page, "Sit down"))
    expect(page.locator(".seat")).to_have_count(1)
    table = urlsplit(page.url).path
    page.goto("/today")
    expect(link(page, "Back to your table")).to_have_attribute("href", table)
