"""The casual bot: it takes whichever pair catches its eye, and now and then misses one."""

from random import Random

from khufu.engine import Move, Position

_MISSES = 0.2
"""How often it turns the next card although a pair is showing."""
_CARELESS_PASSES = 3
"""After these it misses nothing, so that a game with unlimited passes ends."""


def casual_move(position: Position, seed: int) -> Move:
    moves = position.legal_moves
    takes = [move for move in moves if move.cards]
    for move in takes:
        if len(move.cards) == 1:
            return move
    pyramid = " ".join(position.deal.codes[: len(position.rules.layout.slots)])
    top = next(iter(position.piles.stock), len(position.deal.cards))
    dice = Random(f"{seed} {pyramid} {position.left} {top} {position.pass_number}")
    careless = position.pass_number <= _CARELESS_PASSES and dice.random() < _MISSES
    return moves[-1] if careless or not takes else dice.choice(takes)
