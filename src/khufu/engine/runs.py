"""Runs: boards played one after another on an allowance of deals, perhaps towards a goal."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from khufu.engine.cards import RANKS
from khufu.engine.deals import Deal
from khufu.engine.errors import IllegalMoveError
from khufu.engine.layouts import ALL_PLACES, places_in
from khufu.engine.messages import Message
from khufu.engine.moves import Move
from khufu.engine.position import Position
from khufu.engine.rules import Rules

GoalKind = Literal["boards", "points", "rank", "moves"]


@dataclass(frozen=True)
class Goal:
    """Clear `need` boards, earn `need` points, take `need` cards of `rank`, or clear one in `need` moves."""

    kind: GoalKind
    need: int
    rank: str | None = None
    """One of `A23456789TJQK`."""

    def count_in(self, deal: Deal, places: int) -> int:
        """How many cards of the rank lie at these places."""
        return sum(RANKS[deal.ranks[place] - 1] == self.rank for place in places_in(places))


@dataclass(frozen=True)
class Challenge:
    """What a run is played on. Without a goal, it is played for points until the deals are spent."""

    rules: Rules
    deals: tuple[Deal, ...]
    allowance: int
    goal: Goal | None

    def start(self) -> "Run":
        return Run(self, Position.start(self.rules, self.deals[0]), ((),), Tally())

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
    """`boards` were cleared, and `taken` counts the cards of the goal's rank."""

    boards: int = 0
    points: int = 0
    taken: int = 0


class Run(NamedTuple):
    """An immutable moment of a run. `boards` has each one's moves, and `earlier` adds up all but the last."""

    challenge: Challenge
    position: Position
    boards: tuple[tuple[Move, ...], ...]
    earlier: Tally

    @property
    def tally(self) -> Tally:
        position, goal = self.position, self.challenge.goal
        taken = goal.count_in(position.deal, ALL_PLACES ^ position.left) if goal and goal.rank else 0
        boards, points, taken_earlier = self.earlier
        return Tally(boards + position.won, points + position.points, taken_earlier + taken)

    @property
    def moves(self) -> int:
        return sum(map(len, self.boards))

    @property
    def deals_left(self) -> int:
        """The first board used one, and so did each that was left uncleared."""
        return self.challenge.allowance - len(self.boards) + self.earlier.boards

    @property
    def progress(self) -> int:
        """What stands against the goal's `need`. Without a goal, the points."""
        match self.challenge.goal:
            case Goal("moves"):
                return len(self.boards[-1])
            case Goal("boards"):
                return self.tally.boards
            case Goal("rank"):
                return self.tally.taken
        return self.tally.points

    @property
    def met(self) -> bool:
        goal = self.challenge.goal
        if goal is None:
            return False
        return self.position.won if goal.kind == "moves" else self.progress >= goal.need

    @property
    def can_move(self) -> bool:
        """The board in hand closes with the goal met, or with the last move that the goal allows."""
        goal = self.challenge.goal
        return not self.position.over and (goal is None or self.progress < goal.need)

    @property
    def can_deal(self) -> bool:
        has_board = len(self.boards) < len(self.challenge.deals)
        return has_board and not self.met and (self.position.won or self.deals_left > 0)

    def play(self, move: Move) -> "Run":
        if not self.can_move:
            raise IllegalMoveError(Message("The game is over."))
        boards = (*self.boards[:-1], (*self.boards[-1], move))
        return self._replace(position=self.position.play(move), boards=boards)

    def next_board(self) -> "Run":
        if not self.can_deal:
            raise IllegalMoveError(Message("This run has no more boards."))
        position = Position.start(self.challenge.rules, self.challenge.deals[len(self.boards)])
        return Run(self.challenge, position, (*self.boards, ()), self.tally)
