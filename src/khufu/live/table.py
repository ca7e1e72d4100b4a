"""One table in memory. It is one task, which takes commands from a queue: `_play` is their whole way."""

import asyncio
import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from khufu.common import refusals
from khufu.common.limits import COMMANDS_WAITING
from khufu.common.refusals import RefusalError, UnconfirmedError
from khufu.engine.messages import Language
from khufu.live.audience import Audience
from khufu.live.connection import Connection
from khufu.live.news import HeardMoves, news_of
from khufu.live.node import Node
from khufu.live.outgoing import ViewMessage
from khufu.live.presence import Presence
from khufu.live.requests import Outcome, Request, StoredCommands, decide_all, is_resent
from khufu.live.roster import Roster
from khufu.live.scheduler import Scheduler
from khufu.store import logs
from khufu.store.bus import SUBSCRIBED, Note
from khufu.store.group_commit import OutOfDateError
from khufu.store.writes import Accepted
from khufu.tables import chat
from khufu.tables.commands import Action, Join, LineUp, OpenSolo, Rename
from khufu.tables.log import facts
from khufu.tables.log.apply import apply

_MOST_AT_ONCE = 25
"""Requests. Every other table waits while they are decided, stored and shown."""
_MOST_ARRIVALS_AT_ONCE = 5
"""Storing one takes several statements, where any number of moves share one."""


