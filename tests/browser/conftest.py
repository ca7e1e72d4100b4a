import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.playing import waiting_for_cards
from tests.support import chromium

PHONE = (390, 844)
DESKTOP = (1440, 900)
PATIENCE = 8_000
# A service worker that registers just as a test cuts the network would log an error.
_DEFAULTS = {"reduced_motion": "reduce", "service_workers": "block"}

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        running = chromium.launch(playwright, arguments=chromium.THRIFTY)
        yield running
        running.close()


@pytest.fixture
def open_page(browser, request):
    """Opens a page as a new visitor. A console error fails the test, unless it matches `expected_errors`.

    `on` is a server other than the shared one. With `path=None` nothing is loaded yet, so that the test can
    listen first. Other options go to Playwright's `new_context`.
    """
    contexts, errors = [], []

    def open_(
        path="/", *, size=DESKTOP, touch=False, on=None, plain_http=False, expected_errors=None, **options
    ):
        url = (on or request.getfixturevalue("server")).url
        context = browser.new_context(
            base_url=url.replace("127.0.0.1", chromium.PLAIN_HTTP_HOST) if plain_http else url,
            viewport={"width": size[0], "height": size[1]},
            **{"has_touch": touch, "is_mobile": touch, **_DEFAULTS, **options},
        )
        context.set_default_timeout(PATIENCE)
        contexts.append(context)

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
