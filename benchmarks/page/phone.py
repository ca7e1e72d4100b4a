"""A phone's browser that notes when taps are painted and when cards appear."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from tests.browser.playing import PHONE

CPU_SLOWDOWN = 4

# Event Timing runs from the touch to the next frame on the screen, in steps of 8 ms. It omits those under 16.
_WATCH_TAPS = """window.taps = new Map();
addEventListener("pointerup", ({ timeStamp }) => taps.set(timeStamp, 16), true);
new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntriesByName("pointerup")) taps.set(startTime, duration);
}).observe({ type: "event", durationThreshold: 16 });"""
# The page holds back all but the tapped cards until that frame is painted. This times the frame after.
_WATCH_THE_REST = """window.caughtUp = [];
addEventListener("pointerup", ({ timeStamp }) => {
    const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));
    afterPaint(() => afterPaint(() => caughtUp.push(performance.now() - timeStamp)));
});"""
_WATCH_CARDS = """window.appeared = {};
new MutationObserver((changes) => {
    for (const { target } of changes) appeared[target.dataset.card] ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-card"] });"""


@contextmanager
def phone(
    browser: Browser, *, slowdown: int = 1, network: dict[str, float] | None = None, language: str = "en"
) -> Iterator[Page]:
    viewport = {"width": PHONE[0], "height": PHONE[1]}
    with browser.new_context(viewport=viewport, has_touch=True, is_mobile=True, locale=language) as context:
        context.set_default_timeout(120_000)
        context.add_init_script(_WATCH_TAPS + _WATCH_THE_REST + _WATCH_CARDS)
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        if network:
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", network)
        yield page
