"""One table in memory. A command goes this way: queued, decided, stored, shown, answered."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from khufu.store import logs
from khufu.store.database import Database
from khufu.store.errors import StorageError
from khufu.store.group_commit import GroupCommit, SequenceTakenError
from khufu.store.writes import Accepted
from khufu.tables import chat, events
from khufu.tables.apply import apply
from khufu.tables.commands import Action, BoardAction, Command, Join, OpenSolo, RefusalError
from khufu.tables.decide import decide
from khufu.tables.model import SOLO_MEMBER, Table
from khufu.web import clock, refusals
from khufu.web.hosting import codes
from khufu.web.hosting.audience import Audience
from khufu.web.hosting.clockwork import Clockwork
from khufu.web.hosting.peer import Peer
from khufu.web.hosting.roster import Roster
from khufu.web.thinking import Thinking

_log = logging.getLogger("khufu")


class Request(NamedTuple):
    """A command from a player, from a bot (`member`), or from the server (neither).

    A message that could not be read queues as its refusal, so that answers keep their order.
    """

    id: str
    action: Action | RefusalError
    answer: Callable[[RefusalError | None], None]
    player_id: str | None = None
    member: str | None = None


class Workshop(NamedTuple):
    """What all tables share. `made_current` is told the player whose game alone has become current."""

    database: Database
    commits: GroupCommit
    thinking: Thinking
    made_current: Callable[[str], None]


_Outcome = Accepted | RefusalError | None


class LiveTable:
    def __init__(self, code: str, workshop: Workshop, loaded: logs.Loaded | None) -> None:
        self.code = code
        self.table = loaded.table if loaded else Table()
        self.audience = Audience(code, self.table, Roster(loaded.people if loaded else ()))
        self.used_at = clock.now()
        self._workshop = workshop
        self._stored_commands = (
            {(entry.actor, entry.command_id): None for entry in loaded.recent} if loaded else {}
        )
        self._draft: Accepted | None = None
        self._queue: list[Request] = []
        self._worker: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()
        self._may_be_behind = False
        self._clockwork = Clockwork(workshop.thinking, lambda action, member: self.ask(action, member=member))
        self._clockwork.follow(self.table)

    @property
    def idle(self) -> bool:
        return not self.audience.peers and self._worker is None and not self._turn.locked()

    def draft(self, player_id: str, opening: OpenSolo) -> None:
        """Show a game that is not stored until its player does something on its board."""
        self._draft = self._accept(Table(), Command("open", SOLO_MEMBER, opening), player_id)
        assert self._draft
        self.audience.roster.add(SOLO_MEMBER, player_id, "")
        self.audience.table = self._draft.decision.table

    async def attach(self, peer: Peer) -> None:
        async with self._turn:
            history = await self._catch_up()
            self.audience.admit(peer, history)

    def detach(self, peer: Peer) -> None:
        self.used_at = clock.now()
        self.audience.dismiss(peer)

    async def refresh(self) -> None:
        """Take in whatever was stored behind this node's back: another node's commands, or new owners."""
        async with self._turn:
            await self._catch_up()

    def submit(self, request: Request) -> None:
        self._queue.append(request)
        if self._worker is None:
            self._worker = asyncio.create_task(self._work())

    async def ask(self, action: Action, player_id: str | None = None, member: str | None = None) -> None:
        """Submit a command and wait until it is stored, or raise its refusal."""
        answer: asyncio.Future[RefusalError | None] = asyncio.get_running_loop().create_future()

        def deliver(refusal: RefusalError | None) -> None:
            if not answer.cancelled():
                answer.set_result(refusal)

        self.submit(Request(secrets.token_urlsafe(9), action, deliver, player_id, member))
        if refusal := await answer:
            raise refusal

    async def close(self) -> None:
        self._clockwork.stop()
        await self.settled()

    async def settled(self) -> None:
        """Wait until the commands submitted so far have their answers."""
        if self._worker:
            await asyncio.wait([self._worker])

    async def _work(self) -> None:
        try:
            while self._queue:
                requests, self._queue = self._queue, []
                async with self._turn:
                    outcomes = await self._decide_and_store(requests)
                    self._show_and_answer(requests, outcomes)
                    self._clockwork.follow(self.table)
        finally:
            self._worker, self.used_at = None, clock.now()

    async def _decide_and_store(self, requests: Sequence[Request]) -> Sequence[_Outcome]:
        while True:
            try:
                if self._may_be_behind:
                    await self._catch_up()
                outcomes = self._decide(requests)
                run = [outcome for outcome in outcomes if isinstance(outcome, Accepted)]
                if self._draft and run:
                    run.insert(0, self._draft)
                if run:
                    await self._workshop.commits.store(run)
                return outcomes
            except SequenceTakenError:
                self._may_be_behind = True
            except StorageError as error:
                # A commit can succeed although its answer was lost.
                self._may_be_behind = True
                return [refusals.unavailable(error)] * len(requests)
            except Exception:
                _log.exception("A command could not be decided")
                return [RefusalError("unavailable", "Something went wrong on the server.")] * len(requests)

    def _decide(self, requests: Iterable[Request]) -> list[_Outcome]:
        table = self._draft.decision.table if self._draft else self.table
        untouched = self._draft is not None
        actors: dict[str, str] = {}
        accepted_now = set()
        outcomes: list[_Outcome] = []
        for command_id, action, _, player_id, actor in requests:
            if player_id:
                actor = actors.get(player_id) or self.audience.roster.member_of(player_id, table)
                if actor is None and isinstance(action, Join):
                    actor = actors[player_id] = codes.member_id()
                elif isinstance(action, OpenSolo):
                    actor = SOLO_MEMBER
            outcome: _Outcome = None
            if isinstance(action, RefusalError):
                outcome = action
            elif (actor, command_id) in self._stored_commands or (actor, command_id) in accepted_now:
                pass
            elif not untouched or isinstance(action, BoardAction):
                try:
                    outcome = self._accept(table, Command(command_id, actor, action), player_id)
                except RefusalError as refusal:
                    outcome = refusal
            if isinstance(outcome, Accepted):
                table, untouched = outcome.decision.table, False
                accepted_now.add((actor, command_id))
            outcomes.append(outcome)
        return outcomes

    def _accept(self, table: Table, command: Command, player_id: str | None) -> Accepted | None:
        decision = decide(table, command, clock.now())
        if decision is None:
            return None
        return Accepted(self.code, table, decision, player_id, chat.lines_of(table, decision))

    def _show_and_answer(self, requests: Sequence[Request], outcomes: Sequence[_Outcome]) -> None:
        for request, outcome in zip(requests, outcomes, strict=True):
            if isinstance(outcome, Accepted):
                self._show(outcome)
            request.answer(outcome if isinstance(outcome, RefusalError) else None)

    def _show(self, accepted: Accepted) -> None:
        decision, (command_id, actor, action) = accepted.decision, accepted.decision.command
        if actor and isinstance(action, Join | OpenSolo):
            self.audience.roster.add(
                actor, accepted.player_id, action.name if isinstance(action, Join) else ""
            )
        if accepted.player_id and (self._draft or events.Shelved(set_aside=False) in decision.events):
            self._workshop.made_current(accepted.player_id)
        self.table, self._draft = decision.table, None
        self._remember(actor, command_id)
        self.audience.show(self.table, decision.events, accepted.lines)

    def _remember(self, actor: str | None, command_id: str) -> None:
        self._stored_commands[actor, command_id] = None
        since_dealt = self.table.seq - (self.table.round.first_seq if self.table.round else 0)
        while len(self._stored_commands) > since_dealt + logs.REMEMBERED_COMMANDS:
            del self._stored_commands[next(iter(self._stored_commands))]

    async def _catch_up(self) -> list[chat.Line]:
        """Apply and show the entries that this node has not seen. Returns the chat's history."""
        seq = self.table.seq

        def read(connection: Connection) -> tuple[list[events.Entry], list[logs.Person], list[chat.Line]]:
            news = logs.entries(connection, self.code, seq + 1)
            return news, logs.people(connection, self.code), logs.chat_history(connection, self.code)

        news, people, history = await self._workshop.database.read(read)
        self._may_be_behind = False
        if not seq and not news:
            return history
        owners_changed = people != list(self.audience.roster.people.values())
        self.audience.roster, self._draft = Roster(people), None
        for entry in news:
            self.table = apply(self.table, entry)
            self._remember(entry.actor, entry.command_id)
        happened = [event for entry in news for event in entry.events]
        self.audience.show(self.table, happened, [line for line in history if chat.seq_of(line) > seq])
        if owners_changed and not happened:
            self.audience.show_everything()
        self._clockwork.follow(self.table)
        return history
