"""One connected socket."""

import asyncio
from collections.abc import Coroutine
from typing import Any

import orjson

from khufu import clock
from khufu.tables.commands import RefusalError
from khufu.web.wire import Wire

encode = orjson.dumps


def closing_words(refusal: RefusalError) -> bytes:
    return encode({"type": "closed", "code": refusal.code, "reason": refusal.reason})


class Peer:
    def __init__(self, wire: Wire, player_id: str, session: str, *, signed_in: bool) -> None:
        self.player_id = player_id
        self.session = session
        self.signed_in = signed_in
        self.member: str | None = None
        self.closed = False
        self.heard_at = clock.now()
        self._wire = wire
        self._listening: asyncio.Task[None] | None = None

    def send(self, text: bytes) -> None:
        if not self.closed:
            self._wire.send_text(text)

    def close(self, refusal: RefusalError | None = None) -> None:
        """Hang up after what has been sent. With a refusal, the client knows not to reconnect."""
        if refusal:
            self.send(closing_words(refusal))
        self.closed = True
        if self._listening:
            self._listening.cancel()

    def drop(self) -> None:
        """Hang up at once on a client that has gone silent."""
        self._wire.transport.abort()
        self.close()

    async def serve(self, listening: Coroutine[Any, Any, None]) -> None:
        """Listen until either end hangs up."""
        self._listening = asyncio.create_task(listening)
        try:
            if not self.closed:
                await asyncio.wait([self._listening])
        finally:
            self.close()
        if self._listening.done() and not self._listening.cancelled():
            self._listening.result()
