"""The lesson that a first game comes with."""

from playwright.sync_api import expect

from khufu import Deal, Game
from tests.browser.playing import PHONE, button, card, play, stock

DEAL_1 = "/play/pyramid?deal=1"


def test_it_follows_the_player_without_moving_a_card_and_shows_once(open_page):
    page = open_page(DEAL_1, size=PHONE, touch=True)
    lesson = page.get_by_role("region", name="Lesson")
    expect(lesson).to_contain_text("Pair free cards that make 13.")
    expect(page.locator(".is-marked")).to_have_count(2)
    apex = card(page, "Jd").bounding_box()
    # Another pair than the one that it marks.
    play(page, "3c+Ts", touch=True)
    expect(card(page, "Qh")).to_contain_class("is-marked")
    expect(stock(page)).not_to_contain_class("is-marked")
    game = Game("pyramid", Deal.numbered(1))
    game.play("3c+Ts")
    while (move := game.legal_moves[0]).cards:
        game.play(move)
        play(page, [move], touch=True)
    expect(lesson).to_contain_text("tap the stock")
    expect(stock(page)).to_contain_class("is-marked")
    play(page, "draw", touch=True)
    expect(lesson).to_contain_text("Clear the pyramid to win.")
    assert card(page, "Jd").bounding_box() == apex
    page.reload()
    expect(page.locator("#score")).to_have_text(str(game.score))
    expect(lesson).to_be_hidden()


def test_it_can_be_skipped_and_asked_for_again(open_page):
    page = open_page("/play/giza?deal=1", size=PHONE, touch=True)
    lesson = page.get_by_role("region", name="Lesson")
    button(page, "Skip").tap()
    expect(page.locator(".is-marked")).to_have_count(0)
    page.reload()
    expect(card(page, "Jd")).to_be_visible()
    expect(lesson).to_be_hidden()
    page.keyboard.press("?")
    button(page, "Show me on the board").tap()
    expect(lesson).to_contain_text("Pair free cards that make 13.")


def test_it_waits_while_the_coach_speaks(open_page):
    page = open_page(DEAL_1, size=PHONE, touch=True)
    lesson = page.get_by_role("region", name="Lesson")
    page.locator('[data-action="outlook"]').tap()
    expect(page.locator(".coach")).to_be_visible()
    expect(lesson).to_be_hidden()
    expect(page.locator(".is-marked")).to_have_count(0)
    button(page, "Close the coach").tap()
    expect(lesson).to_contain_text("Pair free cards that make 13.")
    expect(page.locator(".is-marked")).to_have_count(2)
