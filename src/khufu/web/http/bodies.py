"""Refuses a body that is too large or too deep before anything parses it."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Received

from khufu.clock import Clock
from khufu.engine import Message
from khufu.live.limits import LARGEST_GAME, LARGEST_MESSAGE, check_depth
from khufu.tables.refusal import RefusalError
from khufu.web.http.errors import refused

_BODY_SECONDS = 20
_WHOLE_GAMES = ("/api/runs", "/api/coach/")


class BodyLimits:
    def __init__(self, app: ASGIApp, clock: Clock) -> None:
        self._clock = clock
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        try:
            most = LARGEST_GAME if scope["path"].startswith(_WHOLE_GAMES) else LARGEST_MESSAGE
            body = await _read(receive, self._clock, most)
            check_depth(body.decode(errors="replace"))
        except RefusalError as refusal:
            return await refused(HTTPConnection(scope), refusal)(scope, receive, send)
        unread: list[Received] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Received:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send)


async def _read(receive: Receive, clock: Clock, most: int) -> bytes:
    body: bytes = b""
    try:
        async with clock.timeout(_BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += bytes(message.get("body", b""))
                if len(body) > most:
                    raise RefusalError(
                        "too_large", Message("A request may hold at most {most} bytes.", most=most)
                    )
                if not message.get("more_body"):
                    return body
    except TimeoutError:
        pass
    raise RefusalError("malformed", Message("The request did not arrive whole."))
