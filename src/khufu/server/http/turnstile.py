"""Keeps a rush of arrivals from holding up those who are playing."""

import asyncio

from starlette.types import ASGIApp, Receive, Scope, Send


class Turnstile:
    """Starts one request or socket for each turn of the event loop.

    Otherwise a turn would serve everyone who has just arrived, and a move needs several turns.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._passing = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._passing:
            await asyncio.sleep(0)
        await self._app(scope, receive, send)
