"""The state of a table. Every value here is immutable; times are milliseconds."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from hmac import compare_digest
from typing import Literal, NamedTuple
from urllib.parse import urlencode

from khufu.engine import DEFAULT_GAME, Deal, Move, Position, Rules, View
from khufu.engine.dead_ends import is_dead_end
from khufu.engine.runs import ALLOWANCE, MOST_BOARDS, Goal, RunState, Tally
from khufu.tables.trail import Trail

Mode = Literal["solo", "race", "together"]
Phase = Literal["countdown", "playing", "ended"]
Status = Literal["seated", "waiting", "watching", "left", "removed"]
BoardState = Literal["playing", "won", "lost", "gave_up", "timed_out"]
DealChoice = Literal["any", "winnable", "easy", "medium", "hard"]

SEATS = 8
SOLO_MEMBER = "solo"
SHARED_BOARD = ""
"""The key of the one board in Together. Other boards are keyed by their member's id."""
RECORDING = "recording"
"""The level of a bot that makes the moves which a person once made."""


class Settings(NamedTuple):
    """What the host chose for the next round. `time_limit` is in seconds. Only an event has `rounds`."""

    rules: Rules = Rules.named(DEFAULT_GAME)
    mode: Mode = "race"
    time_limit: int | None = 300
    deals: str = "any"
    rounds: int = 0


class Member(NamedTuple):
    """A person or a bot who has joined. Names, and who is behind an id, are kept outside the table.

    `score` adds up those of the rounds that have ended, and `ms` the times that those took to reach.
    """

    id: str
    status: Status
    colour: int
    bot: str | None = None
    wins: int = 0
    score: int = 0
    ms: int = 0

    @property
    def present(self) -> bool:
        return self.status not in ("left", "removed")

    @property
    def seated(self) -> bool:
        return self.status == "seated"


class Step(NamedTuple):
    """A move, with the position and the clock after it. A stand-in is a bot that moves for a person.

    A `coached` move is one that the coach was showing, so it is not held against the player.
    """

    move: Move
    position: Position
    ms: int
    member: str
    by_stand_in: bool
    coached: bool


class Board(NamedTuple):
    """The last of the steps `undone` is the next to redo."""

    start: Position
    acted_at: int
    steps: Trail[Step] = Trail()
    undone: Trail[Step] = Trail()
    state: BoardState = "playing"
    last_command: str | None = None
    ms: int = 0
    seen_before: int = 0
    assisted: bool = False

    @property
    def position(self) -> Position:
        return end[-1].position if (end := self.steps.end) else self.start

    @property
    def view(self) -> View:
        return View.of(self.position, self.seen_before)

    @property
    def score_ms(self) -> int:
        """When its score was reached."""
        if not (score := self.position.score):
            return 0
        return self.steps[bisect_left(self.steps, score, key=lambda step: step.position.score)].ms

    @property
    def coached(self) -> list[int]:
        """The indexes of the coach's moves."""
        return [index for index, step in enumerate(self.steps) if step.coached]

    @property
    def touched(self) -> bool:
        return bool(self.steps or self.undone)

    @property
    def stuck(self) -> bool:
        """Nothing more can score."""
        return is_dead_end(self.position)

    @property
    def ended_by_choice(self) -> bool:
        """Its player gave up or pressed Finish, with a move still allowed."""
        return self.state in ("gave_up", "lost") and not self.position.over


class Script(NamedTuple):
    """A recording's moves with their times, how and when its board ended, and its maker's rating then.

    `assisted` means that it was played with undo or help, or on cards that its maker had played before.
    """

    moves: Sequence[str]
    times: Sequence[int]
    state: BoardState
    ms: int
    rating: Sequence[float]
    assisted: bool = False

    def move_after(self, moves_made: int) -> Move | None:
        return Move.parse(self.moves[moves_made]) if moves_made < len(self.moves) else None

    def time_after(self, moves_made: int) -> int:
        """Of the next move, or of the end."""
        return self.times[moves_made] if moves_made < len(self.times) else self.ms


class Turn(NamedTuple):
    member: str
    until: int
    by_stand_in: bool


class Terms(NamedTuple):
    """What a try is played on. `level` is a number of the Journey, or the day of a daily level.

    `Terms()` are those of a run for points, whose deals are chosen one at a time.
    """

    level: int | str | None = None
    deals: tuple[int, ...] = ()
    allowance: int = ALLOWANCE
    goal: Goal | None = None
    par: int | None = None


