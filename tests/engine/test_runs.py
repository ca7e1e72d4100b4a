from dataclasses import replace

import pytest

from khufu import Deal, Game, Rules, solve
from khufu.engine import IllegalMoveError
from khufu.engine.runs import Goal, Level, RunTerms

RULES = Rules.named("pyramid")


@pytest.fixture(scope="module")
def won():
    """A game that was won, whose deal every board here has."""
    game = next(game for n in range(1, 20) if solve(game := Game(RULES, Deal.numbered(n))).moves)
    for move in solve(game).moves:
        game.play(move)
    return game


def terms(won, goal, allowance=2):
    return RunTerms(RULES, (won.deal,) * 6, allowance, goal)


def test_a_cleared_board_brings_the_next_for_nothing_and_any_other_costs_a_deal(won):
    free = terms(won, None)
    run = free.replay([won.moves, ["draw"], won.moves, []])
    assert (run.tally.boards, run.tally.points, run.deals_left) == (2, 2 * won.points, 0)
    assert run.can_move
    assert not run.can_deal
    with pytest.raises(IllegalMoveError, match="no more boards"):
        run.next_board()
    assert not free.replay([won.moves] * 6).can_deal


@pytest.mark.parametrize("goal", [Goal("boards", 2), Goal("points", 1500), Goal("rank", 5, "K")])
def test_progress_adds_up_and_the_run_ends_the_moment_its_goal_is_met(won, goal):
    run = terms(won, goal).replay([won.moves, []])
    for move in won.moves:
        assert run.progress < goal.need
        if (run := run.play(move)).met:
            break
    assert run.progress >= goal.need
    assert not run.can_deal
    with pytest.raises(IllegalMoveError):
        run.play(won.moves[-1])


def test_a_goal_of_moves_allows_exactly_so_many_on_a_board(won):
    need = len(won.moves)
    assert terms(won, Goal("moves", need)).replay([["draw"], won.moves]).met
    short = terms(won, Goal("moves", need - 1)).replay([won.moves[:-1]])
    assert (short.met, short.can_move, short.can_deal) == (False, False, True)


def test_stars_are_for_the_goal_for_par_and_for_no_help(won):
    proof = (tuple(map(str, won.moves)),)
    level = Level(RULES, (won.deal,) * 2, 2, Goal("boards", 1), len(won.moves), proof)
    at_par, over_par = level.replay(proof), level.replay([["draw"], *proof])
    stars = [level.stars(run, assisted=assisted) for run in (at_par, over_par) for assisted in (False, True)]
    assert stars == [3, 2, 2, 1]
    assert level.stars(level.replay([won.moves[:-1]]), assisted=False) == 0
    secret = replace(level, deals=(Deal(won.deal.cards),))
    assert [Level.from_json(each.to_json()) for each in (level, secret)] == [level, secret]
