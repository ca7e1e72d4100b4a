"""Waits for pages to load, and for the service worker that keeps them."""

import itertools

from tests.browser.playing import devtools, wait_until

_NEXT_WORKER = """async () => {
    const kept = await navigator.serviceWorker?.getRegistration().catch(() => null);
    return (kept?.active && (kept.installing ?? kept.waiting)?.state) ?? "none";
}"""


def wait_for_worker(page):
    """Returns once the service worker has kept the site and answers for this page."""
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def let_worker_change(page):
    """Returns once no service worker is about to replace another.

    With a debugger attached, and only then, Chromium loses a navigation that starts at that very moment.
    """
    waits = itertools.count(1)

    def is_done():
        state = page.wait_for_function(_NEXT_WORKER).json_value()
        # A request at that moment leaves the old worker in place until it is stopped for being idle,
        # which a debugger also prevents.
        if state == "installed" and next(waits) % 20 == 0:
            devtools(page).send("ServiceWorker.enable")
            devtools(page).send("ServiceWorker.stopAllWorkers")
        return state == "none"

    if page.context.service_workers:
        wait_until(page, is_done, "The new service worker does not take over.")


def wait_until_kept(page, path, containing=""):
    """Returns once a new service worker, which has kept this text at that address, has taken over."""
    has_it = """async ([path, text]) => {
        const kept = await caches.match(path, { cacheName: (await caches.keys()).at(-1), ignoreVary: true });
        return (await kept?.text())?.includes(text);
    }"""
    wait_until(page, lambda: page.evaluate(has_it, [path, containing]), f"{path} was not kept anew.")
    let_worker_change(page)


def is_kept_copy(page):
    return page.evaluate("JSON.parse(boot.textContent).owner") is None


def waiting_for_cards(page):
    """The play page opens its game just after it has loaded. This makes `goto` and `reload` wait for that.

    They also wait, before they start, for a change of service worker to end.
    """

    def patient(navigate):
        def go(*arguments, **options):
            let_worker_change(page)
            answer = navigate(*arguments, **options)
            if "wait_until" not in options:
                page.locator(".play[aria-busy]").wait_for(state="detached")
            return answer

        return go

    page.goto, page.reload = patient(page.goto), patient(page.reload)
    return page
