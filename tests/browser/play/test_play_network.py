"""A ranked game's page on a slow, broken or shared connection, and what travels over it."""

import json
import re

import httpx
import pytest
from playwright.sync_api import expect

from khufu import Deal
from khufu.locales import Languages
from tests.browser.playing import (
    PHONE,
    button,
    card,
    cards_in_play,
    play,
    press,
    share_session,
    stock,
    wait_until,
    wait_until_stored,
)
from tests.support.solving import ask_solver

STOCK_1 = Deal.numbered(1).codes[28:]
SOCKET_ERRORS = "WebSocket connection|ERR_|fetching the script"
OVERLOADED = {"code": "busy", "retry_in": 1000}


def as_ranked(message):
    return message | {"round": message["round"] | {"ranked": True}} if "round" in message else message


def open_on_socket(page):
    """Opens the page as a ranked game gets it, but with deal 1, so that the test can play its cards."""
    view = page.request.post("/api/games", data={"game": "pyramid", "deal": 1}).json()
    live = {"view": as_ranked(view), "socket": f"/ws/{view['code']}", "logs": []}
    page.context.add_init_script(
        f"""document.addEventListener("readystatechange", () => {{
            const boot = document.getElementById("boot");
            if (boot) boot.text = JSON.stringify({{ ...JSON.parse(boot.text), ...{json.dumps(live)} }});
        }}, {{ once: true }})"""
    )
    page.goto("/")


class Line:
    """Stands in the page's socket. A held answer is later than any delay, so tests need no stopwatch."""

    def __init__(self, page):
        self.page = page
        self.sent, self.held = [], []
        self.holding = self.losing = False
        self.refusals = {}
        """By a command's number among those sent, from 0: what to refuse it with, in the server's place."""
        self.view = None
        self.pongs = 0
        self.rewrite = as_ranked
        page.route_web_socket(re.compile("/ws/"), self._connect)

    def _connect(self, browser):
        self.browser, server = browser, browser.connect_to_server()

        def upstream(text):
            message = json.loads(text)
            refusal = "id" in message and self.refusals.pop(len(self.ids()), None)
            self.sent.append(message)
            if refusal:
                downstream(json.dumps({"type": "refused", "id": message["id"], "reason": "No.", **refusal}))
                downstream(self.view)
            elif not self.losing:
                server.send(text)

        def downstream(text):
            message = json.loads(text)
            if message["type"] == "view":
                self.view = text
            self.pongs += message["type"] == "pong"
            text = json.dumps(self.rewrite(message))
            if self.holding:
                self.held.append(text)
            else:
                browser.send(text)

        browser.on_message(upstream)
        server.on_message(downstream)

    def ids(self):
        return [each["id"] for each in self.sent if "id" in each]

    def is_ready(self):
        """A page whose socket opens early pings once it has loaded. That pong must not pass for a later."""
        return self.view and self.pongs == sum(each["type"] == "ping" for each in self.sent)

    def moves(self):
        return list({each["id"]: each["move"] for each in self.sent if each["type"] == "move"}.values())

    def until(self, condition):
        wait_until(self.page, condition, "The socket has not carried what was expected.")

    def release(self):
        while self.held:
            self.browser.send(self.held.pop(0))
        self.holding = False


def open_on_line(open_page):
    page = open_page(None, size=PHONE, unhurried=True)
    line = Line(page)
    open_on_socket(page)
    line.until(line.is_ready)
    return page, line


def test_three_pairs_each_freed_by_the_last_do_not_wait_for_the_server(open_page):
    page, line = open_on_line(open_page)
    play(page, "3c+Ts As+Qh")
    for code in STOCK_1[:9]:
        play(page, "draw")
        expect(card(page, code)).to_be_visible()
    wait_until_stored(page)
    line.holding = True
    for pair in ["5c+8h", "Qd+Ah", "2s+Js"]:
        first, second = pair.split("+")
        press(card(page, first))
        expect(card(page, second)).to_have_class(re.compile("is-partner"))
        press(card(page, second))
        assert not {first, second} & cards_in_play(page)
    predicted = cards_in_play(page)
    line.release()
    wait_until_stored(page)
    assert cards_in_play(page) == predicted
    page.reload()
    # The view that this test puts in the page is the deal, until the socket sends the game.
    expect(page.locator("#score")).to_have_text("9")
    assert cards_in_play(page) == predicted


