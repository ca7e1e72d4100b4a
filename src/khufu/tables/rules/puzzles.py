"""A puzzle: a game alone that starts some moves into its deal, and counts for no game's figures."""

from khufu.common import refusals
from khufu.common.refusals import RefusalError
from khufu.engine import Message, Move
from khufu.tables.log import facts
from khufu.tables.model import SOLO_MEMBER, PuzzleTerms, Round
from khufu.tables.rules.decision import Decision


def begin(decision: Decision, terms: PuzzleTerms) -> None:
    """Plays the round just dealt as far as the puzzle's start."""
    if decision.round.run:
        raise RefusalError("malformed", Message("A level or a run cannot be a puzzle."))
    with refusals.of_bad_moves():
        decision.record(facts.PuzzleSet(*terms))
        for move in terms.right:
            decision.round.boards[SOLO_MEMBER].position.play(Move.parse(move))


def is_solved(round_: Round) -> bool | None:
    """None until it is settled. Help, an undo and setting it aside each count as a miss."""
    assert round_.puzzle
    board, right = round_.boards[SOLO_MEMBER], round_.puzzle.right
    if board.assisted:
        return False
    if right and len(board.steps) > round_.moves_given:
        return board.steps[round_.moves_given].move in map(Move.parse, right)
    if board.state != "playing" or round_.set_aside:
        return board.state == "won"
    return None