class Try(NamedTuple):
    """What a round alone knows of the try at a level or a run, of which it is one board.

    Its board's `ms`, `assisted` and `last_command` go on from the board before, and it was dealt at
    `dealt_ms` on that clock. The round's `phase` is `ended` only once the whole try is over.
    """

    terms: Terms
    first_deal: int
    earlier: Tally
    dealt_ms: int

    def state_on(self, board: Board) -> RunState:
        terms = self.terms
        most_boards = len(terms.deals) or MOST_BOARDS
        return RunState(
            terms.goal, terms.allowance, most_boards, board.position, len(board.steps), self.earlier
        )


class PuzzleTerms(NamedTuple):
    """A puzzle starts where `moves` leave the deal. Any `right` move solves it, or a win if it has none."""

    id: str
    moves: tuple[str, ...]
    right: tuple[str, ...]


def house_query(rules: Rules) -> str:
    """The house rules as a link has them. It is empty for the plain game."""
    return urlencode(rules.house_rules).lower()


def level_key(level: int | str) -> str:
    return f"level:{level}"


def run_key(rules: Rules) -> str:
    return f"run:{rules.game}?{house_query(rules)}"


class Round(NamedTuple):
    """A ranked round has a secret deal, and allows neither undo nor help.

    `disqualified` are the racers whom the host removed, or who walked out on a rated race.
    """

    number: int
    mode: Mode
    rules: Rules
    deal: Deal
    ranked: bool
    daily: str | None
    starts_at: int
    ends_at: int | None
    players: tuple[str, ...]
    first_seq: int
    phase: Phase
    boards: Mapping[str, Board]
    turn: Turn | None = None
    set_aside: bool = False
    disqualified: frozenset[str] = frozenset()
    scripts: Mapping[str, Script] = {}
    run: Try | None = None
    puzzle: PuzzleTerms | None = None

    @property
    def moves_given(self) -> int:
        """Those that were made before its player came, and cannot be undone."""
        return len(self.puzzle.moves) if self.puzzle else 0

    @property
    def is_current(self) -> bool:
        """Whether a game alone is one to come back to."""
        return not (self.set_aside or self.puzzle)

    def board_key(self, member: str) -> str:
        return SHARED_BOARD if self.mode == "together" else member

    def board_of(self, member: str) -> Board | None:
        return self.boards.get(self.board_key(member))

    @property
    def current_key(self) -> str:
        """Of a player's games alone that share this key, one is current and the others are set aside."""
        if self.puzzle:
            return "puzzle"
        if self.run:
            level = self.run.terms.level
            return run_key(self.rules) if level is None else level_key(level)
        return f"{self.rules.game}/{self.daily}" if self.daily else self.rules.game


class Table(NamedTuple):
    """`Table()` is a table before its first entry.

    `hosts_away` get the role back on returning, and the first of them has the best claim. A table opens with
    its creator among them, who is not yet a member.

    At `deals_at` the server deals the next round unasked. `rematch` are those who have asked for one.
    Whoever has the `host_key` of an event can make themselves its host. Its `finalists` are those who had a
    seat when it came to an end, and None until then.
    """

    seq: int = 0
    kind: str = "friends"
    settings: Settings = Settings()
    members: Mapping[str, Member] = {}
    host: str | None = None
    locked: bool = False
    round: Round | None = None
    hosts_away: tuple[str, ...] = ()
    deals_at: int | None = None
    rematch: frozenset[str] = frozenset()
    host_key: str | None = None
    chat_off: bool = False
    finalists: frozenset[str] | None = None

    @property
    def people(self) -> frozenset[str]:
        """Those who are at the table, but for the bots."""
        return frozenset(member.id for member in self.members.values() if member.present and not member.bot)

    @property
    def seated(self) -> list[Member]:
        return [member for member in self.members.values() if member.seated]

    @property
    def waiting(self) -> list[Member]:
        return [member for member in self.members.values() if member.status == "waiting"]

    @property
    def in_play(self) -> bool:
        return self.round is not None and self.round.phase != "ended"

    @property
    def still_racing(self) -> list[str]:
        """The people, not the bots, whose own boards are in play."""
        if self.round is None or (self.round.mode, self.round.phase) != ("race", "playing"):
            return []
        boards = self.round.boards.items()
        return [key for key, board in boards if board.state == "playing" and not self.members[key].bot]

    @property
    def next_round(self) -> int:
        return self.round.number + 1 if self.round else 1

    def has(self, member: str | None) -> bool:
        return member is not None and member in self.members and self.members[member].present

    def has_host_key(self, key: str) -> bool:
        return self.host_key is not None and compare_digest(key.encode(), self.host_key.encode())
