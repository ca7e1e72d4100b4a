"""Reads one socket's messages, holds them to their limits, and hands them to the table."""

from contextlib import suppress
from functools import partial

from khufu.common import limits, metrics, refusals
from khufu.common.refusals import RefusalError, StorageError
from khufu.engine import Message
from khufu.live import incoming
from khufu.live.connection import TRY_AGAIN, Connection
from khufu.live.outgoing import RefusedMessage
from khufu.live.requests import Request
from khufu.live.table import LiveTable
from khufu.server import rate_limits
from khufu.server.identity import Viewer
from khufu.server.penalties import checks
from khufu.server.services import Services, counting_new_guest, is_stored
from khufu.tables import commands
from khufu.tables.commands import Action

_UNANSWERED = 256
"""Past this many commands without an answer, a socket is not read until they all have one."""


def _too_fast() -> RefusalError:
    reason = Message("Slow down: at most {most} commands a second.", most=limits.COMMANDS_A_SECOND)
    return RefusalError("too_many", reason)


class SocketHandler:
    def __init__(self, services: Services, viewer: Viewer, connection: Connection, live: LiveTable) -> None:
        self._services = services
        self._viewer = viewer
        self._connection = connection
        self._live = live
        self._unanswered = 0
        self._allowance = rate_limits.Allowance()
        self._handler = services.features.handlers[live.kind.name]

    async def hear(self, text: str) -> None:
        now = self._connection.heard_at = self._services.clock.monotonic()
        allowed = self._allowance.take(now)
        if self._allowance.abused:
            return self._connection.turn_away(_too_fast())
        message = self._services.features.reader.read(text)
        if isinstance(message, incoming.Ping):
            self._connection.send({"type": "pong", "now": self._services.clock.now()})
        elif isinstance(message, incoming.Select):
            if allowed:
                self._live.select(self._connection.member, message.place)
        elif not allowed:
            await self._submit(message.id, _too_fast())
        else:
            try:
                await self._command(message)
            except (RefusalError, StorageError) as error:
                await self._submit(message.id, refusals.for_failure(error))
        return None

    async def _command(self, message: incoming.Start | incoming.Asked) -> None:
        """Raises only if nothing was submitted."""
        action = await self._action(message)
        if not self._viewer.is_new:
            return await self._submit(message.id, action)
        async with counting_new_guest(self._services, self._viewer):
            await self._submit(message.id, action)
            await self._answered()
        with suppress(StorageError):
            self._viewer = self._viewer._replace(is_new=not await is_stored(self._services, self._viewer))
        return None

    async def _action(self, message: incoming.Start | incoming.Asked) -> Action | RefusalError:
        if isinstance(message, incoming.Start):
            return await self._start(message.round)
        action, player_id = message.action, self._viewer.player_id
        if isinstance(action, commands.Say | commands.Join):
            await self._services.limits.spend(limits.CHAT, player_id)
        if isinstance(action, checks.Speech):
            action = await checks.allowed_speech(self._services, player_id, self._live, action)
        if isinstance(action, commands.Say):
            await self._handler.spend_chat(self._services, self._live, player_id)
        return action

    async def _start(self, number: int) -> Action:
        # The deal must suit the settings that earlier commands leave, and is not worth finding for a refusal.
        await self._answered()
        table = self._live.table
        will_start = (
            self._connection.member == table.host and not table.in_play and number == table.next_round
        )
        choice = table.settings.deals if will_start else "any"
        deal = await self._handler.deal(self._services, table.settings.rules, choice)
        return commands.Start(number, deal, self._live.audience.away - {self._connection.member})

    async def _submit(self, command_id: str | None, action: Action | RefusalError) -> None:
        self._unanswered += 1
        answer = partial(self._answer, command_id)
        self._live.submit(Request(command_id or "", action, answer, self._viewer.player_id))
        if self._unanswered >= _UNANSWERED:
            await self._answered()

    async def _answered(self) -> None:
        if self._unanswered:
            await self._live.settled()

    def _answer(self, command_id: str | None, refusal: RefusalError | None) -> None:
        self._unanswered -= 1
        if refusal is None:
            return self._connection.send({"type": "ack", "id": command_id or ""})
        metrics.REFUSALS.labels(refusal.code).inc()
        if refusal.code == "unconfirmed":
            # Neither answer would be true. The client sends it again, and by then the log tells.
            return self._connection.close(TRY_AGAIN)
        refused = RefusedMessage(type="refused", id=command_id, code=refusal.code, reason=refusal.reason)
        if refusal.retry_in:
            refused["retry_in"] = refusal.retry_in
        self._connection.send(refused)
        return self._live.audience.send_view(self._connection)
