"""The messages of one socket."""

import asyncio
from collections.abc import Callable
from typing import cast

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from khufu.web.limits import LARGEST_MESSAGE
from khufu.web.wire.frames import read_frame, text_frame
from khufu.web.wire.transport import ThriftyTransport


class Wire(WebSocketsSansIOProtocol):
    """uvicorn's protocol, which offers itself to the route for sending and receiving without a task."""

    shortcut: Callable[[str], bool] | None = None
    """Is offered each text that has no other ahead of it. What it declines reaches the route as usual."""
    _between_frames = True

    @staticmethod
    def of(socket: WebSocket) -> "Wire":
        return cast(Wire, socket.state.wire)

    def send_text(self, text: bytes) -> None:
        if self.conn.state is State.OPEN:
            self._thrifty.write(text_frame(text))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.app_state = {**self.app_state, "wire": self}
        self._thrifty = ThriftyTransport(cast(asyncio.Transport, transport), self.data_received)
        super().connection_made(cast(asyncio.Transport, self._thrifty))
        self._thrifty.resume_reading()

    def data_received(self, data: bytes) -> None:
        start = 0
        while start < len(data) and self._between_frames and self.conn.state is State.OPEN:
            frame = None if self.conn.parser_exc else read_frame(data, start, LARGEST_MESSAGE)
            if frame is None:
                break
            end, text = frame
            if not (
                text and self.shortcut and not self.frames and self.queue.empty() and self.shortcut(text)
            ):
                super().data_received(data[start:end])
            start = end
        if start < len(data):
            # Unless this is the handshake, only the library will know where the next frame begins.
            self._between_frames = not self.handshake_initiated
            super().data_received(data[start:])

    def connection_lost(self, exc: Exception | None) -> None:
        self._thrifty.read_last_words()
        super().connection_lost(exc)
