"""One connected socket, as a table knows it: whose it is, and what is waiting to be sent to it."""

import asyncio
from collections.abc import AsyncIterator, Mapping

import orjson

from khufu.common import metrics
from khufu.common.limits import LARGEST_BACKLOG
from khufu.common.refusals import RefusalError
from khufu.engine.messages import Language
from khufu.live.outgoing import ClosedMessage

FINISHED, TRY_AGAIN = 1000, 1013
"""WebSocket statuses. After the second, a client reconnects and sends again whatever has no answer."""


def closed_message(refusal: RefusalError) -> ClosedMessage:
    return {"type": "closed", "code": refusal.code, "reason": refusal.reason}


def encode(message: Mapping[str, object], language: Language) -> str:
    return orjson.dumps(message, default=language.say).decode()


class Connection:
    """Sending never waits, so a slow client holds up nobody. One that falls far behind is dropped."""

    def __init__(
        self, player_id: str, session: str, signed_in: bool, language: Language, heard_at: float
    ) -> None:
        self.player_id = player_id
        self.session = session
        self.signed_in = signed_in
        self.language = language
        self.heard_at = heard_at
        self.member: str | None = None
        self.on_projector = False
        self.closed = False
        self.status = FINISHED
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._backlog = 0

    def send(self, message: Mapping[str, object]) -> None:
        if self.closed:
            return
        text = encode(message, self.language)
        self._outbox.put_nowait(text)
        self._backlog += len(text)
        if self._backlog > LARGEST_BACKLOG:
            metrics.DROPPED.inc()
            while not self._outbox.empty():
                self._outbox.get_nowait()
            self.close(TRY_AGAIN)

    def turn_away(self, refusal: RefusalError) -> None:
        """Close, and tell the client why reconnecting will not help."""
        self.send(closed_message(refusal))
        self.close()

    def close(self, status: int = FINISHED) -> None:
        """What is in the outbox goes first."""
        if not self.closed:
            self.closed, self.status = True, status
            self._outbox.put_nowait(None)

    async def texts(self) -> AsyncIterator[str]:
        """All that is sent, until it is closed."""
        while (text := await self._outbox.get()) is not None:
            self._backlog -= len(text)
            yield text
