"""How hard a puzzle is: the percentage of a panel of simple players who miss it."""

from collections.abc import Callable
from functools import cache, partial

from khufu.coach.bots.simple import casual_move, likeliest_first, steady_move
from khufu.coach.bots.student import student_move
from khufu.coach.counting import of_rank, strands_a_card
from khufu.coach.dealing.puzzle_making import is_lost
from khufu.coach.dealing.puzzles import PuzzleView, start_of
from khufu.engine import Move, Position, View, slots_in

Habit = Callable[[Position], Move]

_HABITS: list[Habit] = [*(partial(casual_move, seed=seed) for seed in range(3)), steady_move, student_move]
_FORESIGHTS = range(8)
"""How many moves ahead a player notices a dead end, or a card left without a partner."""
_COVERS_A_MOVE = 3
"""With each move of foresight, a player counts the cards that lie under so many more."""


def _strands_in_sight(position: Position, move: Move, foresight: int) -> bool:
    if len(move.cards) != 2:
        return False
    layout = position.rules.layout
    alike = slots_in(
        layout.tableau & (of_rank(position, move.cards[0].rank) | of_rank(position, move.cards[1].rank))
    )
    covers = max(((layout.buried_by[slot] & position.left).bit_count() for slot in alike), default=0)
    return covers < _COVERS_A_MOVE * foresight and strands_a_card(position, move)


def difficulty_of(puzzle: PuzzleView) -> int:
    start = View.of(start_of(puzzle)).imagine()
    lost = cache(is_lost)

    @cache
    def looks_safe(position: Position, move: Move, foresight: int) -> bool:
        if not foresight:
            return True
        after = position.play(move)
        if after.over or _strands_in_sight(position, move, foresight):
            return after.won
        return any(looks_safe(after, each, foresight - 1) for each in after.legal_moves)

    def choice(position: Position, habit: Habit, foresight: int) -> Move:
        moves = [habit(position), *likeliest_first(position)]
        return next((move for move in moves if looks_safe(position, move, foresight)), moves[0])

    def solves(habit: Habit, foresight: int) -> bool:
        if puzzle["right"]:
            return choice(start, habit, foresight) in map(Move.parse, puzzle["right"])
        position = start
        while not (position.over or lost(position)):
            position = position.play(choice(position, habit, foresight))
        return position.won

    solved = [solves(habit, foresight) for habit in map(cache, _HABITS) for foresight in _FORESIGHTS]
    return round(100 * solved.count(False) / len(solved))
