"""Decides a run of requests, each on the table that the one before it would leave."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from khufu.common import codes
from khufu.common.refusals import RefusalError
from khufu.live.roster import Roster
from khufu.store.logs import REMEMBERED_COMMANDS
from khufu.store.writes import Accepted
from khufu.tables import chat
from khufu.tables.commands import Action, Command, Join, OpenSolo
from khufu.tables.decide import decide
from khufu.tables.kinds import kind_of
from khufu.tables.log.facts import Entry
from khufu.tables.model import SOLO_MEMBER, Table

Outcome = Accepted | RefusalError | None
"""None is for a request that is acknowledged with nothing to store, such as one that was sent again."""


class Request(NamedTuple):
    """A command from a player, from a bot (`member`), or from the server (neither).

    A message that could not be read queues as its refusal, so that answers keep their order. Without
    an action, a request only waits for those before it.
    """

    id: str
    action: Action | RefusalError | None
    answer: Callable[[RefusalError | None], None]
    player_id: str | None = None
    member: str | None = None


class StoredCommands:
    """The ids of this round's commands and some before, by member, so that nobody can use up another's."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._oldest_first = dict.fromkeys(_key(entry.actor, entry.command_id) for entry in entries)

    def has(self, actor: str | None, command_id: str) -> bool:
        return _key(actor, command_id) in self._oldest_first

    def add(self, actor: str | None, command_id: str, table: Table) -> None:
        self._oldest_first[_key(actor, command_id)] = None
        this_round = table.seq - (table.round.first_seq if table.round else 0)
        while len(self._oldest_first) > this_round + REMEMBERED_COMMANDS:
            del self._oldest_first[next(iter(self._oldest_first))]


def _key(actor: str | None, command_id: str) -> str:
    return f"{actor} {command_id}"


def accept(code: str, table: Table, command: Command, player_id: str | None, now: int) -> Accepted | None:
    decision = decide(table, command, now)
    if decision is None:
        return None
    lines = chat.lines_of(decision, kind_of(decision.table).announcements(table, decision))
    return Accepted(code, table, decision, player_id, lines)


def is_resent(request: Request, table: Table, roster: Roster, stored: StoredCommands) -> bool:
    actor = roster.member_of(request.player_id, table) if request.player_id else request.member
    return stored.has(actor, request.id)


def decide_all(
    code: str, table: Table, requests: Iterable[Request], roster: Roster, stored: StoredCommands, now: int
) -> list[Outcome]:
    newcomers: dict[str, str] = {}
    accepted_now: set[tuple[str | None, str]] = set()
    outcomes: list[Outcome] = []
    for command_id, action, _, player_id, actor in requests:
        if player_id:
            actor = newcomers.get(player_id) or roster.member_of(player_id, table)
            if isinstance(action, OpenSolo):
                actor = SOLO_MEMBER
            elif actor is None and isinstance(action, Join):
                actor = newcomers[player_id] = codes.member_id()
        outcome: Outcome
        if action is None or stored.has(actor, command_id) or (actor, command_id) in accepted_now:
            outcome = None
        elif isinstance(action, RefusalError):
            outcome = action
        else:
            try:
                outcome = accept(code, table, Command(command_id, actor, action), player_id, now)
            except RefusalError as refusal:
                outcome = refusal
        if isinstance(outcome, Accepted):
            table = outcome.decision.table
            accepted_now.add((actor, command_id))
        outcomes.append(outcome)
    return outcomes
