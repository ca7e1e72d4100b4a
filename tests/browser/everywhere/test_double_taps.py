"""The second half of a double tap does nothing to whatever the first has brought up."""

import pytest
from playwright.sync_api import expect

from tests.browser.painted import assert_painted
from tests.browser.playing import (
    PHONE,
    button,
    double_tap,
    from_more,
    game_of,
    play,
    wait_until,
    wait_until_stored,
)
from tests.support import accounts

BY_MOUSE_AND_TOUCH = pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])


@BY_MOUSE_AND_TOUCH
@pytest.mark.parametrize("size", [(320, 568), PHONE], ids=["on an answer", "on the backdrop"])
def test_it_neither_answers_nor_closes_the_question_at_sign_in(open_page, new_player, size, touch):
    elsewhere = new_player()
    account = accounts.sign_up(elsewhere)
    page = open_page("/play/giza?deal=4", size=size, touch=touch)
    play(page, game_of("", "giza", 4).legal_moves[:1])
    wait_until_stored(page)
    page.goto("/account")
    page.get_by_label("Username").fill(account["username"])
    page.get_by_label("Password", exact=True).fill(accounts.PASSWORD)

    def expect_question():
        expect(page.get_by_role("dialog", name="Are these yours?")).to_be_visible()
        page.wait_for_function("() => !document.querySelector('dialog[open]')?.getAnimations().length")

    double_tap(button(page, "Sign in"), expect_question)
    expect_question()
    assert accounts.history(elsewhere) == []


@BY_MOUSE_AND_TOUCH
def test_it_leaves_a_new_deal_untouched_and_takes_back_two_moves(open_page, touch):
    page = open_page("/play/giza?deal=1", size=PHONE, touch=touch)
    play(page, game_of("", "giza").legal_moves[:1])
    from_more(page, "Give up")
    expect(page.locator("#ending")).to_be_visible()
    expect(page.locator("#ending")).not_to_contain_class("is-arriving")
    name = page.locator("#deal-name")

    def expect_new_deal():
        expect(name).not_to_have_text("#1")
        assert_painted(page, game_of("", "giza", int(name.inner_text()[1:])))
        expect(page.locator(".is-selected")).to_have_count(0)
        expect(page.locator(".board [role=log]")).not_to_contain_text("covered")

    double_tap(button(page, "Play Again"), expect_new_deal)

    page.goto("/play/pyramid?deal=1")
    play(page, "3c+Ts As+Qh")
    scores = iter("20")
    double_tap(button(page, "Undo"), lambda: expect(page.locator("#score")).to_have_text(next(scores)))


def test_a_button_that_waits_for_a_table_is_dimmed_and_asks_once(open_page):
    page, held = open_page("/race", size=PHONE, plain_http=True, expected_errors="ERR_FAILED"), []
    page.route("**/api/race?*", lambda route: held.append(route))
    race = button(page, "Race now")
    double_tap(race, lambda: expect(race).to_be_disabled())
    wait_until(page, lambda: held, "No table was asked for.")
    (route,) = held
    route.abort()
    expect(race).to_be_enabled()
