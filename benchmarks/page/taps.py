"""From a finger lifting to the screen changing, over whole games."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from benchmarks.page.phone import CPU_SLOWDOWN, phone
from tests.browser.playing import path_of, selectors_of, share_session, spot_on
from tests.support.games import shortest_playout
from tests.support.players import Player
from tests.support.servers.server import Server

GAMES = 3
FINGER_DOWN_MS = 60
BARE_PAGE = """data:text/html,<meta name=viewport content="width=device-width">
<button onpointerup="this.style.scale = this.style.scale ? '' : 1.1" ontouchend="return false"
style="width: 99px; height: 99px; touch-action: none">"""

Script = Callable[[Page, str], Iterable[str]]
"""Opens a page at a server, and gives the selectors to tap, each when the one before has been tapped."""


def a_bare_button(page: Page, _: str) -> list[str]:
    page.goto(BARE_PAGE)
    page.wait_for_timeout(1000)
    return ["button"] * 30


def a_won_game(page: Page, url: str) -> list[str]:
    playout = shortest_playout("pyramid", won=True)
    page.goto(url + path_of(playout), wait_until="networkidle")
    page.wait_for_timeout(1000)
    return [selector for move in playout["moves"] for selector in selectors_of(move)]


def a_race_with_three_bots(page: Page, url: str) -> Iterator[str]:
    with closing(Player(url)) as player:
        code = player.new_table("standard")
        tab = player.sit(code, "Ann")
        for _ in range(3):
            tab.do("add_bot")
        share_session(page, player)
        page.goto(f"{url}/t/{code}", wait_until="networkidle")
        tab.do("start", round=1)
        tab.until(lambda: tab.round["phase"] == "playing")
        page.wait_for_timeout(1000)
        while tab.board["state"] == "playing":
            yield from selectors_of(str(tab.seen.imagine().legal_moves[0]))
            tab.sync()


def tap_through(page: Page, selectors: Iterable[str]) -> list[list[float]]:
    """At a quick player's pace. Gives each tap's time to its first frame, and to the page's catching up."""
    devtools, count = page.context.new_cdp_session(page), 0
    for selector in selectors:
        x, y = spot_on(page.locator(selector))
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        page.wait_for_timeout(FINGER_DOWN_MS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(400)
        count += 1
    times = page.evaluate("[[...taps.values()], caughtUp]")
    assert len(times[0]) == count
    return times


def print_tap_times(browser: Browser, servers: dict[str, Server]) -> None:
    cases: list[tuple[Script, int, int]] = [
        (a_won_game, 1, 1),
        (a_won_game, CPU_SLOWDOWN, GAMES),
        (a_race_with_three_bots, CPU_SLOWDOWN, GAMES),
        (a_bare_button, CPU_SLOWDOWN, 1),
    ]
    for script, slowdown, games in cases:
        times: dict[str, tuple[list[float], list[float]]] = {name: ([], []) for name in servers}
        for _ in range(games):
            for name, server in servers.items():
                with phone(browser, slowdown=slowdown) as page:
                    first, rest = tap_through(page, script(page, server.url))
                times[name][0].extend(first)
                times[name][1].extend(rest)
        for name, (painted, caught_up) in times.items():
            print(
                f"{name}: {script.__name__.replace('_', ' ')}, CPU slowed {slowdown} times, "
                f"{len(painted)} taps: painted {spread(painted)}; the next frame done {spread(caught_up)}",
                flush=True,
            )


def spread(times: list[float]) -> str:
    return f"p50 {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms"
