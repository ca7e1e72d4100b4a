"""Chromium, made to lack what older browsers lack. tests/js/oldest-browsers.test.js checks every file."""

import re

from playwright.sync_api import expect

from tests.browser.painted import assert_painted
from tests.browser.playing import from_more, game_of, play, tap

NOT_IN_SAFARI_15 = """
    delete AbortSignal.timeout;
    delete HTMLFormElement.prototype.requestSubmit;
    for (const name of ["with", "toSpliced", "toSorted", "toReversed"]) delete Array.prototype[name];
    delete Element.prototype.moveBefore;
    // Its own properties cannot be deleted, so another takes its place.
    const Modern = Symbol;
    window.Symbol = (description) => Modern(description);
    for (const name of Object.getOwnPropertyNames(Modern))
        if (!/dispose|^length$|^name$/i.test(name)) Symbol[name] = Modern[name];
"""
NOTICE = "This browser is too old"


def test_safari_15_plays_reaches_the_server_and_is_not_told_to_update(open_page):
    page = open_page(None)
    page.add_init_script(NOT_IN_SAFARI_15)
    page.goto("/play/pyramid?deal=1")
    expect(page.get_by_text(NOTICE)).to_be_hidden()
    play(page, "3c+Ts draw")
    from_more(page, "Restart this deal")
    from_more(page, "Redo")
    assert_painted(page, game_of("3c+Ts"))
    page.get_by_role("link", name="Race").click()
    page.wait_for_url("/race")
    tap(page.locator("[data-new-table]"))
    expect(page).to_have_url(re.compile("/t/"))


def test_an_older_browser_is_told_so_even_if_no_script_runs(open_page):
    def without_modal(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace(":modal", ":unheard-of"))

    page = open_page(None, java_script_enabled=False)
    page.route("**/*.css", without_modal)
    page.goto("/", wait_until="load")
    expect(page.get_by_text(NOTICE)).to_be_in_viewport(ratio=1)
