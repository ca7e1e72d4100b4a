"""Reads one socket's messages, holds them to their limits, and hands them to the table."""

from functools import partial

from starlette.websockets import WebSocket

from khufu import clock
from khufu.live import incoming, metrics, refusals
from khufu.live.connection import Peer, encode
from khufu.live.requests import Request
from khufu.live.table import LiveTable
from khufu.services import dealing, limits
from khufu.store.errors import StorageError
from khufu.tables import commands
from khufu.tables.commands import Action, BoardAction, RefusalError
from khufu.web.context import Services
from khufu.web.identity import Viewer
from khufu.web.wire import Wire

_UNANSWERED = 256
"""Past this many commands without an answer, a socket is not read until they all have one."""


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
        self._unanswered = 0
        self._allowance = limits.Allowance()
        # What the first command would bring into being.
        self._owed = [limits.NEW_GUESTS] * viewer.is_new + [limits.NEW_GAMES] * (not live.table.seq)

    async def listen(self) -> None:
        while (text := await self._receive()) is not None:
            allowed = self._count_message()
            if self._peer.closed:
                break
            message = incoming.read(text)
            if isinstance(message, incoming.Ping):
                self._peer.send(encode({"type": "pong", "now": clock.now()}))
            elif isinstance(message, incoming.Select):
                if allowed:
                    self._live.select(self._peer.member, message.place)
            else:
                if self._unanswered >= _UNANSWERED:
                    await self._live.settled()
                self._submit(message.id, await self._action(message) if allowed else _too_fast())

    async def _receive(self) -> str | None:
        """The next message that `_take_board_command` did not take, or None once the client has gone."""
        wire = Wire.of(self._socket)
        wire.shortcut = self._take_board_command
        try:
            frame = await self._socket.receive()
        finally:
            wire.shortcut = None
        if frame["type"] != "websocket.receive":
            return None
        return frame.get("text") or (frame.get("bytes") or b"").decode(errors="replace")

    def _take_board_command(self, text: str) -> bool:
        """Nearly every message is one, and has nothing to wait for."""
        if self._owed or self._unanswered >= _UNANSWERED or self._peer.closed:
            return False
        message = incoming.read(text)
        if not (isinstance(message, incoming.Asked) and isinstance(message.action, BoardAction)):
            return False
        self._submit(message.id, message.action if self._count_message() else _too_fast())
        return True

    def _count_message(self) -> bool:
        """Whether it is within the socket's allowance."""
        now = self._peer.heard_at = clock.now()
        allowed = self._allowance.take(now)
        if not allowed and self._allowance.abused:
            self._peer.close(_too_fast())
        return allowed

    def _submit(self, command_id: str | None, action: Action | RefusalError) -> None:
        self._unanswered += 1
        answer = partial(self._answer, command_id)
        self._live.submit(Request(command_id or "", action, answer, self._peer.player_id))

    async def _action(self, message: incoming.Start | incoming.Asked) -> Action | RefusalError:
        spend = self._services.limits.spend
        try:
            while self._owed:
                await spend(self._owed[-1], self._services.limits.address_of(self._socket))
                self._owed.pop()
            if isinstance(message, incoming.Start):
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
        self._unanswered -= 1
        if refusal is None:
            self._peer.send(encode({"type": "ack", "id": command_id}))
            return
        metrics.REFUSALS.labels(refusal.code).inc()
        self._peer.send(
            encode({"type": "refused", "id": command_id, "code": refusal.code, "reason": refusal.reason})
        )
        if not self._peer.closed:
            self._live.audience.send_view(self._peer)
