"""The lesson that a first game comes with."""

from itertools import count

from playwright.sync_api import expect

from khufu import Deal, Game
from tests.browser.playing import PHONE, button, card, play, stock

DEAL_1 = "/play/pyramid?deal=1"


def test_it_follows_the_player_without_moving_a_card_and_shows_once(open_page):
    page = open_page(DEAL_1, size=PHONE)
    lesson = page.get_by_role("region", name="Lesson")
    expect(lesson).to_contain_text("Pair cards that add up to 13.")
    expect(page.locator(".is-marked")).to_have_count(2)
    apex = card(page, "Jd").bounding_box()
    # Another pair than the one that it marks.
    play(page, "3c+Ts")
    expect(card(page, "Qh")).to_contain_class("is-marked")
    expect(stock(page)).not_to_contain_class("is-marked")
    game = Game("pyramid", Deal.numbered(1))
    game.play("3c+Ts")
    while (move := game.legal_moves[0]).cards:
        game.play(move)
        play(page, [move])
    expect(lesson).to_contain_text("Tap the face-down pile")
    expect(stock(page)).to_contain_class("is-marked")
    play(page, "draw")
    expect(lesson).to_contain_text("Clear the pyramid to win.")
    assert card(page, "Jd").bounding_box() == apex
    page.reload()
    expect(page.locator("#score")).to_have_text(str(game.score))
    expect(lesson).to_be_hidden()


def test_it_can_be_skipped_and_asked_for_again(open_page):
    page = open_page("/play/giza?deal=1", size=PHONE)
    lesson = page.get_by_role("region", name="Lesson")
    button(page, "Skip").tap()
    expect(page.locator(".is-marked")).to_have_count(0)
    page.reload()
    expect(card(page, "Jd")).to_be_visible()
    expect(lesson).to_be_hidden()
    page.keyboard.press("?")
    button(page, "Show me on the board").tap()
    expect(lesson).to_contain_text("Pair cards that add up to 13.")


def test_it_waits_while_the_coach_speaks(open_page):
    page = open_page(DEAL_1, size=PHONE)
    lesson = page.get_by_role("region", name="Lesson")
    button(page, "Can I win?").tap()
    expect(page.locator(".coach")).to_be_visible()
    expect(lesson).to_be_hidden()
    expect(page.locator(".is-marked")).to_have_count(0)
    button(page, "Close the coach").tap()
    expect(lesson).to_contain_text("Pair cards that add up to 13.")
    expect(page.locator(".is-marked")).to_have_count(2)


def test_it_sends_nobody_to_the_stock_while_a_king_is_free(open_page):
    page = open_page("/play/pyramid?deal=7", size=PHONE)
    play(page, "Ks")
    expect(card(page, "Ks")).to_have_count(0)
    expect(page.get_by_role("region", name="Lesson")).to_contain_text("A king is 13 by itself.")
    expect(card(page, "Kd")).to_contain_class("is-marked")


def test_an_open_stock_is_taught_by_its_draw_button(open_page):
    def nothing_to_take(number):
        return not Game("open-stock", Deal.numbered(number)).legal_moves[0].cards

    page = open_page(f"/play/open-stock?deal={next(filter(nothing_to_take, count(1)))}", size=PHONE)
    expect(page.get_by_role("region", name="Lesson")).to_contain_text("Tap Draw")
    page.keyboard.press("?")
    expect(page.locator("#help")).to_contain_text("tap Draw", use_inner_text=True)
    assert "tap the stock" not in page.locator("#help").inner_text().lower()
    page.goto("/rules/open-stock")
    assert "tap the stock" not in page.locator("main").text_content().lower()
