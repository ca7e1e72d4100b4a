"""The Chromium that the browser tests and benchmarks drive."""

import shutil

PLAIN_HTTP_HOST = "khufu.test"
"""Resolves to loopback, yet is no secure context: what friends on one Wi-Fi get."""

THRIFTY = (
    # A test's page is closed before optimised code has paid for its compilation.
    "--js-flags=--no-turbofan --no-maglev",
    "--in-process-gpu",
    # This replaces Playwright's own list, of which screenshots need the first.
    "--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2",
)
"""Arguments that save CPU and change nothing on a page but its speed, so they are not for benchmarks."""

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_SHELL = "chromium-headless-shell"


def launch(playwright, *, whole=False, arguments=()):
    chosen = options(whole=whole)
    chosen["args"] += arguments
    return playwright.chromium.launch(**chosen)


def options(*, whole=False):
    """The headless shell has the same engine, and spares each new visitor a browser window's start-up."""
    names = (*_NAMES, _SHELL) if whole else (_SHELL, *_NAMES)
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "The browser tests need Chromium on PATH."
    rules = f"MAP {PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    args = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-gpu", "--disable-quic"]
    return {"executable_path": path, "args": args}
