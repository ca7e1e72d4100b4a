"""A game alone as a device keeps it: its rules, its deal and a log of actions. docs/device.md has more.

The browser's types are generated from these: run `python -m scripts.browser_types` after a change.
"""

from typing import Literal, NotRequired, TypedDict

from khufu.engine.messages import Message
from khufu.tables.refusal import RefusalCode
from khufu.tables.view_types import House

ActionType = Literal["move", "undo", "redo", "restart", "give_up", "help", "pause", "resume", "set_aside"]


class LogAction(TypedDict):
    """`ms` is the time played so far, and `at` the time of day."""

    id: str
    type: ActionType
    ms: int
    at: int
    move: NotRequired[str]
    steps: NotRequired[int]


class GameLog(TypedDict):
    code: str
    version: int
    game: str
    house: House
    deal: int | str
    daily: str | None
    score: int
    goal: int
    over: bool
    log: list[LogAction]


class GameHead(TypedDict):
    """`version` grows whenever the game's log does."""

    code: str
    version: int


class GameStored(TypedDict):
    outcome: Literal["stored"]
    version: int
    last: str | None


class GameBehind(TypedDict):
    """The server lacks the action that the upload follows on from."""

    outcome: Literal["behind"]


class GameDiverged(TypedDict):
    """The code holds another game, or this one gone another way. `code` is free for the whole log."""

    outcome: Literal["diverged"]
    code: str


class GameRefused(TypedDict):
    outcome: Literal["refused"]
    code: RefusalCode
    reason: Message | str


UploadAnswer = GameStored | GameBehind | GameDiverged | GameRefused
