"""The lesson that a first game comes with."""

from itertools import count

from playwright.sync_api import expect

from khufu import Deal, Game
from tests.browser.playing import PHONE, button, card, catch_up, play, selectors_of, tap, wait_until_stored
from tests.support.games import lessons

DEAL_1 = "/play/pyramid?deal=1"


def test_following_it_wins_the_first_deal_with_moves_that_are_not_scored(open_page):
    page = open_page("/play/pharaoh", size=PHONE)
    lesson = page.get_by_role("region", name="Lesson")
    expect(lesson).to_contain_text("Pair cards that add up to 13.")
    game = Game("pharaoh", Deal.numbered(lessons()["pharaoh"]["deal"]))
    line = iter(lessons()["pharaoh"]["line"].split())
    while not game.won:
        move = next((str(king) for king in game.legal_moves if len(king.cards) == 1), None) or next(line)
        for selector in selectors_of(move):
            expect(page.locator(selector)).to_contain_class("is-marked")
        game.play(move)
        play(page, move)
        if len(game.moves) == 5:
            wait_until_stored(page)
            page.reload()
    expect(page.locator("#ending-title")).to_have_text("You won!")
    wait_until_stored(page)
    (won,) = page.request.get("/api/history").json()["games"]
    log = page.request.get(f"/api/logs/{won['code']}").json()["game"]["log"]
    assert [action.get("coached") for action in log if action["type"] == "move"] == [True] * len(game.moves)
    assert not won["clean"]


def test_on_another_deal_it_follows_the_player_without_moving_a_card_and_shows_once(open_page):
    page = open_page(DEAL_1, size=PHONE)
    lesson = page.get_by_role("region", name="Lesson")
    expect(page.locator(".is-marked")).to_have_count(2)
    catch_up(page)
    apex = card(page, "Jd").bounding_box()
    # Another pair than the one that it marks.
    play(page, "3c+Ts")
    expect(lesson).to_contain_text("Clear the pyramid to win. Stuck?")
    expect(page.locator(".is-marked")).to_have_count(0)
    catch_up(page)
    assert card(page, "Jd").bounding_box() == apex
    page.reload()
    expect(page.locator("#score")).to_have_text("2")
    expect(lesson).to_be_hidden()


def test_it_can_be_skipped_and_asked_for_again_and_waits_while_the_coach_speaks(open_page):
    page = open_page("/play/giza?deal=1", size=PHONE)
    lesson = page.get_by_role("region", name="Lesson")
    tap(button(page, "Skip"))
    expect(page.locator(".is-marked")).to_have_count(0)
    page.reload()
    expect(card(page, "Jd")).to_be_visible()
    expect(lesson).to_be_hidden()
    page.keyboard.press("?")
    tap(button(page, "Show me on the board"))
    expect(lesson).to_contain_text("Pair cards that add up to 13.")
    tap(button(page, "Can I win?"))
    expect(page.locator(".coach [data-verdict]")).to_be_visible()
    expect(lesson).to_be_hidden()
    expect(page.locator(".is-marked")).to_have_count(0)
    tap(button(page, "Close the coach"))
    expect(lesson).to_contain_text("Pair cards that add up to 13.")
    expect(page.locator(".is-marked")).to_have_count(2)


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