def test_moves_that_never_arrived_survive_a_reload(open_page):
    page, line = open_on_line(open_page)
    line.losing = True
    play(page, "3c+Ts As+Qh draw")
    line.until(lambda: len(line.moves()) == 3)
    line.losing = False
    page.reload()
    expect(card(page, STOCK_1[0])).to_be_visible()
    expect(page.locator("#score")).to_have_text("4")


@pytest.mark.parametrize("status", [1000, 1013])
def test_moves_whose_answers_were_lost_are_made_once(open_page, status):
    page, line = open_on_line(open_page)
    line.holding = True
    play(page, "3c+Ts As+Qh draw")
    line.until(lambda: sum('"ack"' in text for text in line.held) >= 3)
    line.holding = False
    line.browser.close(code=status)
    wait_until_stored(page)
    expect(card(page, STOCK_1[0])).to_be_visible()
    expect(stock(page)).to_have_text("23")


def open_with_time_stopped(open_page):
    """After a tap the page waits for a frame, which then comes only as time is run. A key needs none."""
    page = open_page(None, size=PHONE)
    line = Line(page)
    page.clock.install(time=0)
    page.clock.pause_at(600)
    open_on_socket(page)
    line.until(line.is_ready)
    return page, line


def wait_for_owed_replies(page):
    """Replies come in order, so the page has had them all once it has a pong. It pings on coming online."""
    page.evaluate("""() => new Promise((done) => {
        const { parse } = JSON;
        JSON.parse = (text, ...more) => {
            if (String(text).includes('"pong"')) done(void (JSON.parse = parse));
            return parse(text, ...more);
        };
        dispatchEvent(new Event("online"));
    })""")


def test_moves_that_an_overloaded_server_puts_off_stay_shown_and_are_sent_again(open_page):
    page, line = open_with_time_stopped(open_page)
    line.refusals, line.holding = {0: OVERLOADED, 1: {"code": "busy"}}, True
    play(page, "3c+Ts As+Qh")
    line.until(lambda: sum('"refused"' in text for text in line.held) == 2)
    first = line.ids()

    # The pause cannot end while a reply to the first sending is still on its way.
    line.browser.send(line.held.pop(0))
    page.clock.run_for(1500)
    line.release()
    wait_for_owed_replies(page)
    play(page, "draw")
    page.clock.run_for(900)
    wait_for_owed_replies(page)
    assert line.ids() == first
    expect(page.locator("#score")).to_have_text("4")
    expect(stock(page)).to_have_text("23")
    expect(page.locator(".toast")).to_have_count(0)

    page.clock.run_for(600)
    expect(card(page, STOCK_1[0])).to_be_visible()
    assert line.ids()[2:4] == first
    assert len(line.ids()) == 5
    expect(page.locator(".toast")).to_have_count(0)
    page.reload()
    expect(page.locator("#score")).to_have_text("4")


def test_an_overload_that_lasts_is_told_until_it_ends(open_page):
    page, line = open_with_time_stopped(open_page)
    line.refusals = {0: {**OVERLOADED, "retry_in": 4000}}
    play(page, "draw")
    wait_for_owed_replies(page)
    page.clock.run_for(3000)
    expect(page.locator(".toast")).to_have_text("The server is busy. Your moves are kept.")
    page.clock.run_for(3000)
    expect(card(page, STOCK_1[0])).to_be_visible()
    expect(page.locator(".toast")).to_have_count(0)


def test_a_busy_refusal_without_a_time_is_final(open_page):
    page, line = open_with_time_stopped(open_page)
    line.refusals = {0: {"code": "busy"}}
    play(page, "3c+Ts", by="key")
    expect(page.locator(".toast")).to_have_text("No.")
    expect(page.locator("#score")).to_have_text("0")
    page.clock.resume()
    wait_until_stored(page)
    assert len(line.ids()) == 1


