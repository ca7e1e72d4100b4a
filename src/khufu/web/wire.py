"""A socket below ASGI. A busy server reads its sockets in beats, and writes to each once a beat.

A core that wakes for one message runs it with cold caches, at several times the cost. Read together, the
messages of a beat are also decided together, and stored in one transaction.
"""

import asyncio
import time
from collections.abc import Callable
from typing import Any, cast

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from khufu.web import metrics
from khufu.web.limits import LARGEST_BACKLOG

_BUSY_BEAT = 0.010
"""Seconds. A longer beat costs less CPU a command, and adds up to its length to the wait for an answer."""
_MOST_UNREAD = 64 * 1024
_LAST_WORDS_SECONDS = 5


class _Beat:
    """A quiet server does not wait: only a beat that several sockets shared delays the next."""

    def __init__(self) -> None:
        self._readers: list[Callable[[], None]] = []
        self._next_at = 0.0

    def join(self, read: Callable[[], None]) -> None:
        if not self._readers:
            asyncio.get_running_loop().call_later(self._next_at - time.perf_counter(), self._read_all)
        self._readers.append(read)

    def _read_all(self) -> None:
        readers, self._readers = self._readers, []
        self._next_at = time.perf_counter() + _BUSY_BEAT * (len(readers) > 1)
        for read in readers:
            # One callback each, so that one socket's fault cannot stop the others.
            asyncio.get_running_loop().call_soon(read)


class _ThriftyTransport:
    """Saves system calls: writes in a row become one, and reading pauses only if more does arrive.

    Writing never waits, so a client that stops reading is dropped.
    """

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._call_soon = asyncio.get_running_loop().call_soon
        self._unsent: list[bytes] = []
        self._wants_a_pause = self._paused = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._unsent:
            self._call_soon(self._flush)
        self._unsent.append(data)

    def close(self) -> None:
        self._flush()
        if self._transport.get_write_buffer_size():
            # Closing waits for a client that may never read, and by now no limit counts its socket.
            asyncio.get_running_loop().call_later(_LAST_WORDS_SECONDS, self._transport.abort)
        self._transport.close()

    def pause_reading(self) -> None:
        self._wants_a_pause = True

    def pause_if_wanted(self) -> None:
        if self._wants_a_pause and not self._transport.is_closing():
            self._paused = True
            self._transport.pause_reading()

    def resume_reading(self) -> None:
        if self._paused:
            self._transport.resume_reading()
        self._wants_a_pause = self._paused = False

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        if not unsent or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > LARGEST_BACKLOG:
            metrics.DROPPED.inc()
            self._transport.abort()
        else:
            self._transport.write(b"".join(unsent))


class Wire(WebSocketsSansIOProtocol):
    """uvicorn's protocol, which offers itself to the route for sending without a task or a wait."""

    _beat = _Beat()
    _unread = b""

    @staticmethod
    def of(socket: WebSocket) -> "Wire":
        return cast(Wire, socket.state.wire)

    def send_text(self, text: bytes) -> None:
        if self.conn.state is State.OPEN:
            self.conn.send_text(text)
            self._thrifty.write(b"".join(self.conn.data_to_send()))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.app_state = {**self.app_state, "wire": self}
        self._thrifty = _ThriftyTransport(cast(asyncio.Transport, transport))
        super().connection_made(cast(asyncio.Transport, self._thrifty))

    def data_received(self, data: bytes) -> None:
        if not self._unread:
            self._beat.join(self._read)
        self._unread += data
        if len(self._unread) > _MOST_UNREAD:
            self._read()
        self._thrifty.pause_if_wanted()

    def connection_lost(self, exc: Exception | None) -> None:
        # A page that is closing sends its last command and hangs up at once.
        self._read()
        super().connection_lost(exc)

    def _read(self) -> None:
        unread, self._unread = self._unread, b""
        if unread:
            super().data_received(unread)
