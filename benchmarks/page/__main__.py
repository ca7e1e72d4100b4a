"""How the game feels on a slow phone and a slow link. Needs Chromium on PATH.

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

from playwright.sync_api import Browser, sync_playwright

from benchmarks.page.phone import CPU_SLOWDOWN, phone
from benchmarks.page.taps import print_tap_times
from khufu import Deal
from tests.browser.playing import card, play, wait_until_stored
from tests.support import chromium
from tests.support.players import Player
from tests.support.server import Server
from tests.support.solving import ask_solver

SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
ROUND_TRIP = 0.3
VISITS = 5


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
