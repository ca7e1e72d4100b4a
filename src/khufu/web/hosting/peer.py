"""One connected socket."""

import asyncio
from collections import deque
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from khufu.tables.commands import RefusalError
from khufu.web import clock, metrics

_OUTBOX_SIZE = 2048


def encode(message: dict[str, Any]) -> str:
    return orjson.dumps(message).decode()


def closing_words(refusal: RefusalError) -> str:
    return encode({"type": "closed", "code": refusal.code, "reason": refusal.reason})


class Peer:
    """Sending never waits: messages queue in a bounded outbox, and a client that stops reading is dropped."""

    def __init__(self, socket: WebSocket, player_id: str, session: str, *, signed_in: bool) -> None:
        self.player_id = player_id
        self.session = session
        self.signed_in = signed_in
        self.member: str | None = None
        self.closed = False
        self.heard_at = clock.now()
        self._tasks: list[asyncio.Task[None]] = []
        self._socket = socket
        self._outbox: deque[str] = deque()
        self._has_mail = asyncio.Event()

    def send(self, text: str) -> None:
        if self.closed:
            return
        if len(self._outbox) >= _OUTBOX_SIZE:
            metrics.DROPPED.inc()
            self.drop()
            return
        self._outbox.append(text)
        self._has_mail.set()

    def close(self, refusal: RefusalError | None = None) -> None:
        """Send what is queued and hang up. With a refusal, the client knows not to reconnect."""
        if refusal:
            self.send(closing_words(refusal))
        self.closed = True
        self._has_mail.set()

    def drop(self) -> None:
        """Hang up on a client that does not read or has gone silent."""
        self.closed = True
        self._outbox.clear()
        for task in self._tasks:
            task.cancel()

    async def serve(self, listening: Coroutine[Any, Any, None]) -> None:
        """Listen and deliver until either end hangs up."""
        self._tasks = [asyncio.create_task(listening), asyncio.create_task(self.deliver())]
        try:
            done, _ = await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self.drop()
        for task in done:
            if not task.cancelled():
                task.result()

    async def deliver(self) -> None:
        """Runs until the socket is closed, from either end."""
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._outbox or not self.closed:
                if self._outbox:
                    await self._socket.send_text(self._outbox.popleft())
                else:
                    self._has_mail.clear()
                    await self._has_mail.wait()
            await self._socket.close()
