"""A decision in the making."""

from khufu.tables.apply import apply_event
from khufu.tables.commands import Command, RefusalError
from khufu.tables.events import Entry, Event
from khufu.tables.model import Member, Round, Table


class Decision:
    """One command's events so far, and the table after them: each rule sees the effect of the last.

    `routine` marks the usual decision: a person's move that changes their own board and nothing else. It
    brings no chat line and no result, and moves no clock.
    """

    __slots__ = ("command", "events", "now", "routine", "table")

    def __init__(self, table: Table, command: Command, now: int) -> None:
        self.table = table.advanced(table.seq + 1, table.round)
        self.command = command
        self.now = now
        self.events: list[Event] = []
        self.routine = False

    def record(self, event: Event) -> None:
        self.events.append(event)
        self.table = apply_event(self.table, event, self.now, self.command.id)

    @property
    def entry(self) -> Entry:
        return Entry(self.table.seq, self.now, self.command.actor, self.command.id, tuple(self.events))

    @property
    def member(self) -> Member:
        """Who asks, provided that they are at the table."""
        member = self.table.members.get(self.command.actor or "")
        if member is None or not member.present:
            raise RefusalError("not_member", "Type a name and join the table first.")
        return member

    @property
    def round(self) -> Round:
        if self.table.round is None:
            raise RefusalError("no_round", "No round has started yet.")
        return self.table.round

    def require_host(self) -> None:
        if self.member.id != self.table.host:
            raise RefusalError("not_host", "Only the host can do that.")
