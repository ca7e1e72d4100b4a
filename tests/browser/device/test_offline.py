"""Playing alone while the server is away, and whose games a device shows."""

import json
import re
import shutil
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from khufu import solve
from tests.browser.journeying import begin, board_in_hand, end_run, fix_deals, sign_in
from tests.browser.loading import (
    is_kept_copy,
    let_worker_change,
    wait_for_worker,
    wait_until_kept,
    waiting_for_cards,
)
from tests.browser.painted import assert_painted
from tests.browser.playing import (
    PHONE,
    button,
    cut_off,
    expect_toast,
    from_more,
    game_of,
    page_of,
    path_of,
    play,
    reconnect,
    tap,
    wait_until_stored,
)
from tests.support import chromium
from tests.support.accessibility import violations
from tests.support.accounts import history, sign_up
from tests.support.games import shortest_playout
from tests.support.servers.server import Server

NO_SERVER = "ERR_|Failed to load resource"
UNSAVED = "Some games are not yet saved to the server"
DEAL_1 = "/play/pyramid?deal=1"
WON, LOST = shortest_playout("pharaoh", won=True), shortest_playout("standard", won=False)
_HAS_FETCHED_AHEAD = """() => {
    const { search, graded_deals } = JSON.parse(boot.textContent).files;
    const hasCome = (file) => performance.getEntriesByName(new URL(file, location).href).length;
    return [search, ...Object.values(graded_deals)].every(hasCome);
}"""


def choose(page, playout):
    """By the picker and the deal's number, as someone would on a page that cannot be loaded again."""
    page.locator(".game-button").click()
    page.locator(f'#games [href="/play/{playout["game"]}"]').click()
    expect(page.locator(".game-button")).to_have_text(playout["rules"].name)
    expect(page.locator("#deal-kind")).to_have_text("Winnable")
    page.locator(".play-deal").click()
    page.get_by_label("Deal number").fill(str(playout["deal"]))
    button(page, "Deal").click()
    expect(page.locator("#deal-name")).to_have_text(f"#{playout['deal']}")
    # The dialog stays over the new cards until their game is stored.
    expect(page.locator("dialog[open]")).to_have_count(0)


def outcomes(page):
    games = page.evaluate("fetch('/api/history').then((answer) => answer.json())")["games"]
    return [(game["game"], game["outcome"]) for game in games]


def test_after_one_visit_a_restarted_browser_plays_without_the_server(browser, own_server, tmp_path):
    @contextmanager
    def started():
        options = {"base_url": own_server.url, **chromium.options()}
        with browser.browser_type.launch_persistent_context(tmp_path / "profile", **options) as context:
            yield waiting_for_cards(context.new_page())

    with started() as page:
        page.goto("/")
        wait_for_worker(page)
    own_server.stop()
    with started() as page:
        page.goto("/")
        choose(page, WON)
        play(page, WON["moves"])
        expect(page.locator("#ending-title")).to_have_text("You won!")
        page.goto(path_of(LOST))
        play(page, LOST["moves"][:5])
        button(page, "Preferences").click()
        page.locator(".theme-choices label", has_text="Day").click()
        page.goto("/rules/giza")
        expect(page.get_by_role("heading", level=1)).to_have_text("Giza")
    with started() as page:
        page.goto("/")
        expect(page.locator("html")).to_have_attribute("data-theme", "day")
        play(page, LOST["moves"][5:])
        expect(button(page, UNSAVED)).to_be_visible()
        fix_deals(page)
        page.goto("/run/giza")
        begin(page)
        play(page, solve(board_in_hand(page, "giza")).moves[:1])
        end_run(page)
        expect(page.locator("#ending-record")).to_be_visible()
        page.goto("/stats")
        expect(page.get_by_role("heading", level=1)).to_have_text("No connection")
        own_server.start()
        expect(page.get_by_role("region", name="Best runs")).to_contain_text("Giza")
        assert outcomes(page)[1:] == [("standard", "lost"), ("pharaoh", "won")]
        assert '"theme": "day"' in page.request.get("/stats").text()


def test_a_page_on_plain_http_plays_through_a_drop_and_its_review_comes_back(open_page, own_server):
    page = open_page(size=PHONE, on=own_server, plain_http=True, expected_errors=NO_SERVER)
    page.wait_for_function(_HAS_FETCHED_AHEAD)
    own_server.stop()
    choose(page, WON)
    play(page, WON["moves"])
    choose(page, LOST)
    button(page, "Hint").click()
    expect(page.locator(".coach-words")).to_contain_text(re.compile("^(Take|Draw)"))
    play(page, LOST["moves"][:2])
    from_more(page, "Give up")
    button(page, UNSAVED).click()
    expect_toast(
        page, "2 games are kept on this device, and will be saved to the server when it can be reached."
    )
    assert violations(page) == []
    button(page, "Menu").click()
    page.get_by_role("link", name="Stats").click()
    expect_toast(page, "The server can’t be reached. Check your connection and try again.")
    expect(page.locator("#menu #toasts")).to_be_attached()
    page.keyboard.press("Escape")

    own_server.start()
    expect(button(page, UNSAVED)).to_be_hidden()
    assert outcomes(page) == [("standard", "gave_up"), ("pharaoh", "won")]
    games = page.evaluate("fetch('/api/history').then((answer) => answer.json())")["games"]
    assert [game["clean"] for game in games] == [False, True]
    button(page, "Review").click()
    expect(page.locator("dialog.review[open]")).to_be_visible()