def test_a_ranked_clock_ignores_the_devices_and_counts_a_sleep(open_page):
    page = open_page(None, size=PHONE)
    line = Line(page)
    page.clock.install(time=0)
    open_on_socket(page)
    line.until(line.is_ready)
    expect(button(page, "Undo")).to_be_hidden()

    page.clock.set_system_time(10 * 3600)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#time")).to_have_text(re.compile(r"^\d+:\d\d$"))

    # A phone's own count stands still while it sleeps, so on waking the server is hours ahead.
    line.rewrite = lambda sent: as_ranked(sent) | {"now": sent.get("now", 0) + 2 * 3_600_000}
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#time")).to_have_text(re.compile(r"^2:\d\d:\d\d$"))


def test_a_silent_socket_is_replaced(open_page):
    page, line = open_with_time_stopped(open_page)
    play(page, "draw", by="key")
    expect(card(page, STOCK_1[0])).to_be_visible()
    dead, line.holding = line.browser, True
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    line.until(lambda: any("pong" in text for text in line.held))
    line.holding = False
    page.clock.run_for(3000)
    line.until(lambda: line.browser is not dead)
    play(page, "draw", by="key")
    expect(card(page, STOCK_1[1])).to_be_visible()


def test_a_move_overtaken_in_another_tab_is_taken_back_with_a_reason(open_page):
    page, line = open_on_line(open_page)
    play(page, "draw")
    wait_until_stored(page)
    line.holding = True
    other = page.context.new_page()
    other.goto(page.url)
    expect(card(other, STOCK_1[0])).to_be_visible()
    play(other, "As+Qh")
    wait_until_stored(other)
    play(page, "3c+Ts draw")
    line.until(lambda: sum('"refused"' in text for text in line.held) >= 2)
    line.release()
    expect(page.locator(".toast")).to_have_text("The board had changed before that arrived.")
    expect(card(page, "3c")).to_be_visible()
    wait_until_stored(page)
    assert cards_in_play(page) == cards_in_play(other)


def test_play_goes_on_over_a_restart_of_the_server(open_page, own_server):
    page = open_page(None, size=PHONE, on=own_server, expected_errors=SOCKET_ERRORS)
    open_on_socket(page)
    play(page, "3c+Ts draw")
    wait_until_stored(page)
    own_server.kill()
    play(page, "As+Qh draw")
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    own_server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(card(page, STOCK_1[1])).to_be_visible()
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    page.reload()
    expect(page.locator("#score")).to_have_text("4")


def test_no_unseen_card_of_a_ranked_game_reaches_the_browser(open_page, new_player):
    player, page = new_player(), open_page(None, size=PHONE)
    daily = ask_solver(player, "/api/daily", game="pharaoh")
    share_session(page, player)
    frames, responses = [], []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
    page.on("response", lambda response: "/static/" in response.url or responses.append(response))
    page.goto(daily["url"], wait_until="networkidle")

    def known_cards():
        wait_until_stored(page)
        frames.extend(response.text() for response in responses)
        responses.clear()
        everything = " ".join([*frames, page.content()])
        return set(re.findall(r"(?<![\w.-])[A2-9TJQK][cdhs](?![\w-])", everything))

    assert len(known_cards()) == 35
    for count in range(36, 44):
        shown = cards_in_play(page)
        play(page, "draw")
        wait_until(page, lambda shown=shown: cards_in_play(page) - shown, "The drawn card does not show.")
        assert len(known_cards()) == count
    page.reload(wait_until="networkidle")
    assert len(known_cards()) == count


def test_a_first_visit_is_small_and_all_from_this_server(open_page, server):
    page = open_page(None, size=PHONE, locale="ar")
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto("/", wait_until="networkidle")
    expect(page.locator("[data-card]")).to_have_count(28)
    assert all(request.url.startswith(server.url + "/") for request in requests)
    sizes = [request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert len(requests) <= 15

    def worded_bytes(code):
        """The page and its catalogue are all that differs between languages."""
        html = http.get(f"{server.url}/?lang={code}")
        words = [http.get(server.url + path) for path in re.findall(r'/static/words-[^"]+', html.text)]
        return sum(answer.raise_for_status().num_bytes_downloaded for answer in (html, *words))

    with httpx.Client() as http:
        worded = {code: worded_bytes(code) for code in Languages().by_code}
    assert total - worded["ar"] + max(worded.values()) <= 142_000
