"""One table in memory. A command goes this way: queued, decided, stored, shown, answered."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from khufu import clock
from khufu.live import refusals
from khufu.live.audience import Audience
from khufu.live.background import Chores
from khufu.live.connection import Peer
from khufu.live.news import HeardMoves, news_of
from khufu.live.presence import Presence
from khufu.live.requests import Outcome, Request, StoredCommands, accept, decide_all
from khufu.live.roster import Roster
from khufu.live.scheduler import Clockwork
from khufu.services.jobs.search_pool import Thinking
from khufu.store import logs
from khufu.store.bus import SUBSCRIBED, Bus, Note
from khufu.store.database import Database
from khufu.store.errors import StorageError
from khufu.store.group_commit import GroupCommit, SequenceTakenError
from khufu.store.writes import Accepted
from khufu.tables import chat, events
from khufu.tables.apply import apply
from khufu.tables.commands import Action, Command, Join, OpenSolo, RefusalError
from khufu.tables.model import SOLO_MEMBER, Table
from khufu.web.hosting.turnstile import Turnstile

_log = logging.getLogger("khufu")

_MADE_CURRENT = events.Shelved(set_aside=False)


class Workshop(NamedTuple):
    """What all of a node's tables share."""

    database: Database
    commits: GroupCommit
    bus: Bus
    thinking: Thinking
    chores: Chores
    keep_newest: Callable[[str], Coroutine[Any, Any, None]]


