import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.loading import waiting_for_cards
from tests.browser.playing import KEEP_TOASTS, LAPTOP, PATIENCE
from tests.support import chromium
from tests.support.servers.proxy import SlowLink

WIDEST_TOUCH_SCREEN = 900
# Every toast and every time limit of a page lasts this long at the least, and no gathering of moves does.
_WITHOUT_TIME_LIMITS = """{
    const later = setTimeout;
    window.setTimeout = (work, ms, ...given) => later(work, ms >= 2500 ? 1e9 : ms, ...given);
}"""

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        running = chromium.launch(playwright, arguments=chromium.THRIFTY)
        yield running
        running.close()


@pytest.fixture
def slow_link(request):
    """Makes a link to the shared server, or to the one given, for `open_page(on=link)`.

    Every answer is `delay` seconds late, and `link.delay` may be changed in mid-test.
    """
    with ExitStack() as links:

        def make(server=None, *, delay=2):
            return links.enter_context(SlowLink((server or request.getfixturevalue("server")).port, delay))

        yield make


@pytest.fixture
def open_page(browser, request):
    """Opens a page as a new visitor. A console error fails the test, unless it matches `expected_errors`.

    The browser has a player's settings: animation, the service worker, and a touch screen if `size` is a
    phone's or a tablet's. `on` is a slow link, or a server other than the shared one. With `path=None`
    nothing is loaded yet, so that the test can listen first. Other options go to Playwright's `new_context`.

    `page.route` misses requests where there is a worker. A test that changes answers on their way uses
    `plain_http=True`, where a player has no worker either, and one that only stops requests uses `cut_off`.

    On an `unhurried` page, toasts stay, and no deal, search or socket is given up for being slow. Nor does it
    try again after a long pause, so it is not for a test that takes the server away.
    """
    contexts, errors = [], []

    def open_(
        path="/",
        *,
        size=LAPTOP,
        touch=None,
        on=None,
        plain_http=False,
        unhurried=False,
        expected_errors=None,
        **options,
    ):
        url = (on or request.getfixturevalue("server")).url
        touch = size[0] < WIDEST_TOUCH_SCREEN if touch is None else touch
        context = browser.new_context(
            base_url=url.replace("127.0.0.1", chromium.PLAIN_HTTP_HOST) if plain_http else url,
            viewport={"width": size[0], "height": size[1]},
            **{"has_touch": touch, "is_mobile": touch, "timezone_id": "UTC", **options},
        )
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(KEEP_TOASTS)
        contexts.append(context)
        if unhurried:
            context.add_init_script(_WITHOUT_TIME_LIMITS)

        def note(text):
            if not (expected_errors and re.search(expected_errors, text)):
                errors.append(text)

        context.on("console", lambda message: message.type == "error" and note(message.text))
        context.on("weberror", lambda thrown: note(str(thrown.error)))
        context.on("page", waiting_for_cards)
        page = context.new_page()
        if path is not None:
            page.goto(path)
        return page

    yield open_
    logged = list(errors)
    for context in contexts:
        context.close()
    assert not logged
