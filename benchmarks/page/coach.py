"""How long Hint and "Can I win?" take with no connection, on a slow phone.

DevTools slows only a page's own thread. So an answer's time is what the slowed page took, without its wait
for the worker, and the CPU time of the worker's thread multiplied by the slowdown. Reading that needs Linux.
"""

from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.page.phone import CPU_SLOWDOWN, phone
from benchmarks.page.taps import spread, tap_through
from khufu import Deal, Game
from tests.browser.playing import button, play, selectors_of, wait_for_worker

DEALS = range(3_000_001, 3_000_005)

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
_TIME_A_LOOP = """async () => {
    const loop = () => {
        const start = performance.now();
        let sum = 0;
        for (let count = 0; count < 1e8; count++) sum = (sum * 31 + count) & 0xffff;
        self.sum = sum;
        return performance.now() - start;
    };
    const worker = new Worker(URL.createObjectURL(new Blob([`postMessage((${loop})())`])));
    return [(await new Promise((done) => (worker.onmessage = done))).data, loop()];
}"""


def _worker_ms(browser: Browser) -> float:
    """The CPU time of the workers' threads so far."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [Path(f"/proc/{each['id']}/task") for each in processes if each["type"] == "renderer"]
    nanoseconds = 0
    for thread in (thread for folder in renderers for thread in folder.glob("*")):
        try:
            if (thread / "comm").read_text().startswith("DedicatedWorker"):
                nanoseconds += int((thread / "schedstat").read_text().split()[0])
        except OSError:
            continue  # The thread has ended.
    return nanoseconds / 1e6


def _time_of(browser: Browser, page: Page, tool: str) -> tuple[float, float]:
    """From the finger lifting to the answer being painted, and the worker's part of that."""
    before = _worker_ms(browser)
    button(page, tool).tap()
    in_page = page.evaluate("answered")
    in_worker = CPU_SLOWDOWN * (_worker_ms(browser) - before)
    return in_page + in_worker, in_worker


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


def _print_answers(browser: Browser, url: str, game: str) -> list[str]:
    """Follows the hints, and asks both questions at every move. Gives the last game's moves."""
    times: dict[str, list[tuple[float, float]]] = {"Can I win?": [], "Hint": []}
    with phone(browser, slowdown=CPU_SLOWDOWN) as page:
        page.context.add_init_script(_WATCH_THE_COACH)
        _go_offline(page, url)
        for deal in DEALS:
            _open(page, url, game, deal)
            played = Game(game, Deal.numbered(deal))
            while not played.position.over:
                for tool, so_far in times.items():
                    so_far.append(_time_of(browser, page, tool))
                marked = page.locator(".is-marked").evaluate_all("all => all.map((one) => one.dataset.card)")
                if not marked:
                    break
                played.play("+".join(marked) if all(marked) else played.position.legal_moves[-1])
                play(page, played.moves[-1:])
                page.locator(".coach").wait_for(state="detached")
    for tool, pairs in times.items():
        whole, in_worker = map(list, zip(*pairs, strict=True))
        print(f"{game}, {len(whole)} times {tool} {spread(whole)}; of that in the worker {spread(in_worker)}")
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


def print_coach_times(browser: Browser, url: str) -> None:
    for slowdown in (1, CPU_SLOWDOWN):
        with browser.new_page() as page:
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            in_worker, in_page = page.evaluate(_TIME_A_LOOP)
        print(f"Slowed {slowdown} times, a loop: {in_page:.0f} ms in the page, {in_worker:.0f} in a worker")
    for game in ("pyramid", "pharaoh"):
        moves = _print_answers(browser, url, game)
    for is_searching in (False, True):
        _print_taps(browser, url, game, moves, is_searching=is_searching)
