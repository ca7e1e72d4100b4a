"""Finds puzzles in games that were played fairly, and explains their wrong moves."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from hashlib import blake2b
from itertools import accumulate, islice

from khufu.coach.bots.card_orders import CardOrders
from khufu.coach.bots.simple import steady_move
from khufu.coach.dealing.puzzles import Kind, PuzzleView, WrongMove
from khufu.coach.ideas import ruin_by, why_better
from khufu.coach.judging.accuracy import Mistake
from khufu.coach.judging.exact_outcomes import is_surely_lost
from khufu.coach.judging.judge import judge
from khufu.engine import Game, Move, Position, View
from khufu.solver import can_win, solve

_NODES = 200_000
# What a person can work out in half a minute.
_MOST_TO_CLEAR = 12
_MOST_UNSEEN = 3
_MOVES_TO_CLEAR = range(4, 19)
_MOST_LUCK = 0.25
"""How often taking pairs at random may clear an ending."""


def puzzles_in(game: Game) -> Iterator[PuzzleView]:
    """Each choice in the game, and its first ending. They have no id or difficulty yet."""
    has_ending = False
    for index, position in enumerate(game.positions):
        moves = position.legal_moves
        if len(moves) < 2 or any(len(move.cards) == 1 for move in moves):
            continue
        if not (_is_small(position, _MOST_UNSEEN) or _all_but_one_ruin(position)):
            continue
        right = [move for move in moves if not is_lost(position.play(move))]
        if not right:
            return
        if len(right) == 1 and _is_a_choice(position, right[0]):
            puzzle = explained(_puzzle_at(game, index, "choose", right, right), position)
            if len(puzzle["wrong"]) == len(moves) - 1:
                yield puzzle
        if not has_ending and (solution := _ending_from(position)):
            puzzle = explained(_puzzle_at(game, index, "clear", solution, []), position)
            if has_ending := bool(puzzle["idea"]):
                yield puzzle


def puzzle_from(game: Game, mistake: Mistake) -> PuzzleView:
    """A player's own mistake. Every move is right that the judge does not call one."""
    position = list(game.positions)[mistake.index]
    moves = sorted(position.legal_moves, key=lambda move: move != mistake.played)
    reasons = {move: judge(View.of(position), move).reason for move in moves}
    right = [move for move in moves if not reasons[move]]
    puzzle = _puzzle_at(game, mistake.index, "choose", [mistake.better], right)
    name = blake2b(json.dumps(puzzle).encode(), digest_size=6).hexdigest()
    wrong = [WrongMove(after=0, move=str(move), reason=why) for move, why in reasons.items() if why]
    return {**puzzle, "id": f"own-{name}", "idea": mistake.idea, "wrong": wrong}


def _puzzle_at(
    game: Game, index: int, kind: Kind, solution: Sequence[Move], right: Sequence[Move]
) -> PuzzleView:
    return {
        "id": "",
        "kind": kind,
        "idea": None,
        "difficulty": None,
        "game": game.rules.game,
        "house": game.rules.house_rules,
        "deal": game.deal.number or str(game.deal),
        "moves": [str(move) for move in game.moves[:index]],
        "solution": [str(game.position.in_dealing_order(move)) for move in solution],
        "right": [str(game.position.in_dealing_order(move)) for move in right],
        "wrong": [],
    }


def explained(puzzle: PuzzleView, start: Position) -> PuzzleView:
    """With the coach's reason against each wrong move along its solution. The first gives its idea."""
    solution = [Move.parse(move) for move in puzzle["solution"]]
    wrong: list[WrongMove] = []
    ideas = []
    for after, (position, better) in enumerate(
        zip(accumulate(solution, Position.play, initial=start), solution, strict=False)
    ):
        in_sight = View.of(position).imagine()
        for move in _likeliest_first(position):
            is_wrong = str(move) not in puzzle["right"] if puzzle["right"] else is_lost(position.play(move))
            if is_wrong and (reason := why_better(in_sight, better, move)):
                wrong.append({"after": after, "move": str(move), "reason": reason.words})
                # What an ending is about is a pair that should be left.
                ideas += [reason.idea] if move.cards or puzzle["right"] else []
    return {**puzzle, "wrong": wrong, "idea": ideas[0] if ideas else None}


def is_lost(position: Position) -> bool:
    """With every card known."""
    return not position.won and can_win(position, _NODES).won is False


def loses_in_any_order(position: Position, move: Move) -> bool:
    """Whether it is proved that the move loses, however the cards lie that were unseen before it."""
    view = View.of(position)
    orders = CardOrders(view)
    if len(view.unseen) <= _MOST_UNSEEN:
        return all(is_lost(orders.imagine(order).play(move)) for order, _ in orders.every())
    after = view.after([move])
    return is_surely_lost(after, CardOrders(after))


def _likeliest_first(position: Position) -> list[Move]:
    natural = steady_move(position)
    return sorted(position.legal_moves, key=lambda move: move != natural)


def _is_small(position: Position, most_unseen: int) -> bool:
    to_clear, unseen = position.left & position.rules.goal, position.left & ~position.seen
    most = _MOST_TO_CLEAR * (2 if position.rules.clear_all else 1)
    return to_clear.bit_count() <= most and unseen.bit_count() <= most_unseen


def _all_but_one_ruin(position: Position) -> bool:
    sound = (move for move in position.legal_moves if not ruin_by(position, position.play(move)))
    return len(list(islice(sound, 2))) == 1


def _is_a_choice(position: Position, right: Move) -> bool:
    """A natural move is wrong, and no wrong one depends on the unseen cards."""
    wrong = [move for move in position.legal_moves if move != right]
    if not any(move.cards for move in wrong) and steady_move(position) == right:
        return False
    return all(loses_in_any_order(position, move) for move in wrong)


def _ending_from(position: Position) -> Sequence[Move]:
    """Its shortest win, if that is short, and if taking whatever pairs does not win."""
    if not _is_small(position, 0):
        return ()
    if _wins(position, lambda each: each.legal_moves[0]):
        return ()
    moves = solve(position, shortest=True).moves
    return moves if len(moves) in _MOVES_TO_CLEAR and luck_of(position) <= _MOST_LUCK else ()


def _wins(position: Position, choose: Callable[[Position], Move]) -> bool:
    while not position.over:
        position = position.play(choose(position))
    return position.won


def luck_of(start: Position) -> float:
    """The chance of a win for someone who takes any pair at random, and draws only when there is none."""

    @cache
    def chance(position: Position) -> float:
        moves = [move for move in position.legal_moves if move.cards] or position.legal_moves
        return sum(chance(position.play(move)) for move in moves) / len(moves) if moves else position.won

    return chance(start)
