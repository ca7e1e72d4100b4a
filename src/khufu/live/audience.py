"""Everyone connected to one table, and what each of them is sent."""

from collections.abc import Iterable, Sequence

from khufu.clock import Clock
from khufu.engine.messages import Language, Message
from khufu.live.connection import Connection
from khufu.live.line_texts import TEXT_OF_KEY, with_key
from khufu.live.outgoing import Outgoing, PresenceMessage, ViewMessage
from khufu.live.presence import Presence
from khufu.live.roster import Roster
from khufu.store.logs import CHAT_HISTORY
from khufu.tables import events
from khufu.tables.chat import Line
from khufu.tables.model import SHARED_BOARD, Round, Table
from khufu.tables.phrases import PHRASES
from khufu.tables.refusal import RefusalError
from khufu.tables.seating import check_admission
from khufu.tables.view_types import ChatLineView
from khufu.tables.views import board_view, progress_view, table_view

_NEED_A_FULL_VIEW = (
    events.Snapshot,
    events.PlayBegan,
    events.RoundEnded,
    events.Placed,
    events.HostPassed,
    events.SettingsChanged,
    events.LockChanged,
    events.DealScheduled,
    events.RematchAsked,
)


def view_message(
    code: str, table: Table, member: str | None, roster: Roster, language: Language, now: int
) -> ViewMessage:
    view = table_view(table, member, roster.names(table, language), now)
    return {"type": "view", "code": code, "now": now, **view}


class Audience:
    """`table` is what they have been shown, which may be a draft."""

    def __init__(self, code: str, table: Table, roster: Roster, presence: Presence, clock: Clock) -> None:
        self.table = table
        self.roster = roster
        self.presence = presence
        self.chat: list[Line] = []
        self.connections: list[Connection] = []
        self._code = code
        self._clock = clock
        self._announced: set[str] = set()
        self._ever_here: set[str] = set()

    @property
    def here(self) -> set[str]:
        return set(filter(self.table.has, self.presence.here))

    @property
    def away(self) -> frozenset[str]:
        """The people who are known not to be connected."""
        if not self.presence.is_known:
            return frozenset()
        return self.table.people - self.here

    @property
    def gone(self) -> frozenset[str]:
        """Those away who have been here, unlike someone whose page is still loading."""
        return self.away & self._ever_here

    def admit(self, connection: Connection) -> None:
        self._identify(connection)
        self.connections.append(connection)
        self.send_view(connection)
        if not self.table.way.alone:
            self._send_chat(connection, self.chat, history=True)
            self.announce_presence(newcomer=connection)

    def dismiss(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self.announce_presence()

    def show(
        self,
        table: Table,
        happened: Iterable[events.Event],
        lines: Sequence[Line],
        *,
        roster_changed: bool = False,
    ) -> None:
        """Tell everyone of stored events, in as few bytes as will do."""
        before, after, self.table = self.table.round, table.round, table
        if roster_changed or any(isinstance(event, _NEED_A_FULL_VIEW) for event in happened):
            self._show_everything()
        elif before and after:
            if before.phase == after.phase:
                self._show_boards(before, after)
            else:
                self._show_everything()
        if lines:
            self.chat = [*self.chat, *lines][-CHAT_HISTORY:]
            for connection in self.connections:
                self._send_chat(connection, lines, history=False)

    def restate_chat(self, history: list[Line]) -> None:
        """As it is stored. If a line has been deleted or hidden, every page gets the chat afresh."""
        if history != self.chat:
            self.chat = history
            self.resend_chat()

    def resend_chat(self) -> None:
        for connection in self.connections:
            self._send_chat(connection, self.chat, history=True)

    def send_view(self, connection: Connection) -> None:
        member, language = connection.member, connection.language
        connection.send(
            view_message(self._code, self.table, member, self.roster, language, self._clock.now())
        )

    def share_selection(self, member: str | None, place: int | None) -> bool:
        """Only players of Together have a selection that others may see."""
        round_ = self.table.round
        if not (member and self.table.has(member) and round_ and round_.mode == "together"):
            return False
        if member in round_.players:
            self._broadcast({"type": "selection", "member": member, "place": place})
        return member in round_.players

    def announce_presence(self, newcomer: Connection | None = None) -> None:
        if self.table.way.alone:
            return
        self.presence.set_local({each.member for each in self.connections if each.member and not each.closed})
        here = self.here
        message: PresenceMessage = {"type": "presence", "here": sorted(here)}
        if here != self._announced:
            self._announced = here
            self._ever_here |= here
            self._broadcast(message)
        elif newcomer:
            newcomer.send(message)

    def close(self) -> None:
        """Stop whatever is still to be sent."""

    def _names(self, language: Language) -> dict[str, str]:
        return self.roster.names(self.table, language)

    def _identify(self, connection: Connection) -> None:
        """Refuses someone who may not see the table."""
        connection.member = self.roster.member_of(connection.player_id, self.table)
        check_admission(self.table, connection.member)

    def _show_everything(self) -> None:
        for connection in self.connections:
            try:
                self._identify(connection)
            except RefusalError as refusal:
                connection.turn_away(refusal)
            else:
                self.send_view(connection)
        self.announce_presence()

    def _show_boards(self, before: Round, after: Round) -> None:
        for key, board in after.boards.items():
            earlier = before.boards[key]
            if board is earlier and before.turn == after.turn:
                continue
            if viewers := [each for each in self.connections if key in (each.member, SHARED_BOARD)]:
                self._broadcast({"type": "board", "board": board_view(after, board)}, viewers)
            if after.mode == "race" and (board.position.left, board.state) != (
                earlier.position.left,
                earlier.state,
            ):
                self._broadcast({"type": "progress", "progress": progress_view(after, key)})

    def _send_chat(self, connection: Connection, lines: Sequence[Line], *, history: bool) -> None:
        names = self._names(connection.language)
        connection.send(
            {"type": "chat", "history": history, "lines": [_line_view(line, names) for line in lines]}
        )

    def _broadcast(self, message: Outgoing, to: Sequence[Connection] | None = None) -> None:
        for connection in to or self.connections:
            connection.send(message)


def _line_view(line: Line, names: dict[str, str]) -> ChatLineView:
    line = with_key(line)
    key = line.key or ""
    return {
        "id": line.id,
        "at": line.at,
        "kind": line.kind,
        "member": line.member,
        "name": line.member and (names.get(line.member) or Message("A bot")),
        "text": PHRASES.get(key) or TEXT_OF_KEY.get(key, "").format_map(line.values) or line.text,
        "key": line.key,
        "values": dict(line.values),
    }
