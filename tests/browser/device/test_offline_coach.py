"""The coach that the device has of its own."""

import re

from playwright.sync_api import expect

from tests.browser.loading import wait_for_worker
from tests.browser.painted import assert_painted
from tests.browser.playing import PHONE, button, game_of, play, tap

OPENING = "Kh Ks Jd+2s 7c+6c"
SLIP = "Qd+As"
_LISTEN_TO_WORKERS = """() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
        postMessage.call(this, (window.asked = question));
    };
}"""
_RELEASE = "JSON.parse(boot.textContent).release"


def test_with_no_connection_the_coach_answers_and_with_one_it_says_why(open_page):
    page = open_page("/play/pharaoh?deal=3", size=PHONE, expected_errors="ERR_|Failed to load resource")
    words, label = page.locator(".coach-words"), page.locator("#deal-kind")
    wait_for_worker(page)
    page.context.set_offline(True)
    page.reload()
    page.evaluate(_LISTEN_TO_WORKERS)
    tap(button(page, "Hint"))
    expect(words).to_contain_text("A king goes alone")
    assert page.evaluate("asked[1][0].cards.slice(35)") == [None] * 17
    play(page, f"{OPENING} {SLIP} draw")
    tap(button(page, "Can I win?"))
    expect(words).to_have_text("No, not any more.")
    tap(button(page, "Close the coach"))
    expect(label).to_be_hidden()

    page.context.set_offline(False)
    tap(button(page, "Can I win?"))
    expect(words).to_contain_text("lies over all three remaining queens")

    page.context.set_offline(True)
    tap(button(page, "Rewind 2 moves"))
    assert_painted(page, game_of(OPENING, "pharaoh", 3))
    expect(label).to_be_visible()
    tap(button(page, "Show me how"))
    expect(page.locator("#coach-title")).to_have_text(re.compile(r"The way to win · \d+ moves"))


def test_while_the_server_warms_up_the_device_gives_the_hint_clear_of_the_pass(open_page):
    page = open_page("/play/pyramid?deal=8", size=PHONE, plain_http=True)
    warming = {"json": {"ready": False}, "headers": {"Khufu-Release": page.evaluate(_RELEASE)}}
    page.context.route("**/api/coach/hint", lambda route: route.fulfill(**warming))
    tap(button(page, "Hint"))
    expect(page.locator(".coach-words")).to_contain_text("Draw a card.")
    arrow_ends, pass_begins = page.locator(".board-draw.is-marked").evaluate(
        """(stock) => {
            const { top, height } = getComputedStyle(stock, "::before");
            const topOf = (node) => node.getBoundingClientRect().top;
            const pass = document.querySelector(".board-pass");
            return [topOf(stock) + parseFloat(top) + parseFloat(height), topOf(pass)];
        }"""
    )
    assert arrow_ends <= pass_begins
