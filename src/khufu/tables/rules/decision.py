"""A decision in the making."""

from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.tables.commands import Command
from khufu.tables.log.apply import apply_fact
from khufu.tables.log.facts import BoardEnded, Entry, Fact
from khufu.tables.model import BoardState, Member, Round, Table


class Decision:
    """One command's facts so far, and the table after them: each rule sees the effect of the last."""

    def __init__(self, table: Table, command: Command, now: int) -> None:
        self.table = table._replace(seq=table.seq + 1)
        self.command = command
        self.now = now
        self.facts: list[Fact] = []

    def record(self, fact: Fact) -> None:
        self.facts.append(fact)
        self.table = apply_fact(self.table, fact, self.now, self.command.id)

    def end_board(self, member: str, state: BoardState, ms: int | None = None) -> None:
        """End a board that still has a move. One that can score no more is out of moves, whoever ends it."""
        board = self.round.boards[self.round.board_key(member)]
        if ms is None:
            ms = max(board.ms, self.now - self.round.starts_at)
        self.record(BoardEnded(member, "lost" if board.stuck else state, ms))

    @property
    def entry(self) -> Entry:
        return Entry(self.table.seq, self.now, self.command.actor, self.command.id, tuple(self.facts))

    @property
    def member(self) -> Member:
        """Who asks, provided that they are at the table."""
        member = self.table.members.get(self.command.actor or "")
        if member is None or not member.present:
            raise RefusalError("not_member", Message("Type a name and join the table first."))
        return member

    @property
    def newcomer(self) -> Member:
        """Who asks, whether or not they have been at the table."""
        member_id = self.command.actor or ""
        return self.table.members.get(member_id) or Member(member_id, "left", colour=0)

    @property
    def round(self) -> Round:
        if self.table.round is None:
            raise RefusalError("no_round", Message("No round has started yet."))
        return self.table.round

    def require_host(self) -> None:
        if self.member.id != self.table.host:
            raise RefusalError("not_host", Message("Only the host can do that."))
