"""Keeps a rush of arrivals from holding up those who are playing.

Otherwise one turn of the event loop would serve all who have just arrived, and a move needs several turns.
"""

import asyncio

from starlette.types import ASGIApp, Receive, Scope, Send


class Turnstile:
    """Lets one caller through for each turn of the event loop."""

    def __init__(self) -> None:
        self._passing = asyncio.Lock()

    async def pass_through(self) -> None:
        async with self._passing:
            await asyncio.sleep(0)


class OneAtATime:
    """Starts each request and socket through the turnstile."""

    def __init__(self, app: ASGIApp, turnstile: Turnstile) -> None:
        self._app = app
        self._turnstile = turnstile

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._turnstile.pass_through()
        await self._app(scope, receive, send)
