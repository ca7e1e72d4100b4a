"""The shapes of what `views` builds. docs/reference/protocol.md says what each field means.

The browser's types are generated from these: run `python -m scripts.browser_types` after a change.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from khufu.engine.layouts import Area
from khufu.engine.messages import Message
from khufu.tables.model import BoardState, Mode, Phase

House = dict[str, bool | int | str]
Cards = Sequence[str | None]


class MemberView(TypedDict):
    id: str
    name: str
    colour: int
    seated: bool
    waiting: bool
    bot: str | None
    wins: int
    points: int


class SettingsView(TypedDict):
    game: str
    house: House
    mode: Mode
    time_limit: int | None
    deals: str


class RulesView(TypedDict):
    game: str
    name: Message | str
    passes: int | None
    open_stock: bool
    covered_partner: bool
    clear_all: bool
    draw: int
    face_down: bool
    wastes: int
    shows_points: bool
    house: House


class SlotView(TypedDict):
    area: Area
    row: int
    column: int
    x: float
    covered_by: Sequence[int]


class RowView(TypedDict):
    places: list[int]
    points: int


class TurnView(TypedDict):
    member: str
    until: int
    covered: bool


class LastMoveView(TypedDict):
    member: str
    move: str
    covered: bool


# In this form because `pass` is a keyword.
BoardView = TypedDict(
    "BoardView",
    {
        "last": str | None,
        "cards": Cards,
        "gone": list[int],
        "stock": Sequence[int],
        "wastes": Sequence[Sequence[int]],
        "pass": int,
        "score": int,
        "points": int,
        "moves": int,
        "state": BoardState,
        "stuck": bool,
        "ms": int,
        "history": NotRequired[list[str]],
        "future": NotRequired[list[str]],
        "turn": NotRequired[TurnView | None],
        "takes": NotRequired[dict[str, int]],
        "last_move": NotRequired[LastMoveView | None],
    },
)


class ProgressView(TypedDict):
    member: str
    score: int
    gone: list[int]
    state: BoardState


class StandingView(TypedDict):
    member: str
    name: str
    place: int
    score: int
    ms: int
    state: BoardState
    takes: int
    removed: bool
    cut_short: bool
    too_quick: bool
    assisted: bool


class RecapBoardView(TypedDict):
    member: str | None
    moves: list[str]
    times: list[int]
    scores: list[int]


class RecapView(TypedDict):
    cards: Cards
    standings: list[StandingView]
    boards: list[RecapBoardView]


class SetupView(TypedDict):
    """The fields of a round that depend on its rules alone."""

    rules: RulesView
    layout: list[SlotView]
    rows: list[RowView]
    goal: int


class RoundView(SetupView):
    number: int
    mode: Mode
    phase: Phase
    starts_at: int
    ends_at: int | None
    deal: int | str | None
    ranked: bool
    daily: str | None
    secret_until: int | None
    cards: Cards
    players: Sequence[str]
    board: BoardView | None
    progress: list[ProgressView]
    recap: RecapView | None


class WayView(TypedDict):
    hosted: bool
    rated: bool
    free_chat: bool


class ProgrammeView(TypedDict):
    rounds: int
    over: bool
    chat: bool
    host_key: str | None


class TableView(TypedDict):
    kind: str
    way: WayView
    you: str | None
    members: list[MemberView]
    host: str | None
    locked: bool
    settings: SettingsView
    round: RoundView | None
    deals_at: int | None
    rematch: list[str]
    event: ProgrammeView | None


LineKind = Literal["said", "joined", "left", "removed", "host", "result"]


class ChatLineView(TypedDict):
    id: int
    at: int
    kind: LineKind
    member: str | None
    name: Message | str | None
    text: Message | str
    key: str | None
    values: dict[str, int]
