"""What all the tables of one server process share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from khufu.clock import Clock
from khufu.engine import Move, View
from khufu.live.background import Background
from khufu.store.bus import Bus
from khufu.store.database import Database
from khufu.store.group_commit import GroupCommit
from khufu.tables.commands import LineUp
from khufu.tables.model import Table

ChooseMove = Callable[[View, str], Awaitable[Move | None]]
"""What a bot of a level would play."""
ChooseLineUp = Callable[[str, Table], Awaitable[LineUp]]
"""The deal and the rivals for the table with this code, when its `deals_at` has come."""


@dataclass
class Node:
    clock: Clock
    database: Database
    commits: GroupCommit
    bus: Bus
    background: Background
    choose_move: ChooseMove
    line_up: ChooseLineUp
    commands_waiting: int = 0
