"""What `solve` promises besides the right answer."""

import _thread
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import khufu
from khufu import Deal, Game, Rules, solve
from khufu.solver import is_ready, kernels, runner, warm_up

QUESTIONS = [{}, {"best": True}, {"shortest": True}, {"best": True, "shortest": True}]
PRIZES = [{"points": True}, {"rank": "Q"}, {"points": True, "need": 100}, {"rank": 5, "shortest": True}]


def python(code, **options):
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False, **options)
    assert run.returncode == 0, run.stderr
    return run.stdout.split()


def test_a_game_and_its_position_get_the_same_answer_and_stay_as_they_were():
    game = Game("pharaoh", Deal.numbered(2))
    game.play("draw")
    assert solve(game) == solve(game.position)
    assert [str(move) for move in game.moves] == ["draw"]


@pytest.mark.parametrize("question", QUESTIONS + PRIZES)
def test_a_won_game_needs_no_moves(question):
    game = Game("pyramid", Deal.numbered(1))
    for move in solve(game).moves:
        game.play(move)
    solution = solve(game, **question)
    assert (solution.verdict, solution.moves, solution.score, solution.reason) == ("winnable", (), 28, None)


def test_a_lost_game_has_moves_only_when_the_best_score_is_asked_for():
    game = Game("pharaoh", Deal.numbered(1))
    assert (solve(game).moves, solve(game).score) == ((), 0)
    assert solve(game, best=True, shortest=True).score == 27


@pytest.mark.parametrize("question", QUESTIONS + PRIZES)
@pytest.mark.parametrize("number", [1, 2, 8])
def test_a_small_budget_gives_unknown_and_never_a_wrong_answer(number, question):
    deal = Deal.numbered(number)
    full = solve(Game("pharaoh", deal), **question)
    assert solve(Game("pharaoh", deal), budget=full.nodes + 1, **question) == full
    for budget in range(1, full.nodes, full.nodes // 20 + 1):
        game = Game("pharaoh", deal)
        solution = solve(game, budget=budget, **question)
        assert (solution.verdict, solution.reason, solution.nodes) == ("unknown", None, budget)
        for move in solution.moves:
            game.play(move)
        assert (game.score, game.points) == (solution.score, solution.points)
        assert solution.reached is (True if game.points >= question.get("need", 9999) else None)


def test_what_has_been_earned_counts_towards_a_need():
    game = Game("open-stock", Deal.numbered(1))
    way = solve(game, points=True, need=100)
    for move in way.moves:
        game.play(move)
    there = solve(game, points=True, need=100)
    assert (there.reached, there.moves, there.points) == (True, (), way.points)


@pytest.mark.parametrize("rank", ["T", "t", "10", 10])
def test_a_rank_is_a_letter_or_a_number(rank):
    game = Game("pharaoh", Deal.numbered(1))
    solution = solve(game, rank=rank)
    assert solution.taken == sum(card.rank == 10 for move in solution.moves for card in move.cards) > 0


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        *(({"rank": rank}, "A rank is A, 2 to 10") for rank in ("", "Kh", 0, 14, True, 2.0)),
        *(({"points": True, "need": need}, "whole number of points") for need in (0, -5, 2.5, "9", True)),
        ({"need": 4}, "Say what is needed"),
        ({"points": True, "rank": "K"}, "Ask for one of"),
        ({"points": True, "best": True}, "Ask for one of"),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(question, cause):
    with pytest.raises(ValueError, match=cause):
        solve(Game("pyramid", Deal.numbered(1)), **question)


def test_a_budget_may_be_huge():
    assert solve(Game("pyramid", Deal.numbered(1)), budget=10**30).verdict == "winnable"


@pytest.mark.parametrize("budget", [0, -1, 2.5, "9", True])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(ValueError, match="whole number of nodes"):
        solve(Game("pyramid", Deal.numbered(1)), budget=budget)


def test_a_bare_deal_is_refused():
    with pytest.raises(TypeError, match="takes a Game"):
        solve(Deal.numbered(1))


def test_threads_do_not_disturb_each_other():
    games = [Game("relaxed", Deal.numbered(number)) for number in range(1, 120)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda game: solve(game, best=True), games))
    assert together == [solve(game, best=True) for game in games]


def test_a_long_search_gives_the_same_answer_on_its_own_thread(monkeypatch):
    game = Game("pharaoh", Deal.numbered(1))
    expected = solve(game, best=True)
    monkeypatch.setattr(runner, "_UNINTERRUPTED_NODES", 10)
    assert solve(game, best=True, budget=10**30) == expected


def test_ctrl_c_stops_a_running_kernel(monkeypatch):
    game = Game(Rules.named("tuts-tomb", covered_partner=True), Deal.numbered(65))
    find_shortest = kernels.find_shortest

    def search_until_stopped(*arguments):
        answer = find_shortest(*arguments)
        if answer[0] != kernels.UNKNOWN:
            _thread.interrupt_main()
        while answer[0] != kernels.UNKNOWN:
            answer = find_shortest(*arguments)
        return answer

    monkeypatch.setattr(runner, "_UNINTERRUPTED_NODES", 1000)
    monkeypatch.setattr(kernels, "find_shortest", search_until_stopped)
    with pytest.raises(KeyboardInterrupt):
        solve(game, shortest=True)
    assert solve(game).verdict == "winnable"


def test_warming_up_readies_every_kernel():
    warm_up()
    assert is_ready()
    every = (kernels.find_win, kernels.find_best, kernels.find_shortest, kernels.find_turning)
    assert all(kernel.signatures for kernel in every)


def test_importing_loads_no_compiler():
    code = (
        "import sys, khufu.solver as s; print(s.is_ready(), 'numba' in sys.modules, 'numpy' in sys.modules)"
    )
    assert python(code) == ["False"] * 3


def test_kernels_load_where_no_cache_can_be_written(tmp_path):
    # A file where a folder should be stops even the superuser.
    source = Path(khufu.__file__).parent
    for package in ("engine", "solver", "coach"):
        shutil.copytree(
            source / package, tmp_path / "khufu" / package, ignore=shutil.ignore_patterns("__py*")
        )
    shutil.copy(source / "__init__.py", tmp_path / "khufu")
    blocked = tmp_path / "khufu" / "solver" / "kernels" / "__pycache__"
    blocked.touch()
    folders = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked))
    code = """
from khufu.solver.kernels import find_win, kernel
print(find_win.stats.cache_path, kernel(lambda cards: cards // 2)(52), find_win.py_func.__code__.co_filename)
"""
    cache, answer, *imported = python(code, cwd=tmp_path, env={**os.environ, **folders})
    assert (cache, answer) == ("None", "26")
    assert Path(" ".join(imported)).parent.samefile(blocked.parent)
