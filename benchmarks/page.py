"""How the page for playing alone feels on a slow phone and a slow link. Needs Chromium on PATH.

Run it from the project's root: python -m benchmarks.page
"""

import queue
import socket
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from khufu import Deal
from tests.browser.playing import PHONE, card, path_of, play, spot_on, wait_until_stored
from tests.support import chromium
from tests.support.games import shortest_playout
from tests.support.players import Player
from tests.support.server import Server
from tests.support.solving import ask_solver

CPU_SLOWDOWN = 4
SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
ROUND_TRIP = 0.3
VISITS = 5

FINGER_DOWN_MS = 60
BARE_PAGE = """data:text/html,<meta name=viewport content="width=device-width">
<button onpointerup="this.style.scale = this.style.scale ? '' : 1.1" ontouchend="return false"
style="width: 99px; height: 99px; touch-action: none">"""

# Event Timing runs from the touch to the next frame on the screen, in steps of 8 ms. It omits those under 16.
WATCH_TAPS = """window.taps = new Map();
addEventListener("pointerup", ({ timeStamp }) => taps.set(timeStamp, 16), true);
new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntriesByName("pointerup")) taps.set(startTime, duration);
}).observe({ type: "event", durationThreshold: 16 });"""
WATCH_CARDS = """window.appeared = {};
new MutationObserver((changes) => {
    for (const { target } of changes) appeared[target.dataset.card] ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-card"] });"""


@contextmanager
def phone(browser: Browser, *, slowdown: int = 1, network: dict[str, float] | None = None) -> Iterator[Page]:
    viewport = {"width": PHONE[0], "height": PHONE[1]}
    with browser.new_context(viewport=viewport, has_touch=True, is_mobile=True) as context:
        context.set_default_timeout(120_000)
        context.add_init_script(WATCH_TAPS + WATCH_CARDS)
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        if network:
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", network)
        yield page


def first_visit_bytes(browser: Browser, url: str) -> int:
    with phone(browser) as page:
        requests = []
        page.context.on("requestfinished", lambda request: requests.append(request))
        page.goto(url, wait_until="networkidle")
        sizes = [request.sizes() for request in requests]
        return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def ms_to_playable(browser: Browser, url: str) -> float:
    """From the start of a first visit until the cards are buttons and their art has arrived."""
    with phone(browser, slowdown=CPU_SLOWDOWN, network=SLOW_4G) as page:
        page.goto(url, wait_until="networkidle")
        return page.evaluate(
            """Math.max(...Object.values(appeared), ...performance.getEntriesByType("resource")
                .filter(({ name }) => name.includes("deck.svg")).map(({ responseEnd }) => responseEnd))"""
        )


def tap_times(browser: Browser, address: str, selectors: list[str], slowdown: int) -> str:
    """Taps at a quick player's pace."""
    with phone(browser, slowdown=slowdown) as page:
        page.goto(address, wait_until="networkidle")
        page.wait_for_timeout(1000)
        devtools = page.context.new_cdp_session(page)
        for selector in selectors:
            x, y = spot_on(page.locator(selector))
            devtools.send(
                "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
            )
            page.wait_for_timeout(FINGER_DOWN_MS)
            devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            page.wait_for_timeout(400)
        taps = page.evaluate("[...taps.values()]")
    assert len(taps) == len(selectors)
    return f"p50 {statistics.median(taps):.0f} ms, p95 {statistics.quantiles(taps, n=20)[-1]:.0f} ms"


def print_tap_times(browser: Browser, url: str) -> None:
    """Every tap of a won game of Pyramid, beside a page that has nothing but one button."""
    playout = shortest_playout("pyramid", won=True)
    taps = [tap for move in playout["moves"] for tap in move.split("+")]
    selectors = ["[data-pile]" if tap in ("draw", "redeal") else f'[data-card="{tap}"]' for tap in taps]
    for slowdown in (1, CPU_SLOWDOWN):
        khufu = tap_times(browser, url + path_of(playout), selectors, slowdown)
        bare = tap_times(browser, BARE_PAGE, ["button"] * 30, slowdown)
        print(f"Tap to paint, CPU slowed {slowdown} times: {khufu}; a bare button: {bare}")


def ms_after_twenty_draws(browser: Browser, port: int) -> float:
    with delaying_proxy(port) as url, phone(browser) as page:
        page.goto(f"{url}/play/pyramid?deal=1", wait_until="networkidle")
        play(page, "3c+Ts", touch=True)
        wait_until_stored(page)
        play(page, ["draw"] * 20, touch=True)
        twentieth = Deal.numbered(1).codes[28 + 19]
        card(page, twentieth).wait_for()
        return page.evaluate("code => appeared[code] - [...taps.keys()].at(-1)", twentieth)


@contextmanager
def delaying_proxy(port: int) -> Iterator[str]:
    """Gives the address of a loopback proxy that holds every byte for half a round trip each way."""

    def relay(source: socket.socket, target: socket.socket) -> None:
        waiting: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()

        def deliver() -> None:
            with suppress(OSError), target:
                while (item := waiting.get())[1]:
                    time.sleep(max(0, item[0] - time.monotonic()))
                    target.sendall(item[1])

        threading.Thread(target=deliver, daemon=True).start()
        with suppress(OSError):
            while data := source.recv(65536):
                waiting.put((time.monotonic() + ROUND_TRIP / 2, data))
        waiting.put((0, b""))

    def accept() -> None:
        with suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=relay, args=pair, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as driver:
        browser = chromium.launch(driver, whole=True)
        with closing(Player(server.url)) as player:
            ask_solver(player, "/api/solver/solve", deal=1)  # So that it does not warm up meanwhile.
        print(f"First visit: {first_visit_bytes(browser, server.url) / 1000:.0f} KB")
        playable = statistics.median(ms_to_playable(browser, server.url) for _ in range(VISITS))
        print(f"Playable on slow 4G, CPU slowed {CPU_SLOWDOWN} times: {playable:.0f} ms, median of {VISITS}")
        print_tap_times(browser, server.url)
        late = ms_after_twenty_draws(browser, server.port)
        print(f"Twenty draws over a {ROUND_TRIP * 1000:.0f} ms round trip: {late:.0f} ms after the last tap")
        browser.close()


if __name__ == "__main__":
    main()
