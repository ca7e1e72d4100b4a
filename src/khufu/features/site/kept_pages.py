"""The pages that a service worker keeps. Every newcomer asks for the same ones, so they are made once."""

import asyncio
import time

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Sent

from khufu.engine import GAMES
from khufu.server.http.language import language_of, language_of_browser

KEPT_PAGES = ("/", "/offline", "/rules", *(f"/rules/{game}" for game in GAMES))

_SECONDS_KEPT = 60
"""The play screen holds the server's time."""
_MOST_KEPT = 500


class SharedPages:
    """Answers a service worker, which sends no cookie, with what the last one in its language was given."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._compressing = GZipMiddleware(app)
        self._answers: dict[tuple[str, ...], list[Sent]] = {}
        self._emptied_at = time.monotonic()
        self._making = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        key = _key_of(scope)
        if key is None:
            await self._app(scope, receive, send)
            return
        if time.monotonic() > self._emptied_at + _SECONDS_KEPT or len(self._answers) >= _MOST_KEPT:
            self._answers, self._emptied_at = {}, time.monotonic()
        for message in self._answers.get(key) or await self._make(key, scope, receive):
            # A copy, since the visitor's own cookie is added on the way out.
            await send({**message, "headers": list(message.get("headers", ()))})

    async def _make(self, key: tuple[str, ...], scope: Scope, receive: Receive) -> list[Sent]:
        async with self._making:
            if key in self._answers:
                return self._answers[key]
            answer: list[Sent] = []

            async def note(message: Sent) -> None:
                answer.append(message)

            await self._compressing(scope, receive, note)
            if answer[0]["status"] == 200:
                self._answers[key] = answer
            return answer


def _key_of(scope: Scope) -> tuple[str, ...] | None:
    """All that the answer depends on. None if it is not one to share."""
    if scope.get("method") != "GET" or scope["path"] not in KEPT_PAGES:
        return None
    asked = HTTPConnection(scope)
    takes_gzip = "gzip" in asked.headers.get("accept-encoding", "")
    if "anonymous" not in asked.query_params or asked.cookies or not takes_gzip:
        return None
    return str(asked.url), language_of(asked).code, language_of_browser(asked).code
