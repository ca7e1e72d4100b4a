"""Lines of play that need no unknown card: they end when one shows."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from khufu.coach.bots.unseen import shown
from khufu.engine import DRAW, REDEAL, Move, Position, View

Chooser = Callable[[Position], Move | None]


class KnownMoves(NamedTuple):
    moves: tuple[Move, ...]
    shows: int
    """The set of slots whose unknown cards show after the moves."""


def until_a_card_shows(view: View, choose: Chooser) -> KnownMoves:
    position, unknown, moves = view.imagine(), view.unknown, []
    shows = shown(position, position) & unknown
    while not shows and (step := _next_step(position, unknown, choose)):
        move, after = step
        moves.append(position.in_dealing_order(move))
        shows = 0 if after.won else shown(position, after) & unknown
        position = after
    return KnownMoves(tuple(moves), shows)


def _next_step(position: Position, unknown: int, choose: Chooser) -> tuple[Move, Position] | None:
    if legal := position.legal_moves:
        move = choose(position) or legal[-1]
        return move, position.play(move)
    rules, _, _, piles, pass_number = position
    if position.won or rules.passes or not unknown & rules.layout.stock:
        return None
    # Unlimited passes end when nothing more can come up, but that is so only of the cards imagined.
    if piles.stock:
        return DRAW, position._replace(piles=piles.drawn(rules))
    return REDEAL, position._replace(piles=piles.redealt(), pass_number=pass_number + 1)


def following(line: Iterable[Move], otherwise: Chooser) -> Chooser:
    """Plays a line that was found for other unknown cards, wherever it fits."""
    moves = iter(line)
    return lambda now: move if (move := next(moves, None)) in now.legal_moves else otherwise(now)


def played(position: Position, line: Iterable[Move]) -> Position:
    """Where the line leads, as far as it is legal."""
    for move in line:
        if move not in position.legal_moves:
            break
        position = position.play(move)
    return position


def moved_on(view: View, position: Position) -> View:
    return View(view.rules, view.cards, position.left, position.piles, position.pass_number)
