"""Wins a game, another without the server, and runs a race in Firefox and in WebKit. It saves screenshots.

    xvfb-run -s "-screen 0 1600x1200x24" python -m scripts.other_browsers FOLDER

It needs Debian's firefox-esr, webkit2gtk-driver and xvfb. Playwright drives only its own builds of them.
"""

import base64
import json
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import httpx

from tests.support.games import playout
from tests.support.players import Player, Tab
from tests.support.servers.server import Server
from tests.support.servers.services import wait_for

WATCH_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
SPOT = """const node = document.querySelector(arguments[0]);
node?.scrollIntoView({ block: "nearest" });
const box = node?.getBoundingClientRect();
return box?.width ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 4)] : null;"""


def start_listening(stack, command):
    """`command` is given a free port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    process = stack.enter_context(
        subprocess.Popen(command(port), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    )
    stack.callback(process.terminate)

    def listens():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    wait_for(listens)
    return port


class Browser:
    """`call` takes a WebDriver command's name in Marionette, and its method and path over HTTP."""

    def open(self, url):
        self.call("Navigate", "POST url", url=url)
        self.run(WATCH_ERRORS)

    def run(self, script, *arguments):
        return self.call("ExecuteScript", "POST execute/sync", script=script, args=arguments)

    def resize(self, width, height):
        self.call("SetWindowRect", "POST window/rect", width=width, height=height)

    def spot(self, selector):
        wait_for(lambda: self.run(SPOT, selector))
        return dict(zip("xy", self.run(SPOT, selector), strict=True))

    def click(self, selector, *, drag_to=None):
        steps = [{"type": "pointerMove", **self.spot(selector)}, {"type": "pointerDown", "button": 0}]
        if drag_to:
            steps.append({"type": "pointerMove", "duration": 100, **self.spot(drag_to)})
        self.act("pointer", [*steps, {"type": "pointerUp", "button": 0}])

    def enter(self, selector, text):
        self.click(selector)
        keys = f"{text}\ue007"
        self.act("key", [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")])

    def act(self, kind, steps):
        self.call("PerformActions", "POST actions", actions=[{"type": kind, "id": kind, "actions": steps}])

    def play(self, move, *, dragging=False):
        cards = [f'[data-card="{code}"]' for code in move.split("+")]
        if move in ("draw", "redeal"):
            self.click("[data-pile]:not([data-burst])" if move == "redeal" else "[data-pile]")
        elif dragging and len(cards) == 2:
            self.click(cards[0], drag_to=cards[1])
        else:
            for card in cards:
                self.click(card)

    def save(self, path):
        time.sleep(1.5)
        assert not (errors := self.run("return window.errors")), errors
        path.write_bytes(base64.b64decode(self.call("TakeScreenshot", "GET screenshot", full=False)))


class Firefox(Browser):
    def __init__(self, stack):
        profile = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))

        def command(port):
            settings = f'user_pref("marionette.port", {port}); user_pref("network.dns.disabled", true);'
            (profile / "user.js").write_text(settings)
            return ["firefox-esr", "--marionette", "--profile", profile]

        link = socket.create_connection(("127.0.0.1", start_listening(stack, command)))
        self._stream = stack.enter_context(stack.enter_context(link).makefile("rwb"))
        self._read()
        self.call("NewSession", "")

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def call(self, name, _, **body):
        message = json.dumps([0, 0, f"WebDriver:{name}", body]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result.get("value") if isinstance(result, dict) else result


class WebKit(Browser):
    def __init__(self, stack):
        port = start_listening(stack, lambda port: ["WebKitWebDriver", f"--port={port}"])
        self._http = stack.enter_context(httpx.Client(timeout=60, trust_env=False))
        self._url = f"http://127.0.0.1:{port}/session"
        self._url += "/" + self._http.post(self._url, json={"capabilities": {}}).json()["value"]["sessionId"]
        stack.callback(self._http.delete, self._url)

    def call(self, _, route, **body):
        method, path = route.split()
        answer = self._http.request(method, f"{self._url}/{path}", json=body if method == "POST" else None)
        assert answer.is_success, answer.text
        return answer.json()["value"]


def win_a_game(browser, server, save):
    deal, moves = playout("pharaoh", won=True)
    browser.open(f"{server.url}/play/pharaoh?deal={deal}")
    save("dealt")
    for count, move in enumerate(moves):
        browser.play(move, dragging=count % 3 == 0)
    browser.spot('#ending[data-ending="won"]')
    save("won")


def win_without_the_server(browser, server, save):
    deal, moves = playout("standard", won=True)
    browser.run("navigator.serviceWorker.ready.then(() => { window.isKept = true })")
    wait_for(lambda: browser.run("return window.isKept"))
    server.stop()
    browser.open(f"{server.url}/play/standard?deal={deal}")
    for move in moves:
        browser.play(move)
    browser.spot("#unsaved")
    save("offline")
    server.start()
    cookie = {"khufu_session": browser.call("GetCookies", "GET cookie")[0]["value"]}

    def outcomes():
        games = httpx.get(f"{server.url}/api/history", cookies=cookie, trust_env=False).json()["games"]
        return [game["outcome"] for game in games]

    wait_for(lambda: outcomes() == ["won", "won"])


def race(browser, server, save):
    with closing(Player(server.url)) as friend:
        code = friend.new_table()
        host = friend.sit(code, "Mina")
        host.do("add_bot")
        browser.open(f"{server.url}/t/{code}")
        browser.enter("#door input", "Sam")
        host.until(lambda: len(host.view["members"]) == 3)
        save("lobby")
        host.do("start", round=1)
        own = Tab(f"{server.url}/ws/{code}", browser.call("GetCookies", "GET cookie")[0]["value"])
        own.until(lambda: own.round and own.round["phase"] == "playing")
        for made in range(12):
            browser.play(str(min(own.seen.imagine().legal_moves, key=lambda move: not move.cards)))
            own.until(lambda made=made: own.board["moves"] > made)
        host.do("say", text="Go on, Sam 🐫")
        save("race")
        host.until(lambda: host.round["phase"] == "playing")
        for tab in (host, own):
            tab.do("give_up")
        browser.spot(".standings")
        save("standings")
        own.socket.close()


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for kind in (Firefox, WebKit):
        for size in ((500, 950), (1440, 1000)):
            with ExitStack() as stack:
                server = stack.enter_context(Server(Path(stack.enter_context(tempfile.TemporaryDirectory()))))
                browser = kind(stack)
                browser.resize(*size)

                def save(name, browser=browser, prefix=f"{kind.__name__}-{size[0]}"):
                    browser.save(folder / f"{prefix}-{name}.png".lower())

                win_a_game(browser, server, save)
                win_without_the_server(browser, server, save)
                race(browser, server, save)
                for page in ("solver?deal=2", "rules/pharaoh", "stats", "daily", "journey"):
                    browser.open(f"{server.url}/{page}")
                    save(page.replace("?", "/").split("/")[0])
            print(
                f"{kind.__name__} at {size[0]} pixels: won online and offline, and raced",
                flush=True,
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
