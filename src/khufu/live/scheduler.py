"""Moves a table's bots, clocks and deals along, through the same commands as anyone else."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from khufu.common import refusals
from khufu.common.refusals import RefusalError
from khufu.engine import Move
from khufu.live.node import Node
from khufu.tables.clocks import BotTurn, tick_due_at
from khufu.tables.commands import Action, GiveUp, Play, Tick
from khufu.tables.kinds import kind_of
from khufu.tables.model import Table

_log = logging.getLogger("khufu")

_RETRY_SECONDS = 1.0
_DEFERENCE = 300
_TICK, _LINE_UP = " tick", " line up"

Ask = Callable[[Action, str | None], Awaitable[None]]


class Scheduler:
    def __init__(self, code: str, node: Node, ask: Ask, gone: Callable[[], frozenset[str]]) -> None:
        self._gone = gone
        self._code = code
        self._choose_line_up = node.line_up
        self._clock = node.clock
        self._choose_move = node.choose_move
        self._ask = ask
        self._table = Table()
        self._delay = 0
        self._busy: dict[str, asyncio.Task[None]] = {}
        self._alarm: asyncio.Task[None] | None = None
        self._alarm_at: int | None = None
        self._stopped = False

    def follow(self, table: Table, *, defer: bool = False) -> None:
        """Act on a new state. `defer` leaves the first chance to the node that stored it, to think once."""
        self._table, self._delay = table, _DEFERENCE * defer
        self._look()

    def _look(self) -> None:
        """Start whatever is due at the table, and set the alarm for the next thing."""
        if self._stopped:
            return
        table, now, later = self._table, self._clock.now() - self._delay, []
        for turn in kind_of(table).bot_turns(table):
            if turn.due_at > now:
                later.append(turn.due_at)
            elif turn.member not in self._busy and table.round:
                self._start(turn.member, partial(self._play, turn, table.round.number))
        for key, at, job in (
            (_TICK, tick_due_at(table), self._tick),
            (_LINE_UP, table.deals_at, self._line_up),
        ):
            if at is not None and at > now:
                later.append(at)
            elif at is not None and key not in self._busy:
                self._start(key, job)
        self._set_alarm(min(later, default=None), now)

    def stop(self) -> None:
        self._stopped = True
        self._set_alarm(None, 0)
        for task in self._busy.values():
            task.cancel()

    def _set_alarm(self, at: int | None, now: int) -> None:
        if at == self._alarm_at:
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm_at = at
        self._alarm = None if at is None else asyncio.create_task(self._ring((at - now) / 1000))

    async def _ring(self, after_seconds: float) -> None:
        await self._clock.sleep(after_seconds)
        self._alarm = self._alarm_at = None
        self._look()

    def _start(self, key: str, job: Callable[[], Awaitable[None]]) -> None:
        self._busy[key] = asyncio.create_task(self._finish(key, job))

    async def _finish(self, key: str, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except Exception as error:
            # Stale means that someone else has acted, and there may be more to do at once.
            if refusals.for_failure(error).code != "stale":
                await self._clock.sleep(_RETRY_SECONDS)
        del self._busy[key]
        self._look()

    async def _tick(self) -> None:
        await self._ask(Tick(), None)

    async def _line_up(self) -> None:
        if first := kind_of(self._table).before_deal(self._gone()):
            await self._ask(first, None)
            if self._table.deals_at is None:
                return
        await self._ask(await self._choose_line_up(self._code, self._table), None)

    async def _move_of(self, turn: BotTurn) -> Move | None:
        if turn.script is None:
            return await self._choose_move(turn.board.view, turn.level)
        return turn.script.move_after(len(turn.board.steps))

    async def _play(self, turn: BotTurn, round_number: int) -> None:
        after = turn.board.last_command
        try:
            move = await self._move_of(turn)
        except Exception:
            _log.exception("A bot could not choose a move, and gives up")
            move = None
        if move:
            try:
                return await self._ask(Play(move, round=round_number, after=after, by_bot=True), turn.member)
            except RefusalError as refusal:
                if refusal.code not in ("illegal", "round_too_long"):
                    raise
        return await self._ask(GiveUp(round=round_number, after=after, by_bot=True), turn.member)
