"""The bytes of one socket."""

import asyncio
import os
from collections.abc import Callable
from typing import Any

from khufu.live import metrics
from khufu.services.limits import LARGEST_BACKLOG
from khufu.web.wire.beat import beat_of

_LARGEST_READ = 64 * 1024
_LAST_WORDS_SECONDS = 5


class ThriftyTransport:
    """Saves system calls: it reads on the beat, and writes in a row become one.

    Writing never waits, so a client that stops reading is dropped.
    """

    __slots__ = ("_beat", "_descriptor", "_loop", "_on_beat", "_receive", "_transport", "_unsent")

    def __init__(self, transport: asyncio.Transport, receive: Callable[[bytes], None]) -> None:
        self._transport = transport
        self._receive = receive
        self._loop = asyncio.get_running_loop()
        self._beat = beat_of(self._loop)
        self._descriptor: int = transport.get_extra_info("socket").fileno()
        self._on_beat = False
        self._unsent: list[bytes] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._unsent:
            self._loop.call_soon(self._flush)
        self._unsent.append(data)

    def close(self) -> None:
        self._leave_beat()
        self._flush()
        if self._transport.get_write_buffer_size():
            # Closing waits for a client that may never read, and by now no limit counts its socket.
            self._loop.call_later(_LAST_WORDS_SECONDS, self._transport.abort)
        self._transport.close()

    def pause_reading(self) -> None:
        self._leave_beat()
        if not self._transport.is_closing():
            self._transport.pause_reading()

    def resume_reading(self) -> None:
        if self._on_beat or self._transport.is_closing():
            return
        if self._beat:
            self._transport.pause_reading()
            self._beat.join(self._descriptor, self._read_on_beat)
            self._on_beat = True
        else:
            self._transport.resume_reading()

    def read_last_words(self) -> None:
        """A page that is closing sends its last command and hangs up at once."""
        self._leave_beat()
        if self._beat:
            self._read()

    def _leave_beat(self) -> None:
        if self._beat and self._on_beat:
            self._on_beat = False
            self._beat.leave(self._descriptor)

    def _read_on_beat(self) -> None:
        # The socket may have paused or closed since the beat found it ready.
        if self._on_beat:
            self._read()

    def _read(self) -> None:
        try:
            data = os.read(self._descriptor, _LARGEST_READ)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self._receive(data)
        else:
            self.close()

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        if not unsent or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > LARGEST_BACKLOG:
            metrics.DROPPED.inc()
            self._transport.abort()
        else:
            self._transport.write(b"".join(unsent))
