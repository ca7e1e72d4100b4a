"""Everyone connected to one table. Its kind says what each may see, and this sends them what has changed."""

from collections.abc import Mapping, Sequence

from khufu.common.clock import Clock
from khufu.common.refusals import RefusalError
from khufu.engine.messages import Language, Message
from khufu.live.bulletins import Bulletins
from khufu.live.connection import Connection
from khufu.live.outgoing import (
    BoardMessage,
    ChatMessage,
    PresenceMessage,
    ProgressMessage,
    SelectionMessage,
    ViewMessage,
)
from khufu.live.presence import Presence
from khufu.live.roster import Roster
from khufu.store.logs import CHAT_HISTORY
from khufu.tables.chat import Line, text_of
from khufu.tables.kinds import kind_of
from khufu.tables.kinds.base import Bulletin
from khufu.tables.log import facts
from khufu.tables.model import SHARED_BOARD, Round, Table
from khufu.tables.view_types import ChatLineView
from khufu.tables.views import Names, Onlooker, board_view, progress_view

_CHANGE_EVERY_VIEW = (
    facts.Snapshot,
    facts.HostPassed,
    facts.SettingsChanged,
    facts.LockChanged,
    facts.ChatSwitched,
    facts.DealScheduled,
    facts.RematchAsked,
)


