"""Runs: boards played one after another on an allowance of deals, perhaps towards a goal."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, NamedTuple

from khufu.engine.cards import RANKS
from khufu.engine.deals import Deal
from khufu.engine.errors import IllegalMoveError
from khufu.engine.layouts import ALL_SLOTS, slots_in
from khufu.engine.messages import Message
from khufu.engine.moves import Move
from khufu.engine.position import Position
from khufu.engine.rules import Rules

GoalKind = Literal["boards", "points", "rank", "moves"]

ALLOWANCE = 3
"""The deals that a run for points has."""
MOST_BOARDS = 100


@dataclass(frozen=True)
class Goal:
    """Clear `need` boards, earn `need` points, take `need` cards of `rank`, or clear one in `need` moves."""

    kind: GoalKind
    need: int
    rank: str | None = None
    """One of `A23456789TJQK`."""

    def count_in(self, deal: Deal, slots: int) -> int:
        """How many cards of the rank lie at these slots."""
        return sum(RANKS[deal.ranks[slot] - 1] == self.rank for slot in slots_in(slots))


@dataclass(frozen=True)
class RunTerms:
    """What a run is played on. Without a goal, it is played for points until the deals are spent."""

    rules: Rules
    deals: tuple[Deal, ...]
    allowance: int
    goal: Goal | None

    def start(self) -> "Run":
        position = Position.start(self.rules, self.deals[0])
        return Run(self.goal, self.allowance, len(self.deals), position, 0, Tally(), self, ((),))

    def replay(self, boards: Iterable[Iterable[Move | str]]) -> "Run":
        """The run after each board's moves. It raises `MalformedMoveError` or `IllegalMoveError`."""
        run = self.start()
        for number, moves in enumerate(boards):
            if number:
                run = run.next_board()
            for move in moves:
                run = run.play(Move.parse(move) if isinstance(move, str) else move)
        return run


class Tally(NamedTuple):
    """`boards` were cleared, of those `dealt`. `taken` counts the cards of the goal's rank."""

    boards: int = 0
    points: int = 0
    taken: int = 0
    moves: int = 0
    dealt: int = 0


@dataclass(frozen=True)
class RunState:
    """All that it takes to judge a run: the board in hand, and the sum of the `earlier` ones."""

    goal: Goal | None
    allowance: int
    most_boards: int
    position: Position
    moves_on_board: int
    earlier: Tally

    @property
    def tally(self) -> Tally:
        position, goal, earlier = self.position, self.goal, self.earlier
        taken = goal.count_in(position.deal, ALL_SLOTS ^ position.left) if goal and goal.rank else 0
        return Tally(
            boards=earlier.boards + position.won,
            points=earlier.points + position.points,
            taken=earlier.taken + taken,
            moves=self.moves,
            dealt=earlier.dealt + 1,
        )

    @property
    def moves(self) -> int:
        return self.earlier.moves + self.moves_on_board

    @property
    def deals_left(self) -> int:
        """The first board used one, and so did each that was left uncleared."""
        return self.allowance - 1 - (self.earlier.dealt - self.earlier.boards)

    @property
    def progress(self) -> int:
        """What stands against the goal's `need`. Without a goal, the points."""
        match self.goal:
            case Goal("moves"):
                return self.moves_on_board
            case Goal("boards"):
                return self.tally.boards
            case Goal("rank"):
                return self.tally.taken
        return self.tally.points

    @property
    def met(self) -> bool:
        if self.goal is None:
            return False
        return self.position.won if self.goal.kind == "moves" else self.progress >= self.goal.need

    @property
    def can_move(self) -> bool:
        """The board in hand closes with the goal met, or with the last move that the goal allows."""
        return not self.position.over and (self.goal is None or self.progress < self.goal.need)

    @property
    def can_deal(self) -> bool:
        has_board = self.earlier.dealt + 1 < self.most_boards
        return has_board and not self.met and (self.position.won or self.deals_left > 0)

    def stars(self, par: int, *, assisted: bool) -> int:
        """One for the goal. With it, one for keeping to par, and one for doing without Undo and help."""
        return 1 + (self.moves <= par) + (not assisted) if self.met else 0


@dataclass(frozen=True)
class Run(RunState):
    """A moment of a run whose deals are known, and which can be played on. `boards` has each one's moves."""

    terms: RunTerms
    boards: tuple[tuple[Move, ...], ...]

    def play(self, move: Move) -> "Run":
        if not self.can_move:
            raise IllegalMoveError(Message("The game is over."))
        boards = (*self.boards[:-1], (*self.boards[-1], move))
        return replace(self, position=self.position.play(move), moves_on_board=len(boards[-1]), boards=boards)

    def next_board(self) -> "Run":
        if not self.can_deal:
            raise IllegalMoveError(Message("This run has no more boards."))
        position = Position.start(self.terms.rules, self.terms.deals[len(self.boards)])
        return replace(
            self, position=position, moves_on_board=0, earlier=self.tally, boards=(*self.boards, ())
        )


@dataclass(frozen=True)
class Level(RunTerms):
    """`proof` has the moves of each board played, and meets the goal in at most `par` moves."""

    goal: Goal
    par: int
    proof: tuple[tuple[str, ...], ...]

    def stars(self, run: Run, *, assisted: bool) -> int:
        return run.stars(self.par, assisted=assisted)

    def to_json(self) -> dict[str, Any]:
        return {
            "game": self.rules.game,
            "house": self.rules.house_rules,
            "deals": [deal.number or str(deal) for deal in self.deals],
            "allowance": self.allowance,
            "goal": asdict(self.goal),
            "par": self.par,
            "proof": [list(moves) for moves in self.proof],
        }

    @staticmethod
    def from_json(level: dict[str, Any]) -> "Level":
        return Level(
            Rules.named(level["game"], **level["house"]),
            tuple(Deal.parse(str(deal)) for deal in level["deals"]),
            level["allowance"],
            Goal(**level["goal"]),
            level["par"],
            tuple(map(tuple, level["proof"])),
        )
