"""How heavy a first visit is, and how soon a first and a later one can be played."""

from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.page.phone import CPU_SLOWDOWN, phone
from tests.support.servers.proxy import SlowLink
from tests.support.servers.server import Server

SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
VISITS = 5
LANGUAGES = ("en", "ar")
_PLAYABLE = """Math.max(...Object.values(appeared), ...performance.getEntriesByType("resource")
    .filter(({ name }) => name.includes("deck.svg")).map(({ responseEnd }) => responseEnd))"""


def first_visit_weight(browser: Browser, url: str, language: str) -> tuple[int, float, float]:
    """The page's requests and their kilobytes, and what its service worker fetches afterwards."""
    with phone(browser, language=language) as page:
        requests = []
        page.context.on("requestfinished", lambda request: requests.append(request))
        page.goto(url, wait_until="networkidle")
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        assert page.locator("html").get_attribute("lang") == language
        sizes: dict[str, int] = {}
        own = 0
        for request in sorted(requests, key=lambda each: bool(each.service_worker)):
            size = request.sizes()
            sizes.setdefault(request.url, max(0, size["responseBodySize"] + size["responseHeadersSize"]))
            own = own if request.service_worker else sum(sizes.values())
        count = sum(not request.service_worker for request in requests)
        return count, own / 1000, (sum(sizes.values()) - own) / 1000


def ms_to_playable(page: Page, url: str) -> float:
    """Until the cards are buttons and their art has arrived."""
    page.goto(url, wait_until="networkidle")
    page.locator("[data-card]").first.wait_for()
    return page.evaluate(_PLAYABLE)


def first_visit_ms(browser: Browser, server: Server) -> float:
    with phone(browser, slowdown=CPU_SLOWDOWN, network=SLOW_4G) as page:
        return ms_to_playable(page, server.url)


def return_visit_ms(browser: Browser, server: Server) -> float:
    """Only the page itself crosses the network, so the link's delay counts and its width hardly does."""
    with (
        SlowLink(server.port, SLOW_4G["latency"] / 1000) as link,
        phone(browser, slowdown=CPU_SLOWDOWN) as page,
    ):
        page.goto(link.url)
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        page.goto("about:blank")
        return ms_to_playable(page, link.url)


def print_visits(browser: Browser, servers: dict[str, Server]) -> None:
    for language in LANGUAGES:
        for name, server in servers.items():
            count, own, later = first_visit_weight(browser, server.url, language)
            print(
                f"{name}, in {language}: a first visit is {count} requests and {own:.0f} KB, "
                f"and its service worker fetches {later:.0f} KB more"
            )
    for measure in (first_visit_ms, return_visit_ms):
        turns = [[measure(browser, server) for server in servers.values()] for _ in range(VISITS)]
        for name, times in zip(servers, zip(*turns, strict=True), strict=True):
            print(f"{name}: {measure.__name__}, median of {VISITS}: {median(times):.0f}", flush=True)
