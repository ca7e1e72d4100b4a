"""The Chromium that the browser tests and benchmarks drive."""

import shutil

PLAIN_HTTP_HOST = "khufu.test"
"""Resolves to loopback, yet is no secure context: what friends on one Wi-Fi get."""

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_SHELL = "chromium-headless-shell"


def launch(playwright, *, whole=False):
    return playwright.chromium.launch(**options(whole=whole))


def options(*, whole=False):
    """The headless shell has the same engine, and spares each new visitor a browser window's start-up."""
    names = (*_NAMES, _SHELL) if whole else (_SHELL, *_NAMES)
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "The browser tests need Chromium on PATH."
    rules = f"MAP {PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    args = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-gpu", "--disable-quic"]
    return {"executable_path": path, "args": args}
