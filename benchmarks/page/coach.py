"""How long Hint and "Can I win?" take with no connection, on a slow phone. It needs Linux.

DevTools slows only a page's own thread, so the worker's CPU time is multiplied by the slowdown instead. The
page's part is taken in two ways: by its CPU time likewise, which other work on the machine hardly changes,
and by the clock while DevTools slows it, from the finger lifting to the answer being painted.
"""

from contextlib import suppress
from itertools import product
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Page

from benchmarks.page.phone import CPU_SLOWDOWN, phone
from benchmarks.page.taps import spread, tap_through
from khufu import Deal, Game
from tests.browser.loading import wait_for_worker
from tests.browser.playing import button, play, selectors_of, spot_on

DEALS = range(3_000_001, 3_000_004)

_WATCH_THE_COACH = """window.waited = 0;
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (question) {
    postMessage.call(this, question);
    const asked = performance.now();
    this.addEventListener("message", ({ timeStamp }) => (waited += timeStamp - asked), { once: true });
};
addEventListener("pointerup", ({ timeStamp }) => {
    waited = 0;
    window.answered = new Promise((done) => {
        const watcher = new MutationObserver(() => {
            if (!document.querySelector(".coach:not([aria-busy=true])")) return;
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp - waited)));
        });
        watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
}, true);"""
_RUN_A_LOOP_IN_BOTH = """async () => {
    const loop = () => {
        let sum = 0;
        for (let count = 0; count < 1e8; count++) sum = (sum * 31 + count) & 0xffff;
        return sum;
    };
    window.looper = new Worker(URL.createObjectURL(new Blob([`postMessage((${loop})())`])));
    await new Promise((done) => (looper.onmessage = done));
    return loop();
}"""


def _cpu_ms(devtools: CDPSession) -> tuple[float, float]:
    """The CPU time so far of the pages' own threads, and of their workers'."""
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    pages = workers = 0.0
    for process in (str(each["id"]) for each in processes if each["type"] == "renderer"):
        for thread in Path("/proc", process, "task").glob("*"):
            with suppress(OSError):
                used = int((thread / "schedstat").read_text().split()[0]) / 1e6
                pages += used * (thread.name == process)
                workers += used * (thread / "comm").read_text().startswith("DedicatedWorker")
    return pages, workers


def _go_offline(page: Page, url: str) -> None:
    page.goto(url)
    wait_for_worker(page)
    button(page, "Skip").tap()
    page.context.set_offline(True)


def _open(page: Page, url: str, game: str, deal: int) -> None:
    """Each deal gets a new page, so the first answer includes starting the worker."""
    page.goto(f"{url}/play/{game}?deal={deal}")
    page.locator("[data-card]").first.wait_for()
    page.wait_for_timeout(1500)


def _print_answers(browser: Browser, url: str, game: str, *, by_clock: bool) -> list[str]:
    """Follows the hints, and asks both questions at every move. Gives the last game's moves."""
    times: dict[str, list[tuple[float, float]]] = {"Can I win?": [], "Hint": []}
    devtools, method = browser.new_browser_cdp_session(), "the clock" if by_clock else "CPU time"
    with phone(browser, slowdown=CPU_SLOWDOWN if by_clock else 1) as page:
        page.context.add_init_script(_WATCH_THE_COACH)
        _go_offline(page, url)
        for deal in DEALS:
            _open(page, url, game, deal)
            spots = {tool: spot_on(button(page, tool)) for tool in times}
            played = Game(game, Deal.numbered(deal))
            while not played.position.over and not played.position.stuck:
                for tool, so_far in times.items():
                    # The cards of the last move are still flying, and would be counted.
                    page.wait_for_timeout(300)
                    before = _cpu_ms(devtools)
                    page.touchscreen.tap(*spots[tool])
                    clock = page.evaluate("answered")
                    in_page, in_worker = (
                        CPU_SLOWDOWN * (b - a) for a, b in zip(before, _cpu_ms(devtools), strict=True)
                    )
                    so_far.append(((clock if by_clock else in_page) + in_worker, in_worker))
                marked = page.evaluate(
                    "[...document.querySelectorAll('.is-marked')].map((one) => one.dataset.card)"
                )
                if not marked:
                    break
                played.play("+".join(marked) if all(marked) else played.position.legal_moves[-1])
                play(page, played.moves[-1:])
                page.locator(".coach").wait_for(state="detached")
    for tool, pairs in times.items():
        whole, searching = map(list, zip(*pairs, strict=True))
        print(
            f"{game}, {tool} {len(whole)} times, by {method}: {spread(whole)}; "
            f"of that in the worker {spread(searching)}",
            flush=True,
        )
    return [str(move) for move in played.moves]


def _print_taps(browser: Browser, url: str, game: str, moves: list[str], *, is_searching: bool) -> None:
    """With the worker idle or kept searching all the time."""
    keep_searching = """() => {
        const { files, games } = JSON.parse(document.getElementById("boot").textContent);
        // Pharaoh's first deal is lost, so this never ends.
        window.searcher = new Worker(files.search);
        searcher.postMessage(["winnableDeal", [games.pharaoh, 1, Infinity]]);
    }"""
    with phone(browser, slowdown=CPU_SLOWDOWN) as page:
        _go_offline(page, url)
        _open(page, url, game, DEALS[-1])
        if is_searching:
            page.evaluate(keep_searching)
        painted, _ = tap_through(page, [selector for move in moves for selector in selectors_of(move)])
    print(
        f"{game}, {len(painted)} taps, worker {'busy' if is_searching else 'idle'}: painted {spread(painted)}"
    )


def _print_what_is_slowed(browser: Browser) -> None:
    """DevTools slows a thread by making it spin, which shows in its CPU time."""
    devtools = browser.new_browser_cdp_session()
    for slowdown in (1, CPU_SLOWDOWN):
        with phone(browser, slowdown=slowdown) as page:
            before = _cpu_ms(devtools)
            page.evaluate(_RUN_A_LOOP_IN_BOTH)
            in_page, in_worker = (b - a for a, b in zip(before, _cpu_ms(devtools), strict=True))
        print(f"Slowed {slowdown} times, a loop: {in_page:.0f} ms in the page, {in_worker:.0f} in a worker")


def print_coach_times(browser: Browser, url: str) -> None:
    _print_what_is_slowed(browser)
    for by_clock, game in product((False, True), ("pyramid", "pharaoh")):
        moves = _print_answers(browser, url, game, by_clock=by_clock)
    for is_searching in (False, True):
        _print_taps(browser, url, game, moves, is_searching=is_searching)
