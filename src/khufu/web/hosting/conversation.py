"""Reads one socket's messages, holds them to their limits, and hands them to the table."""

import asyncio
from functools import partial

from starlette.websockets import WebSocket

from khufu.store.errors import StorageError
from khufu.tables import commands
from khufu.tables.commands import Action, RefusalError
from khufu.web import clock, dealing, limits, metrics, refusals
from khufu.web.hosting import messages
from khufu.web.hosting.live_table import LiveTable
from khufu.web.hosting.peer import Peer, encode
from khufu.web.hosting.requests import Request
from khufu.web.identity import Viewer
from khufu.web.services import Services

_UNANSWERED = 256
"""Past this many commands without an answer, a socket is not read until there is room again."""


def _too_fast() -> RefusalError:
    return RefusalError("too_many", f"Slow down: at most {limits.COMMANDS_A_SECOND} commands a second.")


class Conversation:
    def __init__(
        self, socket: WebSocket, viewer: Viewer, peer: Peer, live: LiveTable, services: Services
    ) -> None:
        self._socket = socket
        self._peer = peer
        self._live = live
        self._services = services
        self._room = asyncio.Semaphore(_UNANSWERED)
        self._allowance = limits.Allowance()
        # What the first command would bring into being.
        self._owed = [limits.NEW_GUESTS] * viewer.is_new + [limits.NEW_GAMES] * (not live.table.seq)

    async def listen(self) -> None:
        peer = self._peer
        while (frame := await self._socket.receive())["type"] == "websocket.receive":
            now = peer.heard_at = clock.now()
            allowed = self._allowance.take(now)
            if self._allowance.abused:
                peer.close(_too_fast())
                break
            message = messages.read(frame.get("text") or (frame.get("bytes") or b"").decode(errors="replace"))
            if isinstance(message, messages.Ping):
                peer.send(encode({"type": "pong", "now": now}))
            elif isinstance(message, messages.Select):
                if allowed:
                    self._live.select(peer.member, message.place)
            else:
                await self._room.acquire()
                action = await self._action(message) if allowed else _too_fast()
                self._live.submit(
                    Request(message.id or "", action, partial(self._answer, message.id), peer.player_id)
                )

    async def _action(self, message: messages.Start | messages.Asked) -> Action | RefusalError:
        spend = self._services.limits.spend
        try:
            while self._owed:
                await spend(self._owed[-1], self._services.limits.address_of(self._socket))
                self._owed.pop()
            if isinstance(message, messages.Start):
                return await self._start(message.round)
            if isinstance(message.action, commands.Say | commands.Join):
                await spend(limits.CHAT, self._peer.player_id)
        except RefusalError as refusal:
            return refusal
        except StorageError as error:
            return refusals.unavailable(error)
        return message.action

    async def _start(self, number: int) -> Action:
        # The deal must suit the settings that earlier commands leave, and is not worth finding for a refusal.
        await self._live.settled()
        table = self._live.table
        will_start = self._peer.member == table.host and not table.in_play and number == table.next_round
        choice = table.settings.deals if will_start else "any"
        return commands.Start(number, await dealing.secret_deal(self._services, table.settings.rules, choice))

    def _answer(self, command_id: str | None, refusal: RefusalError | None) -> None:
        self._room.release()
        if refusal is None:
            self._peer.send(encode({"type": "ack", "id": command_id}))
            return
        metrics.REFUSALS.labels(refusal.code).inc()
        self._peer.send(
            encode({"type": "refused", "id": command_id, "code": refusal.code, "reason": refusal.reason})
        )
        if not self._peer.closed:
            self._live.audience.send_view(self._peer)
