"""The coach, as a player alone meets it."""

import re

import pytest
from playwright.sync_api import expect

from khufu import Deal, Game, solve
from tests.browser.painted import assert_painted
from tests.browser.playing import PHONE, button, from_more, game_of, page_of, play, tap
from tests.support.accessibility import violations
from tests.support.games import shortest_playout
from tests.support.solving import thrown_away

WINNABLE = "/play/pharaoh?deal=3"


def marked(page):
    return page.locator(".is-marked").evaluate_all("all => all.map((one) => one.dataset.card ?? 'draw')")


def words(page):
    return page.locator(".coach-words")


def test_following_can_i_still_win_wins(open_page):
    page = open_page(WINNABLE, size=PHONE)
    tap(button(page, "Can I win?"))
    expect(words(page)).to_have_text("Yes, you can still win.")
    expect(page.locator("#coach-title")).to_have_text("Peeking at the unseen cards")
    assert not violations(page)
    tap(button(page, "Show me how"))
    expect(button(page, "Play it")).to_be_visible()
    for left in range(int(re.search(r"\d+", page.locator("#coach-title").inner_text())[0]), 0, -1):
        expect(page.locator("#coach-title")).to_contain_text(f"· {left} move")
        if left % 2:
            tap(button(page, "Play it"))
        else:
            play(page, "+".join(marked(page)))
    expect(page.locator("#ending-title")).to_have_text("You won!")
    tap(button(page, "Review"))
    expect(page.locator(".review-story")).to_have_text("A win, led by the coach.")
    expect(page.locator(".replay-words")).to_contain_text("The coach’s move")
    expect(page.locator("#review .bars > :not(.is-muted)")).to_have_count(0)
    expect(page.locator("#review")).not_to_contain_text("accuracy")


def test_a_hint_marks_a_move_and_goes_with_the_next(open_page):
    page = open_page(WINNABLE)
    button(page, "Skip").click()
    page.keyboard.press("h")
    expect(words(page)).to_contain_text("Take the")
    assert marked(page) == ["Ks"] or marked(page) == ["Kh"]
    play(page, marked(page))
    expect(words(page)).to_have_count(0)
    assert not marked(page)


def test_the_live_light_turns_when_the_win_goes_and_rewind_brings_it_back(open_page):
    page, moves = open_page(WINNABLE), thrown_away("pharaoh", Deal.numbered(3))
    light = button(page, "Can I win?")
    cost = page.get_by_text("a win counts as helped")
    light.click()
    expect(cost).to_be_hidden()
    button(page, "Live light").click()
    expect(light).to_have_attribute("data-verdict", "winnable")
    play(page, [*moves, "draw"])
    expect(light).to_have_attribute("data-verdict", "no_longer_winnable")
    light.click()
    # The server's reason comes after the verdict, and moves the button.
    expect(words(page)).to_contain_text(re.compile(r"No, not any more\. \S"))
    button(page, "Rewind 2 moves").click()
    assert_painted(page, game_of(" ".join(moves[:-1]), "pharaoh", 3))
    expect(words(page)).to_have_text("Yes, you can still win.")
    expect(light).to_have_attribute("data-verdict", "winnable")
    page.reload()
    expect(cost).to_be_visible()
    button(page, "Turn off").click()
    expect(cost).to_be_hidden()
    expect(page.locator("[data-verdict]")).to_have_count(0)


def test_a_deal_that_never_could_be_won_offers_winnable_ones(open_page, new_player):
    playout = shortest_playout("pharaoh", won=False)
    player = new_player()
    player.http.patch("/api/preferences", json={"deals": "any"}).raise_for_status()
    player.new_game("pharaoh", playout["deal"]).play(*playout["moves"][:-1])
    page = page_of(open_page, player, "/play/pharaoh", size=PHONE, unhurried=True)
    expect(page.locator("#deal-kind")).to_have_text("Any deal")
    play(page, playout["moves"][-1:])
    button(page, "Deal winnable ones only").click()
    tap(page.get_by_role("button", name=re.compile("^Easy")))
    expect(page.locator("#ending")).to_be_hidden()
    expect(page.locator("#deal-kind")).to_have_text("Winnable")
    number = int(page.locator("#deal-name").inner_text()[1:])
    assert solve(Game("pharaoh", Deal.numbered(number))).verdict == "winnable"


@pytest.mark.parametrize("size", [(320, 568), (667, 375), (844, 390)], ids=str)
def test_on_a_small_phone_no_answer_hides_a_card_and_the_tools_stay_under_the_finger(open_page, size):
    page = open_page("/play/pyramid?deal=2", size=size)
    before = button(page, "More").bounding_box()
    from_more(page, "Show the card counter")
    expect(page.locator("#counter")).to_be_visible()
    assert button(page, "More").bounding_box() == before
    tap(button(page, "Can I win?"))
    expect(button(page, "Show me how")).to_be_in_viewport(ratio=1)
    coach, board = page.locator(".coach").bounding_box(), page.locator("#board").bounding_box()
    assert coach["y"] + coach["height"] <= board["y"] + 1 or coach["x"] >= board["x"] + board["width"]


def test_a_lost_deal_can_be_tried_again(open_page):
    page = open_page("/play/pyramid?deal=1", size=PHONE)
    play(page, "3c+Ts")
    from_more(page, "Give up")
    expect(page.locator("#ending")).to_contain_text("There is a way to win it.")
    tap(button(page, "Try this deal again"))
    assert_painted(page, game_of())
    expect(page.locator("#ending")).to_be_hidden()
