"""The review of a game: the judge's word on it, and with hindsight what could have been scored."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from khufu.coach.counting import slots_taken
from khufu.coach.judging.accuracy import Mistake, accuracy
from khufu.coach.judging.winnability import last_winnable, solved
from khufu.engine import Game, Message, Move, Position, in_turn
from khufu.engine.text import names
from khufu.solver import Verdict, solve

_NODES = 10_000_000

Line = tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """The move after which no win was left. `game.moves[:index]` lead to the board on which it was played."""

    index: int
    played: Move
    moves: Line
    """A win from that board."""
    mistake: bool
    """Whether it is one of the review's mistakes. If not, it was bad luck."""
    explanation: Message


@dataclass(frozen=True, slots=True)
class Review:
    accuracy: int
    """A percentage: how much of the chance of winning the moves kept."""
    costs: tuple[float, ...]
    """By move, the share of that chance which it gave away."""
    mistakes: tuple[Mistake, ...]
    """The costliest first. These three fields know only the cards that had been seen at each move."""
    verdict: Verdict
    """Of the deal, from its start. If `unknown`, `best_score` is only the best that was found."""
    best_score: int
    best_moves: Line
    """From the start of the deal to `best_score`."""
    reason: Message | None = None
    """If the deal never could be won, a simple cause when there is one."""
    turning_point: TurningPoint | None = None
    """None if the game was won, never could be, or still could be when it was given up."""
    remaining_moves: Line = ()
    """If it still could be won, a win from where it stopped."""


def review(game: Game, coached: Collection[int] = (), *, budget: int = _NODES) -> Review:
    """Look back on `game`, which need not be finished. The moves at the indexes `coached` are not scored."""
    if not isinstance(game, Game):
        raise TypeError(f"review takes a Game, not {game!r}.")
    judged, positions = accuracy(game, coached), game.positions
    as_won = Review(
        judged.percent, judged.costs, judged.mistakes, Verdict.WINNABLE, game.rules.winning_score, game.moves
    )
    if game.won:
        return as_won
    last = last_winnable(positions, budget)
    if last is None:
        best = solve(positions[0], best=True, budget=budget)
        score, moves = (best.score, best.moves) if best.score >= game.score else (game.score, game.moves)
        return replace(as_won, verdict=best.verdict, best_score=score, best_moves=moves, reason=best.message)
    win = solved(positions[last], budget).moves
    if last == len(game.moves):
        return replace(as_won, best_moves=game.moves + win, remaining_moves=win)
    if solved(positions[last + 1], budget).verdict != Verdict.UNWINNABLE:
        return replace(as_won, best_moves=game.moves[:last] + win)
    mistake = next((each for each in judged.mistakes if each.index == last), None)
    point = _turning_point(positions[last], last, game.moves[last], mistake, budget)
    return replace(as_won, best_moves=game.moves[:last] + point.moves, turning_point=point)


def _turning_point(
    position: Position, index: int, played: Move, mistake: Mistake | None, budget: int
) -> TurningPoint:
    win = solved(position, budget).moves
    if mistake and (rest := solved(position.play(mistake.better), budget)).verdict == Verdict.WINNABLE:
        win = (mistake.better, *rest.moves)
    why = mistake.reason if mistake else Message("On the cards you had seen, your move was a fair bet.")
    return TurningPoint(
        index, played, win, bool(mistake), in_turn(_lost_it(position, played, bool(mistake)), why)
    )


def _lost_it(position: Position, move: Move, mistake: bool) -> Message:
    cards = names(position, slots_taken(position, move))
    return {
        (True, "take"): Message("A mistake: taking {cards} lost the win.", cards=cards),
        (True, "draw"): Message("A mistake: drawing lost the win."),
        (True, "redeal"): Message("A mistake: turning the waste over lost the win."),
        (False, "take"): Message("Bad luck: taking {cards} lost the win.", cards=cards),
        (False, "draw"): Message("Bad luck: drawing lost the win."),
        (False, "redeal"): Message("Bad luck: turning the waste over lost the win."),
    }[mistake, move.kind]