@contextmanager
def impostor(port):
    """Answers in the server's place with `status`, or never while that is None."""
    ended = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if server.status is None:
                ended.wait(30)
                return
            self.send_response(200 if self.path == "/portal" else server.status)
            self.send_header("location", "/portal")
            self.send_header("content-type", "text/html")
            self.end_headers()
            self.wfile.write(b"<h1>Accept the terms</h1>")

        do_POST = do_GET  # noqa: N815

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        server.status = 502
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            ended.set()
            server.shutdown()


def test_a_proxy_a_portal_and_a_silence_are_no_server_and_an_upgrade_comes_whole(
    open_page, own_server, tmp_path
):
    page = open_page(DEAL_1, on=own_server, expected_errors=NO_SERVER)
    wait_for_worker(page)
    own_server.stop()
    with impostor(own_server.port) as other:
        for count, other.status in enumerate((502, 200, 302, None), 1):
            page.goto(DEAL_1)
            play(page, "draw")
            expect(page.locator("[data-pile]")).to_have_text(str(24 - count))
            if count in (2, 4):
                expect(button(page, UNSAVED)).to_be_visible()

    source = shutil.copytree(Path(__file__).parents[3] / "src", tmp_path / "next" / "src")
    static = source / "khufu/static"
    manifest = json.loads((static / "manifest.json").read_text())
    old = manifest["play.js"]
    (static / "play-NEXT.js").write_bytes((static / old).read_bytes() + b"window.upgraded = true;")
    (static / "manifest.json").write_text(json.dumps(manifest | {"play.js": "play-NEXT.js"}))
    upgraded = Server(tmp_path, checkout=source.parent)
    upgraded.port = own_server.port
    with upgraded:
        assert page.request.get(f"/static/{old}").status == 404
        from_more(page, "Give up")
        wait_until_stored(page)
        assert page.evaluate("window.upgraded") is None
        let_worker_change(page)
        with page.expect_event("load"):
            tap(button(page, "Play Again"))
        # The old release's page may stand in, if the new server is slow with its first.
        assert page.evaluate("window.upgraded") or is_kept_copy(page)
        assert outcomes(page) == [("pyramid", "gave_up")]
        wait_until_kept(page, "/static/play-NEXT.js")
    page.reload()
    assert page.evaluate("upgraded")


def test_the_review_needs_no_upload(open_page):
    page = open_page(DEAL_1, size=PHONE, expected_errors=NO_SERVER)
    cut_off(page, "/api/logs")
    play(page, "3c+Ts")
    from_more(page, "Give up")
    tap(button(page, "Review"))
    expect(page.locator("#review")).to_contain_text("2 of 28 cards cleared")
    assert outcomes(page) == []


def test_games_follow_an_account_and_leave_the_device_with_it(open_page, new_player):
    player = new_player()
    account = sign_up(player)
    desk = page_of(open_page, player, DEAL_1)
    play(desk, "3c+Ts")
    wait_until_stored(desk)

    phone = open_page("/play/pyramid?deal=2", size=PHONE, expected_errors=NO_SERVER)
    play(phone, "draw")
    sign_in(phone, account, "These are mine")
    assert {game["deal"]: game["outcome"] for game in history(player)} == {1: "playing", 2: "playing"}
    phone.goto("/")
    expect(phone.locator("#deal-name")).to_have_text("#2")
    phone.locator(".play-deal").click()
    phone.get_by_role("link", name="deal 1").click()
    expect(phone.locator("#score")).to_have_text("2")
    play(phone, "As+Qh")
    wait_until_stored(phone)
    desk.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(desk.locator("#score")).to_have_text("4")

    cut_off(phone, "/api/logs")
    play(phone, "draw")
    other_tab = phone.context.new_page()
    other_tab.goto("/account")
    button(other_tab, "Sign out").click()
    expect(other_tab.locator("#confirm")).to_contain_text("1 game is not yet saved")
    other_tab.locator("#confirm-yes").click()
    expect(phone.locator("#score")).to_have_text("0")
    assert "account-" not in phone.evaluate("JSON.stringify(localStorage)")
    reconnect(phone)
    phone.goto(DEAL_1)
    expect(phone.locator("#score")).to_have_text("0")
    assert outcomes(phone) == []
    sign_in(phone, account)
    phone.goto("/")
    assert_painted(phone, game_of("3c+Ts As+Qh draw"))


def test_a_guest_whose_cookie_has_gone_plays_on_and_a_links_rules_end_with_its_game(open_page):
    page = open_page(f"{DEAL_1}&passes=1", expected_errors="404")
    play(page, "3c+Ts")
    wait_until_stored(page)
    # A request of the old page's would get a cookie of its own.
    page.goto("/robots.txt")
    page.context.clear_cookies()
    page.goto("/")
    expect(page.locator("#score")).to_have_text("2")
    expect(page.locator("#house-badge")).to_be_visible()
    from_more(page, "Give up")
    wait_until_stored(page)
    assert outcomes(page) == [("pyramid", "gave_up")]
    page.reload()
    expect(page.locator("#house-badge")).to_be_hidden()


def test_installing_is_offered_once_after_a_few_games(open_page):
    page = open_page(size=PHONE)
    page.evaluate("""() => {
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt() {} }));
        navigator.storage.persist = () => { window.asked = true };
    }""")
    for count in range(1, 5):
        play(page, "draw")
        expect(page.locator(".toast")).to_have_count(0)
        from_more(page, "Give up")
        expect(page.locator("#ending")).to_be_visible()
        expect(page.locator(".toast", has_text="Install")).to_have_count(int(count == 3))
        assert page.evaluate("Boolean(window.asked)") == (count >= 3)
        page.keyboard.press("n")
        expect(page.locator("#ending")).to_be_hidden()
