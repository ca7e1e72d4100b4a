"""Puzzles on the play screen."""

import json
import re
import time

from playwright.sync_api import expect

from khufu import View
from khufu.coach.dealing.puzzles import start_of
from tests.browser.loading import wait_for_worker
from tests.browser.playing import PHONE, button, cards_in_play, page_of, play, tap, wait_until_stored
from tests.support import accounts
from tests.support.accessibility import violations
from tests.support.puzzles import answers, first_puzzle, make_a_mistake

CHOICE, ENDING = first_puzzle("choose", "pharaoh"), first_puzzle("clear", "pyramid")
_KEPT = "localStorage[Object.keys(localStorage).find((key) => key.includes('puzzles'))]"


def test_puzzles_are_solved_offline_and_follow_an_account(open_page, new_player):
    player = new_player()
    accounts.sign_up(player)
    page = page_of(
        open_page, player, "/play/pharaoh?deal=1", size=PHONE, expected_errors="ERR_|Failed to load"
    )
    play(page, "draw")
    wait_until_stored(page)
    in_progress, title = cards_in_play(page), page.locator("#ending-title")
    wait_for_worker(page)
    page.context.set_offline(True)

    page.goto(f"/puzzles?id={CHOICE['id']}")
    expect(button(page, "Undo")).to_be_disabled()
    start = start_of(CHOICE)
    buried = max(0, start.waste.bit_count() - 1) + len(View.of(start).unseen)
    expect(page.locator("#piles .inline-card")).to_have_count(buried)
    play(page, CHOICE["solution"])
    expect(title).to_have_text("Solved at the first try")
    expect(page.locator("#puzzle-idea")).to_have_attribute("href", f"/rules/pharaoh#idea-{CHOICE['idea']}")

    page.goto(f"/puzzles?id={ENDING['id']}")
    play(page, [ENDING["wrong"][0]["move"]])
    expect(title).to_have_text("Not that move")
    assert page.locator("#ending-summary .inline-card").count() > 0
    assert violations(page) == []
    expect(page.locator("#puzzle-idea")).to_be_visible()
    tap(button(page, "Try again"))
    expect(page.locator("#ending")).to_be_hidden()
    play(page, [ENDING["wrong"][1]["move"]])
    expect(title).to_have_text("Not that move")
    expect(page.locator("#puzzle-idea")).to_have_count(0)
    tap(button(page, "Try again"))
    expect(button(page, "Undo")).to_be_disabled()
    play(page, ENDING["solution"])
    expect(title).to_have_text("Solved")
    skill = page.locator("#puzzle-skill").text_content()
    tap(button(page, "Next"))
    expect(page.locator("#puzzle")).to_be_visible()
    expect(page).to_have_url(re.compile(f"id=(?!({CHOICE['id']}|{ENDING['id']})$)"))

    page.context.set_offline(False)
    tap(page.locator("#way-out"))
    expect(page.locator("#deal-name")).to_have_text("#1")
    assert cards_in_play(page) == in_progress
    wait_until_stored(page)
    assert answers(player) == [(CHOICE["id"], True), (ENDING["id"], False)]
    expect(page_of(open_page, player, "/puzzles").locator("#puzzle-skill")).to_have_text(skill)


def test_a_mistake_is_the_next_puzzle_a_day_later_without_the_server(open_page, new_player):
    player = new_player()
    _, source = make_a_mistake(player)
    page = page_of(open_page, player, "/puzzles", size=PHONE, expected_errors="ERR_|Failed to load")
    expect(page.locator("#puzzle-facts")).to_contain_text("Difficulty")
    # The page does not wait long for the player's own puzzles.
    page.wait_for_function(f"() => {_KEPT}")
    wait_for_worker(page)
    page.context.set_offline(True)
    page.clock.set_fixed_time(time.time() + 25 * 3600)
    page.goto("/puzzles")
    expect(page.locator("#puzzle")).to_contain_text("This is from a game of yours.")
    play(page, [source["wrong"][0]["move"]])
    expect(page.locator("#ending-title")).to_have_text("Not that move")
    tap(button(page, "Next"))
    expect(page.locator("#puzzle-facts")).to_contain_text("Difficulty")
    button(page, "Skip").dblclick()
    kept = page.evaluate(_KEPT)
    assert len(json.loads(kept)["answers"]) == 2, "The mistake, and one puzzle skipped."
