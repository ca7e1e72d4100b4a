"""The messages of one socket."""

import asyncio
from collections.abc import Callable
from typing import cast

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from khufu.services.limits import LARGEST_MESSAGE
from khufu.web.wire.frames import read_frame, text_frame
from khufu.web.wire.transport import ThriftyTransport


class Wire(WebSocketsSansIOProtocol):
    """uvicorn's protocol, which offers itself to the route for sending and receiving without a task."""

    shortcut: Callable[[str], bool] | None = None
    """Is offered each text that has no other ahead of it. What it declines reaches the route as usual."""
    _between_frames = True
    _frame_so_far = b""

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
        data, start, self._frame_so_far = self._frame_so_far + data, 0, b""
        while start < len(data):
            is_sound = self._between_frames and self.conn.state is State.OPEN and not self.conn.parser_exc
            frame = read_frame(data, start, LARGEST_MESSAGE) if is_sound else None
            if frame is None:
                # Unless this is the handshake, only the library will know where the next frame begins.
                self._between_frames = not self.handshake_initiated
                super().data_received(data[start:])
                return
            end, text = frame
            if end > len(data):
                self._frame_so_far = data[start:]
            elif text is None or not self._take_shortcut(text):
                super().data_received(data[start:end])
            start = end

    def connection_lost(self, exc: Exception | None) -> None:
        self._thrifty.read_last_words()
        super().connection_lost(exc)

    def _take_shortcut(self, text: str) -> bool:
        if self.shortcut is None or self.frames or not self.queue.empty():
            return False
        return self.shortcut(text)
