"""The session cookie, the one by which an account knows a browser again, a link's language, the time zone."""

from starlette.requests import HTTPConnection

from khufu.services.identity import TOKEN

SESSION = "khufu_session"
KNOWN_BROWSER = "khufu_browser"
LANGUAGE = "khufu_language"
"""What `?lang=` asked for, until the browser closes or the player chooses from the menu."""
ZONE = "khufu_zone"
"""The browser's time zone, which the pages' script sets."""

_LIFETIME = 400 * 24 * 3600  # The longest that browsers keep a cookie.


def sent_token(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(SESSION, "")
    return token if TOKEN.fullmatch(token) else None


def header(connection: HTTPConnection, name: str, value: str, lifetime: int | None = _LIFETIME) -> str:
    """With a `lifetime` of None the cookie lasts until the browser closes, and with 0 it is removed."""
    public_https = connection.app.state.settings.public_url == f"https://{connection.headers.get('host')}"
    secure = connection.scope["scheme"] == "https" or public_https
    age = "" if lifetime is None else f"; Max-Age={lifetime}"
    return f"{name}={value}; Path=/{age}; HttpOnly; SameSite=Lax" + ("; Secure" if secure else "")
