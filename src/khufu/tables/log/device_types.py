"""A game alone as a device keeps it: its rules, its deal and a log of actions. See docs/reference/logs.md.

The browser's types are generated from these: run `python -m scripts.browser_types` after a change.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from khufu.common.refusals import RefusalCode
from khufu.engine.messages import Message
from khufu.engine.runs import GoalKind
from khufu.tables.view_types import House

ActionType = Literal[
    "move",
    "undo",
    "redo",
    "restart",
    "give_up",
    "next_board",
    "end_run",
    "help",
    "solution",
    "pause",
    "resume",
    "set_aside",
]


class LogAction(TypedDict):
    """`ms` is the time played so far, and `at` the time of day. The coach showed a `coached` move."""

    id: str
    type: ActionType
    ms: int
    at: int
    move: NotRequired[str]
    coached: NotRequired[bool]
    steps: NotRequired[int]
    deal: NotRequired[int]


class GoalView(TypedDict):
    kind: GoalKind
    need: int
    rank: str | None


class RunTerms(TypedDict):
    """`level` is a number of the Journey, the day of a daily level, or None for a run for points."""

    level: int | str | None
    deals: list[int]
    allowance: int
    goal: GoalView | None
    par: int | None


class PuzzleTermsView(TypedDict):
    """It starts where `moves` leave the deal. Any `right` move solves it, or a win if it has none."""

    id: str
    moves: list[str]
    right: list[str]


class GameLog(TypedDict):
    """With `run` it is a try, whose `deal` is the first board's, and whose `score` is the last board's."""

    code: str
    version: int
    game: str
    house: House
    deal: int | str
    daily: str | None
    run: RunTerms | None
    puzzle: NotRequired[PuzzleTermsView]
    score: int
    goal: int
    over: bool
    log: list[LogAction]


class GameHead(TypedDict):
    """`version` grows whenever the game's log does."""

    code: str
    version: int


class BestRun(TypedDict):
    game: str
    house: House
    points: int


class Records(TypedDict):
    """By level, the most `stars`, and when its solution was last seen if that was within a day."""

    stars: dict[str, int]
    best_runs: list[BestRun]
    solutions: dict[str, int]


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
