"""Closes connections that uvicorn would keep for ever: those that never speak, and those that never read."""

import asyncio
from functools import partial
from typing import Any, cast

from uvicorn.protocols.http.auto import AutoHTTPProtocol

from khufu.common import metrics, timeouts
from khufu.common.clock import Clock
from khufu.common.limits import LARGEST_BACKLOG


class Watchdog:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._connected_at: dict[asyncio.Transport, float] = {}

    @property
    def protocol(self) -> type[asyncio.Protocol]:
        """For uvicorn's `http` option."""
        return cast(type[asyncio.Protocol], partial(_NotYetSpoken, self))

    def watch(self, transport: asyncio.Transport) -> None:
        self._connected_at[transport] = self._clock.monotonic()

    async def sweep(self) -> None:
        overdue = self._clock.monotonic() - timeouts.FIRST_BYTE
        for transport, connected_at in list(self._connected_at.items()):
            if transport.get_write_buffer_size() > LARGEST_BACKLOG:
                # Our own messages wait in an outbox. This is the answers to its pings.
                metrics.DROPPED.inc()
                transport.abort()
            elif connected_at < overdue and isinstance(transport.get_protocol(), _NotYetSpoken):
                transport.abort()
            if transport.is_closing():
                del self._connected_at[transport]


class _NotYetSpoken(asyncio.Protocol):
    """Hands a connection to uvicorn at its first byte."""

    def __init__(self, watchdog: Watchdog, **options: Any) -> None:
        self._watchdog = watchdog
        self._options = options

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._watchdog.watch(self._transport)

    def data_received(self, data: bytes) -> None:
        protocol = AutoHTTPProtocol(**self._options)
        self._transport.set_protocol(protocol)
        protocol.connection_made(self._transport)
        protocol.data_received(data)
