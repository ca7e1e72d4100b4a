"""The audience of an event. A move goes to its own player alone, and places go out at most once a second."""

import asyncio
from collections.abc import Iterable, Sequence

from khufu.clock import Clock
from khufu.engine.messages import Language
from khufu.live.audience import Audience
from khufu.live.connection import Connection
from khufu.live.outgoing import PlacesMessage, ViewMessage
from khufu.live.places import Places
from khufu.live.presence import Presence
from khufu.live.roster import FORMER, Roster
from khufu.store.logs import CHAT_HISTORY
from khufu.tables import events
from khufu.tables.chat import Line
from khufu.tables.crowd_views import event_view
from khufu.tables.model import Table
from khufu.tables.refusal import RefusalError
from khufu.tables.views import board_view

_CONCERN_EVERYONE = (
    events.Snapshot,
    events.PlayBegan,
    events.RoundEnded,
    events.HostPassed,
    events.SettingsChanged,
    events.LockChanged,
    events.ChatSwitched,
    events.DealScheduled,
)
_PLACES_SECONDS = 1.0
_TOLD_AT_ONCE = 25
"""Telling hundreds their places in one go would hold up the moves that come meanwhile."""
_PAUSE_SECONDS = 0.02


class Crowd(Audience):
    def __init__(self, code: str, table: Table, roster: Roster, presence: Presence, clock: Clock) -> None:
        super().__init__(code, table, roster, presence, clock)
        self._known_names: dict[Language, dict[str, str]] = {}
        self._told_self: dict[Connection, object] = {}
        self._told_places: dict[Connection, PlacesMessage] = {}
        self._places: Places | None = None
        self._has_news = asyncio.Event()
        self._telling = asyncio.create_task(self._tell_places())

    def view_for(self, member: str | None, language: Language, *, on_projector: bool) -> ViewMessage:
        view = event_view(self.table, member, self._names(language), on_projector=on_projector)
        return {"type": "view", "code": self._code, "now": self._clock.now(), **view}

    def admit(self, connection: Connection) -> None:
        super().admit(connection)
        self._send_places(connection)

    def dismiss(self, connection: Connection) -> None:
        super().dismiss(connection)
        self._told_self.pop(connection, None)
        self._told_places.pop(connection, None)

    def show(
        self,
        table: Table,
        happened: Iterable[events.Event],
        lines: Sequence[Line],
        *,
        roster_changed: bool = False,
    ) -> None:
        happened, before, self.table = list(happened), self.table, table
        people_changed = roster_changed or any(
            isinstance(e, events.Placed | events.Renamed) for e in happened
        )
        if people_changed:
            self._known_names.clear()
        if any(isinstance(event, _CONCERN_EVERYONE) for event in happened):
            self._places = None
            if before.in_play and not table.in_play:
                # Or a page would name a winner from places that are a second old.
                for connection in self.connections:
                    self._send_places(connection)
            self._show_views(to_all=True)
        else:
            if people_changed:
                self._show_views(to_all=False)
            for member in {e.member for e in happened if isinstance(e, events.Moved | events.BoardEnded)}:
                self._show_board(member)
        if lines:
            self.chat = [*self.chat, *lines][-CHAT_HISTORY:]
        if before.chat_off != table.chat_off or lines:
            afresh = before.chat_off != table.chat_off
            for connection in self.connections:
                self._send_chat(connection, self.chat if afresh else lines, history=afresh)
        if not table.chat_off and any(isinstance(event, events.Renamed) for event in happened):
            self.resend_chat()
        if happened or roster_changed:
            self._has_news.set()

    def send_view(self, connection: Connection) -> None:
        self._told_self[connection] = self._self_of(connection)
        member, language = connection.member, connection.language
        connection.send(self.view_for(member, language, on_projector=connection.is_projector))

    def announce_presence(self, newcomer: Connection | None = None) -> None:
        """Only the host learns who is here, with the places."""
        self._has_news.set()

    def close(self) -> None:
        self._telling.cancel()

    def _names(self, language: Language) -> dict[str, str]:
        if language not in self._known_names:
            self._known_names[language] = super()._names(language)
        return self._known_names[language]

    def _self_of(self, connection: Connection) -> object:
        """What a view says of its viewer."""
        member = connection.member or ""
        return self.table.members.get(member), self._names(connection.language).get(member)

    def _show_views(self, *, to_all: bool) -> None:
        for connection in self.connections:
            was_member = connection.member is not None
            try:
                self._identify(connection)
            except RefusalError as refusal:
                connection.turn_away(refusal)
                continue
            if to_all or self._self_of(connection) != self._told_self[connection]:
                self.send_view(connection)
            if not was_member:
                self._send_chat(connection, self.chat, history=True)

    def _show_board(self, member: str) -> None:
        round_ = self.table.round
        viewers = [each for each in self.connections if each.member == member and not each.is_projector]
        if round_ and viewers:
            self._broadcast({"type": "board", "board": board_view(round_, round_.boards[member])}, viewers)

    def _send_chat(self, connection: Connection, lines: Sequence[Line], *, history: bool) -> None:
        if self.table.has(connection.member) and not connection.is_projector:
            super()._send_chat(connection, () if self.table.chat_off else lines, history=history)

    async def _tell_places(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            began, self._places, connections = self._clock.monotonic(), None, self.connections.copy()
            self.presence.set_local({each.member for each in connections if each.member and not each.closed})
            for number, connection in enumerate(connections, 1):
                if connection in self._told_self:
                    self._send_places(connection)
                if number % _TOLD_AT_ONCE == 0:
                    await self._clock.sleep(_PAUSE_SECONDS)
            await self._clock.sleep(began + _PLACES_SECONDS - self._clock.monotonic())

    def _send_places(self, connection: Connection) -> None:
        self._places = self._places or Places(self.table, self.away)
        names, member = self._names(connection.language), connection.member
        if member and member == self.table.host and not connection.is_projector:
            message = self._places.for_host(names)
            # Someone who has deleted their data cannot come back.
            message["removed"] = [r for r in message["removed"] if self.roster.people[r["member"]].player_id]
        else:
            on_show = connection.is_projector
            message = self._places.for_projector(names) if on_show else self._places.for_player(member, names)
            for row in (*message["leaders"], *message["near"]):
                if not self.table.has(row["member"]):
                    # Their place is final, but a name may be why they were removed or banned.
                    row["name"] = connection.language.say(FORMER)
        if message != self._told_places.get(connection):
            self._told_places[connection] = message
            connection.send(message)