class LiveTable:
    """`table` is always what is stored. In a cluster it may lag, which the next write or sweep finds out."""

    def __init__(self, code: str, workshop: Workshop, loaded: logs.Loaded | None) -> None:
        table, people, recent = loaded or (Table(), [], [])
        self.code = code
        self.table = table
        self.audience = Audience(code, table, Roster(people), Presence(workshop.bus, code))
        self.used_at = clock.now()
        self._workshop = workshop
        self._stored = StoredCommands(recent)
        self._draft: Accepted | None = None
        self._queue: list[Request] = []
        self._working = False
        self._turnstile = Turnstile()
        self._may_be_behind = False
        self._heard = HeardMoves()
        self._clockwork = Clockwork(workshop.thinking, lambda action, member: self.ask(action, member=member))
        self._clockwork.follow(table)
        workshop.bus.subscribe(code, self._hear)

    @property
    def idle(self) -> bool:
        return not self.audience.peers and not self._turnstile.taken

    def draft(self, player_id: str, opening: OpenSolo) -> None:
        """Show a game that is not stored until its player does something on its board."""
        self._draft = accept(self.code, Table(), Command("open", SOLO_MEMBER, opening), player_id)
        assert self._draft
        self.audience.roster.add(SOLO_MEMBER, player_id, "")
        self.audience.table = self._draft.decision.table

    async def attach(self, peer: Peer) -> None:
        async with self._turnstile:
            history = await self._catch_up(thorough=True)
            if not self.table.seq and not self._draft:
                raise refusals.not_found()
            self.audience.admit(peer, history)

    def detach(self, peer: Peer) -> None:
        self.used_at = clock.now()
        self.audience.dismiss(peer)

    def select(self, member: str | None, place: int | None) -> None:
        if self.audience.share_selection(member, place):
            self._workshop.bus.publish(self.code, {"type": "selection", "member": member, "place": place})

    def submit(self, request: Request) -> None:
        self._queue.append(request)
        self._wake()

    async def ask(
        self, action: Action | None, player_id: str | None = None, member: str | None = None
    ) -> None:
        """Submit a command and wait until it is stored, or raise its refusal."""
        answer: asyncio.Future[RefusalError | None] = asyncio.get_running_loop().create_future()

        def deliver(refusal: RefusalError | None) -> None:
            if not answer.cancelled():
                answer.set_result(refusal)

        self.submit(Request(secrets.token_urlsafe(9), action, deliver, player_id, member))
        if refusal := await answer:
            raise refusal

    def learn_of(self, seq: int) -> None:
        """The log has grown this long, perhaps on another node."""
        if seq > self.table.seq:
            self._may_be_behind = True
            self._wake()

    async def refresh(self) -> None:
        """Read the latest entries, and who is behind each member."""
        async with self._turnstile:
            await self._catch_up(thorough=True)

    async def settled(self) -> None:
        """Wait until the commands submitted so far have their answers."""
        if self._working:
            with suppress(RefusalError):
                await self.ask(None)

    async def close(self) -> None:
        self._workshop.bus.unsubscribe(self.code)
        self._clockwork.stop()
        await self.settled()

    def _hear(self, note: Note) -> None:
        if note["type"] == "news":
            if self._heard.keep(note):
                self._wake()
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

    def _wake(self) -> None:
        if not self._working:
            self._working = True
            self._turnstile.enter(self._work)

    def _work(self) -> None:
        """Take all that is queued. Every way on from here ends in `_finish`."""
        requests, self._queue = self._queue, []
        self._decide(requests, is_fresh=not self._workshop.bus.shared)

    def _decide(self, requests: Sequence[Request], *, is_fresh: bool) -> None:
        try:
            if self._heard:
                self._follow_what_was_heard()
            if self._may_be_behind:
                self._workshop.chores.do(self._catch_up_and_decide(requests))
                return
            draft = self._draft
            table = draft.decision.table if draft else self.table
            outcomes = decide_all(
                self.code, table, requests, self.audience.roster, self._stored, is_draft=bool(draft)
            )
        except Exception as error:
            self._fail(requests, error)
            return
        if not is_fresh and any(isinstance(outcome, RefusalError) for outcome in outcomes):
            # Another node may have stored what makes the command right.
            self._workshop.chores.do(self._catch_up_and_decide(requests))
        elif run := [outcome for outcome in outcomes if isinstance(outcome, Accepted)]:
            run = [draft, *run] if draft else run
            self._workshop.commits.store(run, partial(self._after_commit, requests, outcomes, run))
        else:
            self._finish(requests, outcomes)

    def _after_commit(
        self,
        requests: Sequence[Request],
        outcomes: Sequence[Outcome],
        run: list[Accepted],
        error: Exception | None,
    ) -> None:
        if error is None:
            self._finish(requests, outcomes)
            if self._workshop.bus.shared:
                self._workshop.bus.publish(self.code, news_of([stored.decision.entry for stored in run]))
        elif isinstance(error, SequenceTakenError) and self._heard:
            self._decide(requests, is_fresh=False)
        elif isinstance(error, SequenceTakenError):
            self._workshop.chores.do(self._catch_up_and_decide(requests, lost_race=error))
        else:
            self._fail(requests, error)

    async def _catch_up_and_decide(
        self, requests: Sequence[Request], lost_race: SequenceTakenError | None = None
    ) -> None:
        seq = self.table.seq
        try:
            await self._catch_up()
            if lost_race and self.table.seq == seq:
                raise lost_race
        except Exception as error:
            self._fail(requests, error)
        else:
            self._decide(requests, is_fresh=True)

    def _fail(self, requests: Sequence[Request], error: Exception) -> None:
        # If the commit went through and only its answer was lost, the next write finds its number taken.
        self._may_be_behind = False
        if isinstance(error, StorageError):
            refusal = refusals.unavailable(error)
        else:
            _log.error("A command could not be decided", exc_info=error)
            refusal = RefusalError("unavailable", "Something went wrong on the server.")
        self._finish(requests, [refusal] * len(requests))

    def _finish(self, requests: Sequence[Request], outcomes: Sequence[Outcome]) -> None:
        try:
            for request, outcome in zip(requests, outcomes, strict=True):
                if isinstance(outcome, Accepted):
                    self._show(outcome)
                request.answer(outcome if isinstance(outcome, RefusalError) else None)
        finally:
            self._working = False
            self._turnstile.leave()
            if self._queue or self._heard or self._may_be_behind:
                self._wake()

    def _show(self, accepted: Accepted) -> None:
        decision, (command_id, actor, action) = accepted.decision, accepted.decision.command
        was_draft, self._draft = self._draft is not None, None
        self.table, self.used_at = decision.table, decision.now
        self._stored.add(actor, command_id, self.table)
        if decision.routine and actor and not was_draft:
            self.audience.show_routine(self.table, actor)
            return
        if actor and isinstance(action, Join | OpenSolo):
            self.audience.roster.add(
                actor, accepted.player_id, action.name if isinstance(action, Join) else ""
            )
        if accepted.player_id and (was_draft or _MADE_CURRENT in decision.events):
            self._workshop.chores.do(self._workshop.keep_newest(accepted.player_id))
        self.audience.show(self.table, decision.events, accepted.lines)
        self._clockwork.follow(self.table)

    async def _catch_up(self, *, thorough: bool = False) -> list[chat.Line]:
        """Read and follow the entries not seen here yet. If thorough, returns the chat's history."""
        seq, self._may_be_behind = self.table.seq, False
        entries, people, history = await self._workshop.database.read(logs.news, self.code, seq, thorough)
        if not seq and not entries:
            return []
        roster_changed = people is not None and people != list(self.audience.roster.people.values())
        if roster_changed:
            self.audience.roster = Roster(people or ())
        self._follow(entries, [line for line in history if chat.seq_of(line) > seq], roster_changed)
        return history

    def _follow_what_was_heard(self) -> None:
        entries, has_gap = self._heard.take_after(self.table.seq)
        self._may_be_behind |= has_gap
        if entries:
            self._follow(entries)

    def _follow(
        self, entries: Sequence[events.Entry], lines: Sequence[chat.Line] = (), roster_changed: bool = False
    ) -> None:
        """Apply and show what another node has stored."""
        self._draft = None
        for entry in entries:
            self.table = apply(self.table, entry)
            self._stored.add(entry.actor, entry.command_id, self.table)
        happened = [event for entry in entries for event in entry.events]
        self.audience.show(self.table, happened, lines, roster_changed=roster_changed)
        self._clockwork.follow(self.table, defer=bool(entries))
