"""The session cookie, and the one by which an account knows a browser again."""

from starlette.requests import HTTPConnection

from khufu.services.identity import TOKEN

SESSION = "khufu_session"
KNOWN_BROWSER = "khufu_browser"

_LIFETIME = 400 * 24 * 3600  # The longest that browsers keep a cookie.


def sent_token(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(SESSION, "")
    return token if TOKEN.fullmatch(token) else None


def header(connection: HTTPConnection, name: str, value: str) -> str:
    public_https = connection.app.state.settings.public_url == f"https://{connection.headers.get('host')}"
    secure = connection.scope["scheme"] == "https" or public_https
    return f"{name}={value}; Path=/; Max-Age={_LIFETIME}; HttpOnly; SameSite=Lax" + (
        "; Secure" if secure else ""
    )
