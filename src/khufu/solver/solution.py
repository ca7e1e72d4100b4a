"""The three questions, and their answer."""

from dataclasses import dataclass, field
from enum import StrEnum

from khufu.engine import Game, Message, Move, Position
from khufu.engine.messages import CLAUSES
from khufu.solver import folded, turning
from khufu.solver.checks import check
from khufu.solver.reasons import why_lost

DEFAULT_BUDGET = 50_000_000
"""Some seconds of search, and twenty times what the hardest deal measured has needed."""


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True, slots=True)
class Solution:
    """`moves` start from the position that was solved and reach `score`.

    `reason` says why the game is lost, where that can be said simply. `nodes` is the work that it took.
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    score: int
    reason: str | None
    nodes: int
    message: Message | None = field(default=None, compare=False, repr=False, kw_only=True)
    """`reason` as a whole sentence, to be said in a player's language."""


def solve(
    game: Game | Position, *, best: bool = False, shortest: bool = False, budget: int | None = None
) -> Solution:
    """Whether the game can be won from where it stands, with every card known, and how.

    A lost game has no moves, unless `best` asks for those that score most. With `shortest` a win has as
    few moves as can be, counting draws and redeals. When `budget` nodes do not settle all that was asked,
    the verdict is `unknown`, and with `best` or `shortest` the moves are the best found so far.
    """
    position = game.position if isinstance(game, Game) else game
    if not isinstance(position, Position):
        raise TypeError(f"solve takes a Game, such as Game('pyramid', Deal.numbered(1)), not {game!r}.")
    if budget is None:
        budget = DEFAULT_BUDGET
    elif type(budget) is not int or budget < 1:
        raise ValueError(f"The budget is a whole number of nodes, 1 or more, not {budget!r}.")
    check(position)

    searcher = folded if folded.can_take(position) else turning
    found = searcher.find_best(position, budget) if best else searcher.find_win(position, budget)
    won, nodes = found.won, found.nodes
    moves, score = (
        searcher.spell_out(position, found, every_king=True) if won or best else ((), position.score)
    )
    if won and shortest and moves:
        shorter = searcher.find_shortest(position, budget - nodes, len(moves))
        nodes += shorter.nodes
        if shorter.won or shorter.line:
            moves, score = searcher.spell_out(position, shorter, every_king=False)
        if shorter.won is None:
            won = None
    if won is None:
        return Solution(Verdict.UNKNOWN, moves, score, None, nodes)
    if won:
        return Solution(Verdict.WINNABLE, moves, score, None, nodes)
    why = why_lost(position)
    return Solution(Verdict.UNWINNABLE, moves, score, CLAUSES.say(why) if why else None, nodes, message=why)
