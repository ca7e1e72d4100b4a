"""When a table next needs the server: a deal, a countdown, a time limit, a turn clock or a bot's move."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple
from zlib import crc32

from khufu.common.days import DAY, HOUR
from khufu.tables.model import SHARED_BOARD, Board, Member, Script, Table

STAND_IN_LEVEL = "steady"

MEAN_PACE = {"casual": 2_000, "steady": 1_600, "expert": 1_400}
_HURRIED_PACE = 60
OVERTIME = HOUR
"""A ranked daily deal lasts this long past its player's midnight, for those who began just before."""


class BotTurn(NamedTuple):
    """A bot of this level is to move on `board` for `member` at `due_at`. A recording has its `script`."""

    member: str
    level: str
    board: Board
    due_at: int
    script: Script | None = None


def bot_pace(member: Member, board: Board) -> int:
    """How long a bot looks before its next move: uneven like a person, and the same on every node."""
    mean = MEAN_PACE[member.bot or STAND_IN_LEVEL]
    jitter = crc32(f"{member.id}{len(board.steps)}".encode()) % 1000 / 1000
    return round(mean * (0.55 + 0.9 * jitter))


def bot_turns(table: Table) -> Iterator[BotTurn]:
    round_ = table.round
    if round_ is None or round_.phase != "playing":
        return
    if turn := round_.turn:
        member, board = table.members[turn.member], round_.boards[SHARED_BOARD]
        if member.bot or turn.by_stand_in:
            yield BotTurn(
                member.id, member.bot or STAND_IN_LEVEL, board, board.acted_at + bot_pace(member, board)
            )
        return
    for player, board in round_.boards.items():
        member = table.members[player]
        if member.bot and board.state == "playing":
            people = [other for key, other in round_.boards.items() if not table.members[key].bot]
            kept_waiting = people and all(other.state != "playing" for other in people)
            script = round_.scripts.get(player)
            if kept_waiting:
                due = board.acted_at + _HURRIED_PACE
            elif script:
                due = round_.starts_at + script.time_after(len(board.steps))
            else:
                due = board.acted_at + bot_pace(member, board)
            yield BotTurn(player, member.bot, board, due, script)


def tick_due_at(table: Table) -> int | None:
    """When a `Tick` will next have an effect."""
    round_ = table.round
    if round_ is None or round_.phase == "ended":
        return None
    if round_.phase == "countdown":
        return round_.starts_at
    turn = round_.turn
    if turn and not turn.by_stand_in and not table.members[turn.member].bot:
        return min(turn.until, round_.ends_at or turn.until)
    return round_.ends_at


def secret_until(daily: str | None, now: int) -> int | None:
    """When a daily deal's day closes everywhere: the last time zone's overtime is up. None once it has."""
    if daily is None:
        return None
    closes_at = int(datetime.fromisoformat(f"{daily}T00:00-12:00").timestamp() * 1000) + DAY + OVERTIME
    return closes_at if now < closes_at else None
