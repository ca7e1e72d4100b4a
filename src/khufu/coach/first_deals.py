"""The deal that a newcomer learns on."""

from functools import cache

from khufu.coach.grades import graded_numbers
from khufu.engine import DEFAULT_GAME, GAMES, Deal, Position


def first_deal(game: str, seed: int) -> Deal:
    """An easy deal. In the default game, where such deals are many, the lesson cannot lead it astray."""
    easy = graded_numbers(game, "easy")
    start = seed % len(easy)
    numbers = easy[start:] + easy[:start]
    return Deal.numbered(next(filter(_is_forgiving, numbers)) if game == DEFAULT_GAME else numbers[0])


@cache
def _is_forgiving(number: int) -> bool:
    """It opens with a pair, and whoever draws only when there is nothing to take wins, whatever they take."""
    start = Position.start(GAMES[DEFAULT_GAME], Deal.numbered(number))
    if not any(len(move.cards) == 2 for move in start.legal_moves):
        return False
    waiting, seen = [start], set()
    while waiting:
        position = waiting.pop()
        moment = position.left, position.cursor, position.pass_number
        if position.won or moment in seen:
            continue
        seen.add(moment)
        if not (moves := position.legal_moves):
            return False
        waiting += map(position.play, [move for move in moves if move.cards] or moves)
    return True
