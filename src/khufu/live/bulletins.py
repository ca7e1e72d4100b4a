"""Where hundreds play, how things stand goes out at most once a second, and only to those it is news to."""

import asyncio
from collections.abc import Callable

from khufu.common.clock import Clock
from khufu.live.connection import Connection
from khufu.tables.kinds.base import Bulletin
from khufu.tables.views import Onlooker

_EVERY_SECONDS = 1.0
_TOLD_AT_ONCE = 25
"""Telling hundreds in one go would hold up the moves that come meanwhile."""
_PAUSE_SECONDS = 0.02


class Bulletins:
    def __init__(
        self, clock: Clock, make: Callable[[], Bulletin], onlooker: Callable[[Connection], Onlooker]
    ) -> None:
        self._clock = clock
        self._make = make
        self._onlooker = onlooker
        self._latest: Bulletin | None = None
        self._told: dict[Connection, object] = {}
        self._has_news = asyncio.Event()
        self._telling = asyncio.create_task(self._keep_telling())

    def tell(self, connection: Connection) -> None:
        """Now, and from now on."""
        self._latest = self._latest or self._make()
        message = self._latest.message_for(self._onlooker(connection))
        if message != self._told.get(connection):
            self._told[connection] = message
            connection.send(message)

    def forget(self, connection: Connection) -> None:
        self._told.pop(connection, None)

    def note_news(self, *, urgent: bool = False) -> None:
        """After urgent news, not even a newcomer is sent the last bulletin."""
        self._has_news.set()
        if urgent:
            self._latest = None

    def close(self) -> None:
        self._telling.cancel()

    async def _keep_telling(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            began, self._latest = self._clock.monotonic(), self._make()
            for number, connection in enumerate(list(self._told), 1):
                if connection in self._told:
                    self.tell(connection)
                if number % _TOLD_AT_ONCE == 0:
                    await self._clock.sleep(_PAUSE_SECONDS)
            await self._clock.sleep(began + _EVERY_SECONDS - self._clock.monotonic())
