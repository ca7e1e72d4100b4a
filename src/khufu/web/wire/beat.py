"""A busy server reads its sockets in beats, and sleeps in between.

A core that wakes for one message runs it with cold caches, at several times the cost. Read together, the
messages of a beat are also stored in one transaction.
"""

import asyncio
import select
from collections.abc import Callable
from functools import lru_cache

_BUSY_BEAT = 0.015
"""Seconds. A longer beat costs less CPU a command, and adds up to its length to the wait for an answer."""


class Beat:
    """Watches sockets in the loop's place. Only a beat that several sockets shared delays the next."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._poll = select.epoll()
        self._readers: dict[int, Callable[[], None]] = {}
        self._busy = False
        loop.add_reader(self._poll.fileno(), self._read_all)

    def join(self, descriptor: int, read: Callable[[], None]) -> None:
        self._poll.register(descriptor, select.EPOLLIN)
        self._readers[descriptor] = read

    def leave(self, descriptor: int) -> None:
        del self._readers[descriptor]
        self._poll.unregister(descriptor)

    def _read_all(self) -> None:
        ready = self._poll.poll(0)
        for descriptor, _ in ready:
            # One callback each, so that one socket's fault cannot stop the others.
            self._loop.call_soon(self._readers[descriptor])
        was_busy, self._busy = self._busy, len(ready) > 1
        if self._busy:
            self._loop.call_later(_BUSY_BEAT, self._read_all)
            if not was_busy:
                self._loop.remove_reader(self._poll.fileno())
        elif was_busy:
            self._loop.add_reader(self._poll.fileno(), self._read_all)


@lru_cache(maxsize=1)
def beat_of(loop: asyncio.AbstractEventLoop) -> Beat | None:
    """None outside Linux, where the loop reads each message as it comes."""
    return Beat(loop) if hasattr(select, "epoll") else None
