"""What every request passes through: the cross-site check, the cookie and the security headers."""

from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from khufu.web.http import cookies

_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    # A table's address is its invitation.
    "referrer-policy": "same-origin",
}


class Guard:
    """Puts the visitor's token in `request.state.token`. A route that replaces it there renews the cookie."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        if scope.get("method") not in ("GET", "HEAD") and self._is_cross_site(connection):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            refusal = {"code": "forbidden", "reason": "That request came from another site."}
            return await JSONResponse(refusal, 403)(scope, receive, send)
        sent = cookies.sent_token(connection)
        connection.state.token = sent or cookies.new_token()
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(MutableHeaders(scope=message), connection, sent)
            await send(message)

        return await self._app(scope, receive, send_with_headers)

    def _is_cross_site(self, connection: HTTPConnection) -> bool:
        origin = connection.headers.get("origin")
        if origin is None:
            return connection.headers.get("sec-fetch-site") == "cross-site"
        try:
            return origin != self._public_url and urlsplit(origin).netloc != connection.headers.get("host")
        except ValueError:
            return True

    def _add_headers(self, headers: MutableHeaders, connection: HTTPConnection, sent: str | None) -> None:
        headers.update(_HEADERS)
        if "cache-control" in headers:
            return
        headers["cache-control"] = "no-store"
        # Pages extend the cookie's life. Other answers leave it alone: a slow one could undo a sign-in.
        if connection.state.token != sent or headers.get("content-type", "").startswith("text/html"):
            public_https = self._public_url == f"https://{connection.headers.get('host')}"
            secure = connection.scope["scheme"] == "https" or public_https
            headers.append("set-cookie", cookies.header(connection.state.token, secure=secure))