class Audience:
    """`table` is what they have been shown."""

    def __init__(self, code: str, table: Table, roster: Roster, presence: Presence, clock: Clock) -> None:
        self.table = table
        self.kind = kind_of(table)
        self.roster = roster
        self.presence = presence
        self.chat: list[Line] = []
        self.connections: list[Connection] = []
        self._code = code
        self._clock = clock
        self._announced: set[str] = set()
        self._ever_here: set[str] = set()
        self._names: dict[Language, Names] = {}
        self._told_of_self: dict[Connection, object] = {}
        self._bulletins = None if self.kind.shows_rivals else Bulletins(clock, self._bulletin, self._onlooker)

    @property
    def here(self) -> set[str]:
        return set(filter(self.table.has, self.presence.here))

    @property
    def away(self) -> frozenset[str]:
        """The people who are known not to be connected."""
        return self.table.people - self.here if self.presence.is_known else frozenset()

    @property
    def gone(self) -> frozenset[str]:
        """Those away who have been here, unlike someone whose page is still loading."""
        return self.away & self._ever_here

    def names(self, language: Language) -> Names:
        if language not in self._names:
            self._names[language] = self.roster.names(self.table, language)
        return self._names[language]

    def view_for(self, member: str | None, language: Language, on_projector: bool = False) -> ViewMessage:
        now = self._clock.now()
        view = self.kind.view(self.table, Onlooker(member, self.names(language), on_projector), now)
        return {"type": "view", "code": self._code, "now": now, **view}

    def admit(self, connection: Connection) -> None:
        self._identify(connection)
        self.connections.append(connection)
        self.send_view(connection)
        self._send_chat(connection, self.chat, history=True)
        self.announce_presence(newcomer=connection)

    def dismiss(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            del self._told_of_self[connection]
            if self._bulletins:
                self._bulletins.forget(connection)
            self.announce_presence()

    def show(
        self,
        table: Table,
        happened: Sequence[facts.Fact],
        lines: Sequence[Line],
        *,
        roster_changed: bool = False,
    ) -> None:
        """Tell everyone of stored facts, in as few bytes as will do."""
        before, self.table = self.table, table
        people_changed = roster_changed or _any_of(happened, facts.StatusChanged, facts.Renamed)
        to_all = (
            _any_of(happened, *_CHANGE_EVERY_VIEW)
            or (before.round and before.round.phase) != (table.round and table.round.phase)
            or (people_changed and self.kind.shows_rivals)
        )
        if self._bulletins and (happened or roster_changed):
            self._bulletins.note_news(urgent=to_all)
        if to_all or people_changed:
            self._names.clear()
            self._show_views(to_all=to_all, has_just_ended=before.in_play and not table.in_play)
        if not to_all and before.round and table.round:
            self._show_boards(before.round, table.round)
        if lines:
            self.chat = [*self.chat, *lines][-CHAT_HISTORY:]
        if before.chat_off != table.chat_off or (not table.chat_off and _any_of(happened, facts.Renamed)):
            self.resend_chat()
        elif lines:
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
        self._told_of_self[connection] = self._self_of(connection)
        connection.send(self.view_for(connection.member, connection.language, connection.on_projector))

    def share_selection(self, member: str | None, slot: int | None) -> bool:
        """Only players of Together have a selection that others may see."""
        round_ = self.table.round
        if not (member and self.table.has(member) and round_ and round_.mode == "together"):
            return False
        if member in round_.players:
            self._broadcast(SelectionMessage(type="selection", member=member, place=slot))
        return member in round_.players

    def announce_presence(self, newcomer: Connection | None = None) -> None:
        if self._bulletins:
            self._bulletins.note_news()
            if newcomer:
                self._bulletins.tell(newcomer)
        elif not self.kind.alone:
            self._note_who_is_here()
            here = self.here
            message = PresenceMessage(type="presence", here=sorted(here))
            if here != self._announced:
                self._announced = here
                self._ever_here |= here
                self._broadcast(message)
            elif newcomer:
                newcomer.send(message)

    def close(self) -> None:
        if self._bulletins:
            self._bulletins.close()

    def _note_who_is_here(self) -> None:
        self.presence.set_local({each.member for each in self.connections if each.member and not each.closed})

    def _bulletin(self) -> Bulletin:
        self._note_who_is_here()
        deleted = frozenset(each.member for each in self.roster.people.values() if not each.player_id)
        return self.kind.bulletin(self.table, self.away, deleted)

    def _onlooker(self, connection: Connection) -> Onlooker:
        return Onlooker(connection.member, self.names(connection.language), connection.on_projector)

    def _self_of(self, connection: Connection) -> object:
        """What a view says of its viewer."""
        member = connection.member or ""
        return self.table.members.get(member), self.names(connection.language).get(member)

    def _identify(self, connection: Connection) -> None:
        """Refuses someone who may not see the table."""
        connection.member = self.roster.member_of(connection.player_id, self.table)
        self.kind.check_admission(self.table, connection.member)

    def _show_views(self, *, to_all: bool, has_just_ended: bool) -> None:
        for connection in self.connections:
            heard_chat = self.kind.hears_chat(self.table, connection.member)
            try:
                self._identify(connection)
            except RefusalError as refusal:
                connection.turn_away(refusal)
                continue
            if self._bulletins and has_just_ended:
                # Or a page would name a winner from standings that are a second old.
                self._bulletins.tell(connection)
            if to_all or self._self_of(connection) != self._told_of_self[connection]:
                self.send_view(connection)
            if not heard_chat:
                self._send_chat(connection, self.chat, history=True)
        self.announce_presence()

    def _show_boards(self, before: Round, after: Round) -> None:
        same_turn = before.turn == after.turn
        for key in [
            key for key, board in after.boards.items() if board is not before.boards[key] or not same_turn
        ]:
            board, earlier = after.boards[key], before.boards[key]
            viewers = [c for c in self.connections if key in (c.member, SHARED_BOARD) and not c.on_projector]
            if viewers:
                self._broadcast(BoardMessage(type="board", board=board_view(after, board)), viewers)
            has_progressed = (board.position.left, board.state) != (earlier.position.left, earlier.state)
            if has_progressed and after.mode == "race" and self.kind.shows_rivals:
                self._broadcast(ProgressMessage(type="progress", progress=progress_view(after, key)))

    def _send_chat(self, connection: Connection, lines: Sequence[Line], *, history: bool) -> None:
        if self.kind.hears_chat(self.table, connection.member) and not connection.on_projector:
            names = self.names(connection.language)
            shown = [] if self.table.chat_off else [_line_view(line, names) for line in lines]
            connection.send(ChatMessage(type="chat", history=history, lines=shown))

    def _broadcast(self, message: Mapping[str, object], to: Sequence[Connection] | None = None) -> None:
        for connection in to or self.connections:
            connection.send(message)


def _any_of(happened: Sequence[facts.Fact], *types: type[facts.Fact]) -> bool:
    return any(isinstance(fact, types) for fact in happened)


def _line_view(line: Line, names: Names) -> ChatLineView:
    name = line.member and (names.get(line.member) or Message("A bot"))
    return {
        "id": line.id,
        "at": line.at,
        "kind": line.kind,
        "member": line.member,
        "name": name,
        "text": text_of(line, name or ""),
        "key": line.key,
        "values": dict(line.values),
    }
