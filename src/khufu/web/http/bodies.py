"""Refuses a body or a message that is too large or too deep before anything parses it."""

import asyncio
import re

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from khufu.services.limits import DEEPEST_JSON, LARGEST_MESSAGE
from khufu.tables.commands import RefusalError

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.?)*+"?|[\[\]{}]', re.DOTALL)
_BODY_SECONDS = 20


def check_depth(text: str) -> None:
    if text.count("{") + text.count("[") <= DEEPEST_JSON:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > DEEPEST_JSON:
            raise RefusalError("malformed", f"JSON may be nested at most {DEEPEST_JSON} deep.")


class BodyLimits:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        try:
            body = await _read(receive)
            check_depth(body.decode(errors="replace"))
        except RefusalError as refusal:
            answer = {"code": refusal.code, "reason": refusal.reason}
            return await JSONResponse(answer, 413 if refusal.code == "too_large" else 400)(
                scope, receive, send
            )
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send)


async def _read(receive: Receive) -> bytes:
    body: bytes = b""
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += bytes(message.get("body", b""))
                if len(body) > LARGEST_MESSAGE:
                    raise RefusalError("too_large", f"A request may hold at most {LARGEST_MESSAGE:,} bytes.")
                if not message.get("more_body"):
                    return body
    except TimeoutError:
        pass
    raise RefusalError("malformed", "The request did not arrive whole.")
