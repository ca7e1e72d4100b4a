"""With animation on, a card that is taken leaves the screen."""

from playwright.sync_api import expect

from khufu.coach.journey import shipped_levels
from tests.browser.playing import PHONE, button, play


def test_cards_taken_in_a_level_are_painted_no_more(open_page):
    page = open_page("/journey?level=1", size=PHONE, touch=True, reduced_motion="no-preference")
    button(page.locator("#about"), "Play").tap()
    play(page, shipped_levels()[0]["proof"][0][:3], touch=True)
    expect(page.locator(".board-card:visible")).to_have_count(24)