class LiveTable:
    """`table` is always what is stored. In a cluster it may lag, which the next write or sweep finds out."""

    def __init__(self, code: str, node: Node, loaded: logs.Loaded) -> None:
        table, people, recent = loaded
        self.code = code
        self.table = table
        self.audience = Audience(code, table, Roster(people), Presence(code, node), node.clock)
        self.kind = self.audience.kind
        self.used_at = node.clock.monotonic()
        self._node = node
        self._stored = StoredCommands(recent)
        self._queue: list[Request] = []
        self._has_work = asyncio.Event()
        self._must_read = False
        self._heard = HeardMoves()
        self._scheduler = Scheduler(
            code, node, lambda action, member: self.ask(action, member=member), lambda: self.audience.gone
        )
        self._scheduler.follow(table)
        self._task = asyncio.create_task(self._run())
        node.bus.subscribe(code, self._hear)

    @property
    def roster(self) -> Roster:
        return self.audience.roster

    def member_of(self, player_id: str) -> str | None:
        return self.roster.member_of(player_id, self.table)

    def view_for(self, player_id: str, language: Language, on_projector: bool = False) -> ViewMessage:
        """Refuses someone who may not see the table."""
        self.kind.check_admission(self.table, member := self.member_of(player_id))
        return self.audience.view_for(member, language, on_projector)

    # The task

    async def _run(self) -> None:
        while await self._has_work.wait():
            self._has_work.clear()
            try:
                await self._play(_next_run(self._queue))
                if self._queue:
                    self._has_work.set()
            except OutOfDateError:
                self._has_work.set()
            except Exception as error:
                self._fail(error)

    async def _play(self, requests: list[Request]) -> None:
        """Decide, store, show and answer. Requests stay in the queue until they are answered."""
        is_fresh = await self._catch_up()

        outcomes = decide_all(
            self.code, self.table, requests, self.roster, self._stored, self._node.clock.now()
        )
        if not is_fresh and any(map(_was_refused_here, requests, outcomes)):
            # Another node may have stored what makes the command right.
            self._must_read = True
            raise OutOfDateError

        if run := [outcome for outcome in outcomes if isinstance(outcome, Accepted)]:
            await self._store(run)

        for group in _shown_together(outcomes):
            if stored := [outcome for outcome in group if isinstance(outcome, Accepted)]:
                self._show(stored)
            for outcome in group:
                self._answer_next(outcome if isinstance(outcome, RefusalError) else None)

    async def _store(self, run: list[Accepted]) -> None:
        try:
            await self._node.commits.store(run)
        except OutOfDateError:
            self._must_read |= not self._heard
            raise
        if self._node.bus.shared:
            self._node.bus.publish(self.code, news_of([accepted.decision.entry for accepted in run]))

    def _show(self, stored: Sequence[Accepted]) -> None:
        for accepted in stored:
            self._take_in(accepted)
        happened = [fact for accepted in stored for fact in accepted.decision.facts]
        self.audience.show(self.table, happened, [line for accepted in stored for line in accepted.lines])
        self._scheduler.follow(self.table)
        for accepted in stored:
            self._node.after_storing(accepted)

    def _take_in(self, accepted: Accepted) -> None:
        decision, (command_id, actor, action) = accepted.decision, accepted.decision.command
        self.table, self.used_at = decision.table, self._node.clock.monotonic()
        self._stored.add(actor, command_id, self.table)
        if actor and isinstance(action, Join | OpenSolo):
            name = action.name if isinstance(action, Join) else ""
            self.roster.add(actor, accepted.player_id, name)
        elif isinstance(action, Rename):
            self.roster.add(action.member, None, action.name)
        if isinstance(action, LineUp):
            for member, _, _, source in action.rivals:
                if source:
                    self.roster.add(member, None, source.name, source.maker_id)

    def _answer_next(self, refusal: RefusalError | None) -> None:
        request = self._queue.pop(0)
        self._node.commands_waiting -= isinstance(request.action, Action)
        request.answer(refusal)

    def _fail(self, error: Exception) -> None:
        """Those who came meanwhile are answered too, so that nobody waits out a second deadline."""
        refusal = refusals.for_failure(error)
        self._must_read |= isinstance(error, UnconfirmedError)
        self._has_work.clear()
        while self._queue:
            resent = is_resent(self._queue[0], self.table, self.roster, self._stored)
            self._answer_next(None if resent else refusal)

    # What is asked of it

    def submit(self, request: Request) -> None:
        if isinstance(request.action, Action):
            if request.player_id and self._node.commands_waiting >= COMMANDS_WAITING:
                request = request._replace(action=refusals.overloaded())
            else:
                self._node.commands_waiting += 1
        self._queue.append(request)
        self._has_work.set()

    async def ask(
        self, action: Action | None, player_id: str | None = None, member: str | None = None
    ) -> None:
        """Submit a command and wait until it is stored, or raise its refusal."""
        if self._task.done():
            raise refusals.not_found()
        answer: asyncio.Future[RefusalError | None] = asyncio.get_running_loop().create_future()

        def deliver(refusal: RefusalError | None) -> None:
            if not answer.cancelled():
                answer.set_result(refusal)

        self.submit(Request(secrets.token_urlsafe(9), action, deliver, player_id, member))
        if refusal := await answer:
            raise refusal

    async def settled(self) -> None:
        """Wait until the commands submitted so far have their answers."""
        with suppress(RefusalError):
            await self.ask(None)

    async def refresh(self) -> None:
        """Read the latest entries, the chat, and who is behind each member."""
        self._must_read = True
        await self.ask(None)

    def learn_of(self, seq: int) -> None:
        """The log has grown this long, perhaps on another node."""
        if seq > self.table.seq:
            self._must_read = True
            self._has_work.set()

    async def attach(self, connection: Connection) -> None:
        await self.refresh()
        if not self.table.seq:
            raise refusals.not_found()
        self.audience.admit(connection)

    def detach(self, connection: Connection) -> None:
        self.used_at = self._node.clock.monotonic()
        self.audience.dismiss(connection)

    def select(self, member: str | None, slot: int | None) -> None:
        if self.audience.share_selection(member, slot):
            self._node.bus.publish(self.code, {"type": "selection", "member": member, "place": slot})

    @property
    def idle(self) -> bool:
        return not self.audience.connections and not self._queue

    async def close(self) -> None:
        """What has been submitted is finished first."""
        self._node.bus.unsubscribe(self.code)
        self._scheduler.stop()
        self.audience.close()
        while self._queue:
            await self.settled()
        self._task.cancel()

    # What other nodes have stored

    def _hear(self, note: Note) -> None:
        if note["type"] == "news":
            if self._heard.keep(note):
                self._has_work.set()
            else:
                self.learn_of(note["seq"])
        elif note["type"] == "selection":
            self.audience.share_selection(note["member"], note["place"])
        elif note["type"] == "presence":
            self.audience.presence.hear(note)
            self.audience.announce_presence()
        elif note["type"] == SUBSCRIBED:
            self.audience.presence.tell(ask_back=True)
            self.learn_of(self.table.seq + 1)

    async def _catch_up(self) -> bool:
        """Follow what was stored elsewhere. True if nothing more can have been when this began."""
        heard, has_gap = self._heard.take_after(self.table.seq)
        if heard:
            self._follow(heard)
        if not (self._must_read or has_gap):
            return not self._node.bus.shared
        seq, self._must_read = self.table.seq, False
        try:
            entries, people, history = await self._node.database.read(logs.news, self.code, seq)
        except Exception:
            self._must_read = True
            raise
        if seq or entries:
            if roster_changed := people != list(self.roster.people.values()):
                self.audience.roster = Roster(people)
            self._follow(entries, [line for line in history if chat.seq_of(line) > seq], roster_changed)
            self.audience.restate_chat(history)
        return True

    def _follow(
        self, entries: Sequence[facts.Entry], lines: Sequence[chat.Line] = (), roster_changed: bool = False
    ) -> None:
        for entry in entries:
            self.table = apply(self.table, entry)
            self._stored.add(entry.actor, entry.command_id, self.table)
        happened = [fact for entry in entries for fact in entry.facts]
        self.audience.show(self.table, happened, lines, roster_changed=roster_changed)
        self._scheduler.follow(self.table, defer=bool(entries))


def _next_run(queue: list[Request]) -> list[Request]:
    run = queue[:_MOST_AT_ONCE]
    arrivals = [at for at, request in enumerate(run) if isinstance(request.action, Join)]
    return run[: arrivals[_MOST_ARRIVALS_AT_ONCE]] if len(arrivals) > _MOST_ARRIVALS_AT_ONCE else run


def _shown_together(outcomes: Sequence[Outcome]) -> Iterator[list[Outcome]]:
    """Showing an arrival looks at everyone who is there, so a crowd that comes at once is shown at once."""
    for are_arrivals, alike in groupby(outcomes, _is_arrival):
        if are_arrivals:
            yield list(alike)
        else:
            yield from ([outcome] for outcome in alike)


def _is_arrival(outcome: Outcome) -> bool:
    return isinstance(outcome, Accepted) and isinstance(outcome.decision.command.action, Join)


def _was_refused_here(request: Request, outcome: Outcome) -> bool:
    """By the table's rules, and not by a limit or for being unreadable."""
    return isinstance(outcome, RefusalError) and outcome is not request.action
