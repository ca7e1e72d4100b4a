"""Prove every shipped puzzle again, by trying every line of play: python -m scripts.check_puzzles

The searches here use only the engine, so they share no fault with the solver, which only finds wins to replay
and gives a second opinion on shuffles.
"""

import sys
from collections.abc import Iterator
from itertools import permutations
from random import Random

from khufu import Move, View, solve
from khufu.coach.dealing.puzzles import PuzzleView, shipped_puzzles, start_of
from khufu.engine import TARGET, Position, slots_in

SHUFFLES = 8
MOST_UNSEEN = 5
"""With more, a move that needs every order to be tried is not proved."""


def can_be_won(start: Position) -> bool:
    reached, to_try = {start}, [start]
    while to_try:
        position = to_try.pop()
        if position.won:
            return True
        fresh = {position.play(move) for move in position.legal_moves} - reached
        reached |= fresh
        to_try += fresh
    return False


def lacks_partners(position: Position, rank: int) -> bool:
    """Whether every way of pairing this rank puts a card of the goal with one that lies on top of it.

    Any card of the stock may meet any card of the layout here, so the stock's order does not matter.
    """
    layout, goal = position.rules.layout, position.rules.goal
    ours, theirs = (slots_in(position.left & position.deal.of_rank[each]) for each in (rank, TARGET - rank))

    def will_do(one: int, other: int) -> bool:
        under, over = sorted((one, other))
        return not (goal >> under & 1 and under < len(layout.slots) and layout.buried_by[under] >> over & 1)

    return not any(all(map(will_do, ours, order)) for order in permutations(theirs))


def can_be_won_with_the_piles_spread(start: Position) -> bool:
    """If not, no order of the stock wins, because here each card of the piles is free all the time."""
    layout, ranks = start.rules.layout, start.deal.ranks
    reached, to_try = {start.left}, [start.left]
    while to_try:
        left = to_try.pop()
        if not left & start.rules.goal:
            return True
        free = [slot for slot in slots_in(left & layout.tableau) if not layout.covers[slot] & left]
        spare = {ranks[slot]: slot for slot in slots_in(left & layout.stock)}.values()
        takes = [1 << slot for slot in free if ranks[slot] == TARGET]
        takes += [1 << a | 1 << b for a in free for b in (*free, *spare) if ranks[a] + ranks[b] == TARGET]
        fresh = {left ^ taken for taken in takes} - reached
        reached |= fresh
        to_try += fresh
    return False


def wins_with(position: Position, moves: list[Move]) -> bool:
    for move in moves:
        position = position.play(move)
    return position.won


def faults_of(puzzle: PuzzleView) -> Iterator[str]:
    start, solution = start_of(puzzle), [Move.parse(move) for move in puzzle["solution"]]
    yield from (_faults_of_choice if puzzle["kind"] == "choose" else _faults_of_ending)(start, solution)
    if puzzle["kind"] == "choose" and puzzle["right"] != puzzle["solution"]:
        yield "its solution is not its one right move"
    for wrong in puzzle["wrong"] if puzzle["kind"] == "clear" else ():
        position = start
        for move in (*solution[: wrong["after"]], Move.parse(wrong["move"])):
            position = position.play(move)
        if can_be_won(position):
            yield f"{wrong['move']} is called wrong, but wins"


def _faults_of_choice(start: Position, solution: list[Move]) -> Iterator[str]:
    view, (right,) = View.of(start), solution
    if not wins_with(start, [right, *solve(start.play(right)).moves]):
        yield "its right move does not win"
    dice = Random(0)
    for move in (move for move in start.legal_moves if move != right):
        after = start.play(move)
        if move.cards and (
            lacks_partners(after, move.cards[0].rank) or not can_be_won_with_the_piles_spread(after)
        ):
            shuffled = (view.imagine(dice.sample(view.unseen, len(view.unseen))) for _ in range(SHUFFLES))
            wins = any(solve(position.play(move)).verdict != "unwinnable" for position in shuffled)
        else:
            orders = permutations(view.unseen)
            wins = len(view.unseen) > MOST_UNSEEN or any(
                can_be_won(view.imagine(order).play(move)) for order in orders
            )
        if wins:
            yield f"{move} is refused, but may win"


def _faults_of_ending(start: Position, solution: list[Move]) -> Iterator[str]:
    if View.of(start).unseen:
        yield "it has unseen cards"
    if not wins_with(start, solution):
        yield "its solution does not win"
    while not start.over:
        start = start.play(start.legal_moves[0])
    if start.won:
        yield "taking whatever pairs wins it"


if __name__ == "__main__":
    puzzles = shipped_puzzles()["puzzles"]
    faults = [f"Puzzle {puzzle['id']}: {fault}." for puzzle in puzzles for fault in faults_of(puzzle)]
    print(*faults, f"{len(puzzles)} puzzles checked, {len(faults)} faults.", sep="\n")
    sys.exit(bool(faults))
