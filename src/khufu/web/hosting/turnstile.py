"""One at a time, in the order they came."""

import asyncio
from collections.abc import Callable


class Turnstile:
    """A lock that a callback can wait for as well as a task, because a task for every move costs too much."""

    __slots__ = ("_waiting", "taken")

    def __init__(self) -> None:
        self.taken = False
        self._waiting: list[Callable[[], None]] = []

    def enter(self, go_on: Callable[[], None]) -> None:
        """Call `go_on`, at once if nobody is inside. It must see to it that `leave` is called."""
        if self.taken:
            self._waiting.append(go_on)
        else:
            self.taken = True
            go_on()

    def leave(self) -> None:
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._waiting.pop(0))
        else:
            self.taken = False

    async def __aenter__(self) -> None:
        inside = asyncio.get_running_loop().create_future()
        self.enter(lambda: self.leave() if inside.cancelled() else inside.set_result(None))
        try:
            await inside
        except asyncio.CancelledError:
            if not inside.cancelled():
                self.leave()
            raise

    async def __aexit__(self, *_: object) -> None:
        self.leave()
