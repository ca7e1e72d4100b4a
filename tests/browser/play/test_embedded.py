"""A game in a frame on somebody else's page."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect

from khufu import Deal, Rules
from tests.browser.loading import wait_for_worker
from tests.browser.playing import (
    button,
    from_more,
    page_of,
    play,
    press,
    stock,
    tap,
    wait_until,
    wait_until_stored,
)
from tests.support import accounts
from tests.support.accessibility import violations
from tests.support.servers.server import SteeredServer
from tests.support.solving import win_of

SMALL_PHONE = (340, 660)
HEAD = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,"><body style="margin: 0">"""
REFUSE_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "BroadcastChannel"])
    if (top !== self)
        Object.defineProperty(self, name, { get() { throw new DOMException("", "SecurityError"); } });"""
ALL_KEPT = """async () => {
    const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
    const database = await done(indexedDB.open("khufu"));
    const games = await done(database.transaction("games").objectStore("games").getAll());
    database.close();
    return [{ ...localStorage }, games];
}"""


@pytest.fixture
def blog(tmp_path):
    """Gives the address of a page with this HTML. To a browser, `localhost` is another site than Khufu's."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, args=[0.01]).start()

        def publish(html, host="localhost"):
            (tmp_path / "index.html").write_text(HEAD + html, encoding="utf-8")
            return f"http://{host}:{site.server_port}/"

        yield publish
        site.shutdown()


def framed(url):
    return f'<iframe src="{url}" width="480" height="640"></iframe>'


def test_a_game_is_won_by_taps_on_another_site_that_is_refused_storage(open_page, blog, server):
    author = open_page("/play/relaxed?deal=5&passes=3")
    from_more(author, "Share")
    tap(button(author, "Put it on your page"))
    snippet = author.locator("#snippet").input_value()
    author.context.close()

    page, asked = open_page(None, size=SMALL_PHONE, unhurried=True), []
    page.context.add_init_script(REFUSE_STORAGE)
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(blog(snippet))
    frame, entries = page.frame_locator("iframe"), page.evaluate("history.length")
    expect(frame.locator("#deal-name")).to_have_text("#5")
    expect(frame.locator("#house-badge")).to_be_visible()
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    tap(button(frame, "Hint"))
    expect(frame.locator(".is-marked").first).to_be_visible()
    # Fast taps need the cards to stay where they are, and the coach takes room from them.
    tap(button(frame, "Close the coach"))
    expect(frame.locator(".coach")).to_be_hidden()
    play(page.frames[1], win_of(Rules.named("relaxed", passes=3), Deal.numbered(5)), by="fast")
    expect(frame.locator("#ending-title")).to_have_text("You won!")
    expect(frame.locator("#ending").get_by_role("button")).to_have_text(["Play Again"])
    tap(button(frame, "Play Again"))
    expect(frame.locator("#deal-name")).not_to_have_text("#5")
    expect(frame.locator("#house-badge")).to_be_visible()

    assert urlsplit(page.frames[1].url).path == "/embed/relaxed"
    assert page.evaluate("history.length") == entries
    paths = [urlsplit(url).path for url in asked if url.startswith(server.url)]
    assert [path for path in paths if not path.startswith("/static/")] == ["/embed/relaxed"]
    assert (page.context.cookies(), page.context.service_workers) == ([], [])

    deal = frame.locator("#deal-name").inner_text()
    with page.context.expect_page() as opened:
        tap(frame.get_by_role("link", name="Open in Khufu"))
    expect(opened.value.locator("#deal-name")).to_have_text(deal)
    expect(opened.value.locator("#house-badge")).to_be_visible()


def test_it_leaves_a_players_own_things_alone(open_page, new_player, blog, own_server):
    """On the same site, or in a tab of its own, it could reach the player's cookies and storage."""
    player = new_player(own_server)
    accounts.sign_up(player)
    own = page_of(open_page, player, "/play/pyramid?deal=1", on=own_server, unhurried=True)
    play(own, "draw draw")
    wait_for_worker(own)
    wait_until_stored(own)
    own.goto("/healthz")
    before = own.evaluate(ALL_KEPT), own.context.cookies()
    assert before[0][1]

    page, address = own.context.new_page(), f"{own_server.url}/embed/pyramid?deal=1&theme=day"
    for url, frame in ((blog(framed(address), "127.0.0.1"), page.frame_locator("iframe")), (address, page)):
        page.goto(url)
        expect(button(frame, "Undo")).to_be_disabled()
        press(stock(frame))
        tap(button(frame, "New deal"))
        tap(button(frame, "Go back"))
        expect(frame.locator("#deal-name")).to_have_text("#1")
        expect(button(frame, "Undo")).to_be_enabled()
    assert page.url == address
    assert violations(page) == []
    page.goto("/healthz")
    assert (own.evaluate(ALL_KEPT), own.context.cookies()) == before

    # The service worker has no page that could stand in for it.
    own_server.stop()
    with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        page.goto(address)


def test_an_operator_can_turn_it_off(open_page, tmp_path):
    with SteeredServer(tmp_path, embedding="off") as server:
        page = open_page("/play/pyramid", on=server)
        from_more(page, "Share")
        expect(page.locator("#share .menu-list > *")).to_have_text(["Copy position", "Solve it"])
        answer = page.request.get("/embed/pyramid")
        assert answer.status == 404
        assert "frame-ancestors 'none'" in answer.headers["content-security-policy"]
        page.context.close()


def test_a_bad_address_shows_in_its_frame_and_another_page_does_not(open_page, blog, server):
    html = framed(f"{server.url}/embed/pyramid?theme=pink&lang=es") + framed(f"{server.url}/play/pyramid")
    page = open_page(blog(html), expected_errors="400|frame-ancestors 'none'")
    expect(page.frames[1].locator(".notice")).to_contain_text("El tema debe ser uno de estos: night, day")
    wait_until(page, lambda: page.frames[2].url == "chrome-error://chromewebdata/", "The page is framed.")
