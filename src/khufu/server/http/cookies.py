"""The cookies. docs/reference/http.md says what each is for."""

import re

from starlette.requests import HTTPConnection

from khufu.server.identity import TOKEN, GuestAside

SESSION = "khufu_session"
GUEST_ASIDE = "khufu_guest"
KNOWN_BROWSER = "khufu_browser"
LANGUAGE = "khufu_language"
"""What `?lang=` asked for, until the browser closes or the player chooses from the menu."""
ZONE = "khufu_zone"
"""The browser's time zone, which the pages' script sets."""

_ASIDE = re.compile(rf"({TOKEN.pattern})\.(\d{{1,15}})\.([01])", re.ASCII)
_LIFETIME = 400 * 24 * 3600  # The longest that browsers keep a cookie.


def sent_token(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(SESSION, "")
    return token if TOKEN.fullmatch(token) else None


def sent_aside(connection: HTTPConnection) -> GuestAside | None:
    found = _ASIDE.fullmatch(connection.cookies.get(GUEST_ASIDE, ""))
    return GuestAside(found[1], int(found[2]), found[3] == "1") if found else None


def aside_headers(connection: HTTPConnection, aside: GuestAside | None) -> list[str]:
    """What leaves the browser with this guest set aside, or with none."""
    if aside:
        return [header(connection, GUEST_ASIDE, f"{aside.token}.{aside.since}.{aside.keeps_games:d}")]
    return [header(connection, GUEST_ASIDE, "", 0)] if GUEST_ASIDE in connection.cookies else []


def header(connection: HTTPConnection, name: str, value: str, lifetime: int | None = _LIFETIME) -> str:
    """With a `lifetime` of None the cookie lasts until the browser closes, and with 0 it is removed."""
    public_https = connection.app.state.settings.public_url == f"https://{connection.headers.get('host')}"
    secure = connection.scope["scheme"] == "https" or public_https
    age = "" if lifetime is None else f"; Max-Age={lifetime}"
    return f"{name}={value}; Path=/{age}; HttpOnly; SameSite=Lax" + ("; Secure" if secure else "")
