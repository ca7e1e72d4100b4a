"""What every request passes through: the cross-site check, cookies, protective headers and limits."""

from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Received
from starlette.types import Message as Sent

from khufu.common.clock import Clock
from khufu.common.limits import LARGEST_GAME, LARGEST_MESSAGE, check_depth
from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.server import identity
from khufu.server.http import cookies
from khufu.server.http.errors import refused
from khufu.server.http.framing import is_embedded
from khufu.server.http.language import language_in_address
from khufu.server.pages.render import is_public

_BODY_SECONDS = 20
_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
_FOR_DOCUMENTS = {
    "content-security-policy": f"{_POLICY}; frame-ancestors 'none'",
    # A table's address is its invitation.
    "referrer-policy": "same-origin",
}


class Guard:
    """Puts the visitor's token in `request.state.token`. A route that replaces it there renews the cookie."""

    def __init__(self, app: ASGIApp, public_url: str | None, release: str) -> None:
        self._app = app
        self._public_url = public_url
        # By this a browser tells the server's answers from a proxy's or a captive portal's.
        self._headers = {"khufu-release": release, "x-content-type-options": "nosniff"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if is_embedded(HTTPConnection(scope)):
            # Another site could lay anything over this page, so it must never show or act for a player.
            scope["headers"] = [header for header in scope["headers"] if header[0] != b"cookie"]
        connection = HTTPConnection(scope)
        if scope.get("method") not in ("GET", "HEAD") and self._is_cross_site(connection):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            refusal = RefusalError("forbidden", Message("That request came from another site."))
            return await refused(connection, refusal)(scope, receive, send)
        sent = cookies.sent_token(connection)
        connection.state.token = sent or identity.new_token()
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Sent) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(message, connection, sent)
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

    def _add_headers(self, start: Sent, connection: HTTPConnection, sent: str | None) -> None:
        headers = MutableHeaders(scope=start)
        headers.update(self._headers)
        headers.update(_FOR_DOCUMENTS)
        if not connection.scope["path"].startswith("/static/") and not is_public(connection, start["status"]):
            headers["x-robots-tag"] = "noindex"
        if is_embedded(connection):
            headers["content-security-policy"] = _POLICY
            headers.setdefault("cache-control", "no-store")
        if "cache-control" in headers:
            return
        headers["cache-control"] = "no-store"
        is_page = headers.get("content-type", "").startswith("text/html")
        # Pages extend the cookie's life. Other answers leave it alone: a slow one could undo a sign-in.
        # So could a reload, which is what the other tabs do while someone signs in or out.
        is_reload = connection.headers.get("cache-control") in ("max-age=0", "no-cache")
        if connection.state.token != sent or (is_page and not is_reload):
            headers.append("set-cookie", cookies.header(connection, cookies.SESSION, connection.state.token))
        if (is_page or "location" in headers) and (linked := language_in_address(connection)):
            headers.append("set-cookie", cookies.header(connection, cookies.LANGUAGE, linked.code, None))


class BodyLimits:
    """Refuses a body that is too large or too deep before anything parses it."""

    def __init__(self, app: ASGIApp, clock: Clock, large: tuple[str, ...], files: set[str]) -> None:
        self._files = files
        self._large = large
        self._clock = clock
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD") or scope["path"] in self._files:
            return await self._app(scope, receive, send)
        try:
            most = LARGEST_GAME if scope["path"].startswith(self._large) else LARGEST_MESSAGE
            body = await read_body(receive, self._clock, most)
            check_depth(body.decode(errors="replace"))
        except RefusalError as refusal:
            return await refused(HTTPConnection(scope), refusal)(scope, receive, send)
        unread: list[Received] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Received:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send)


async def read_body(receive: Receive, clock: Clock, most: int) -> bytes:
    """Into memory, and no further than `most` bytes."""
    body = bytearray()
    try:
        async with clock.timeout(_BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > most:
                    raise RefusalError(
                        "too_large", Message("A request may hold at most {most} bytes.", most=most)
                    )
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        pass
    raise RefusalError("malformed", Message("The request did not arrive whole."))
