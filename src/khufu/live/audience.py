"""Everyone connected to one table, and what each of them is sent."""

from collections.abc import Iterable, Sequence

from khufu import clock
from khufu.live.connection import Peer, encode
from khufu.live.presence import Presence
from khufu.live.roster import Roster
from khufu.tables import events
from khufu.tables.chat import Line
from khufu.tables.commands import RefusalError
from khufu.tables.model import SHARED_BOARD, Board, Round, Table
from khufu.tables.seating import check_admission
from khufu.tables.views import Json, board_view, progress_view, table_view

_NEED_A_FULL_VIEW = (
    events.Snapshot,
    events.PlayBegan,
    events.RoundEnded,
    events.Placed,
    events.HostPassed,
    events.SettingsChanged,
    events.LockChanged,
)


def view_message(code: str, table: Table, member: str | None, names: dict[str, str]) -> Json:
    return {"type": "view", "code": code, "now": clock.now(), **table_view(table, member, names)}


class Audience:
    def __init__(self, code: str, table: Table, roster: Roster, presence: Presence) -> None:
        self.table = table
        self.roster = roster
        self.presence = presence
        self.peers: list[Peer] = []
        self._code = code
        self._announced: set[str] = set()

    @property
    def here(self) -> set[str]:
        return set(filter(self.table.has, self.presence.here))

    def admit(self, peer: Peer, history: Sequence[Line]) -> None:
        peer.member = self.roster.member_of(peer.player_id, self.table)
        check_admission(self.table, peer.member)
        self.peers.append(peer)
        self.send_view(peer)
        if self.table.kind == "friends":
            peer.send(self._chat(history, history=True))
            self.announce_presence(newcomer=peer)

    def dismiss(self, peer: Peer) -> None:
        if peer in self.peers:
            self.peers.remove(peer)
            self.announce_presence()

    def send_view(self, peer: Peer) -> None:
        peer.send(encode(view_message(self._code, self.table, peer.member, self.roster.names(self.table))))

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
            self._broadcast(self._chat(lines, history=False))

    def show_routine(self, table: Table, member: str) -> None:
        """`show`, for a move that is known to have changed one member's board and nothing else."""
        before, after, self.table = self.table.round, table.round, table
        assert before
        assert after
        self._show_board(after, member, before.boards[member])

    def _show_everything(self) -> None:
        """Send everyone a fresh view, and show the door to those who may no longer have one."""
        names = self.roster.names(self.table)
        for peer in list(self.peers):
            peer.member = self.roster.member_of(peer.player_id, self.table)
            try:
                check_admission(self.table, peer.member)
            except RefusalError as refusal:
                peer.close(refusal)
                self.peers.remove(peer)
            else:
                peer.send(encode(view_message(self._code, self.table, peer.member, names)))
        self.announce_presence()

    def share_selection(self, member: str | None, place: int | None) -> bool:
        """Only players of Together have a selection that others may see."""
        round_ = self.table.round
        if not (round_ and round_.mode == "together" and member in round_.players and self.table.has(member)):
            return False
        self._broadcast(encode({"type": "selection", "member": member, "place": place}))
        return True

    def _show_boards(self, before: Round, after: Round) -> None:
        for key, board in after.boards.items():
            if board is not before.boards[key] or before.turn != after.turn:
                self._show_board(after, key, before.boards[key])

    def _show_board(self, round_: Round, key: str, earlier: Board) -> None:
        board, message = round_.boards[key], None
        for peer in self.peers:
            if key in (peer.member, SHARED_BOARD):
                message = message or encode({"type": "board", "board": board_view(round_, board)})
                peer.send(message)
        if round_.mode == "race" and (
            board.position.left != earlier.position.left or board.state != earlier.state
        ):
            self._broadcast(encode({"type": "progress", "progress": progress_view(round_, key)}))

    def _chat(self, lines: Sequence[Line], *, history: bool) -> bytes:
        names = self.roster.names(self.table)
        named = [
            {**line._asdict(), "name": line.member and names.get(line.member, "A bot")} for line in lines
        ]
        return encode({"type": "chat", "history": history, "lines": named})

    def announce_presence(self, newcomer: Peer | None = None) -> None:
        if self.table.kind == "solo":
            return
        self.presence.set_local({peer.member for peer in self.peers if peer.member})
        here = self.here
        message = encode({"type": "presence", "here": sorted(here)})
        if here != self._announced:
            self._announced = here
            self._broadcast(message)
        elif newcomer:
            newcomer.send(message)

    def _broadcast(self, message: bytes) -> None:
        for peer in self.peers:
            peer.send(message)
