"""What the play screen's routes answer.

The browser's types are generated from these: run `python -m scripts.browser_types` after a change.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from khufu.engine import Message
from khufu.tables.log_types import GameHead, GameLog, GoalView, Records, UploadAnswer
from khufu.tables.view_types import House, SetupView


class NotReady(TypedDict):
    """The solver is warming up, or is wanted for play. Ask again."""

    ready: Literal[False]


class UploadAnswers(TypedDict):
    games: list[UploadAnswer]


class LogsAnswer(TypedDict):
    owner: str
    guest_stays: bool
    games: list[GameHead]
    records: Records


class LogAnswer(TypedDict):
    owner: str
    now: int
    game: GameLog


class GuestAnswer(TypedDict):
    """`games` has a game's code for each that was played. `is_named` is whether they took a name."""

    games: list[str]
    stars: dict[str, int]
    races: int
    tables: int
    is_named: bool


class DealAnswer(TypedDict):
    deal: int
    winnable: bool


class PlayedDealsAnswer(TypedDict):
    deals: list[int]


class LevelView(TypedDict):
    """A daily challenge has its day as its `id`, and no chapter."""

    id: int | str
    chapter: NotRequired[int]
    game: str
    house: House
    deals: list[int]
    allowance: int
    goal: GoalView
    par: int
    proof: list[list[str]]


class JourneyAnswer(TypedDict):
    levels: list[LevelView]


class DailyChallengeAnswer(TypedDict):
    ready: Literal[True]
    level: LevelView


class HintAnswer(TypedDict):
    ready: Literal[True]
    move: str | None
    reason: Message


class OutlookAnswer(TypedDict):
    ready: Literal[True]
    state: Literal["winnable", "no_longer_winnable", "never_winnable", "unknown"]
    reason: Message | None
    undo: int | None
    moves: list[str] | None


class TurningPointView(TypedDict):
    index: int
    mistake: bool
    explanation: Message


class ReviewAnswer(SetupView):
    ready: Literal[True]
    cards: Sequence[str]
    moves: list[str]
    score: int
    verdict: Literal["winnable", "unwinnable", "unknown"]
    reason: Message | None
    best_score: int
    best_moves: list[str]
    still_winnable: bool
    turning_point: TurningPointView | None


class AccuracyAnswer(TypedDict):
    ready: Literal[True]
    accuracy: int | None
    costs: Sequence[float]
