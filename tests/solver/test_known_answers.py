"""Answers that were worked out elsewhere. `benchmarks/solver_best.py` checks the rest of the best scores."""

import csv
import json
from pathlib import Path

import pytest

from khufu import Deal, Game, solve
from khufu.engine import GAMES, slots_in
from khufu.solver import folded


def answers(name):
    return (Path(__file__).parents[1] / "answers" / name).read_text().splitlines()


def rows(name):
    return list(csv.DictReader(answers(name), delimiter="\t"))


ROWS = rows("best-scores.tsv")
MORE_ROWS = rows("more-games.tsv")
"""King Tut's best scores, and whether the others can be won. A cell is empty where that is not known."""
SCORED = [name for name in ROWS[0] if name != "deal"]


@pytest.mark.parametrize("name", SCORED)
def test_best_scores(name):
    for row in ROWS[:100]:
        game = Game(name, Deal.numbered(int(row["deal"])))
        solution = solve(game, best=True)
        for move in solution.moves:
            game.play(move)
        assert solution.score == game.score == int(row[name]), game
        assert solution.verdict == ("winnable" if game.won else "unwinnable"), game
        assert [str(move) for move in solution.moves] == [str(move) for move in game.moves]


@pytest.mark.parametrize("name", SCORED)
def test_verdicts(name):
    for row in ROWS:
        winnable = int(row[name]) == GAMES[name].winning_score
        solution = solve(Game(name, Deal.numbered(int(row["deal"]))))
        assert solution.verdict == ("winnable" if winnable else "unwinnable"), row["deal"]


@pytest.mark.parametrize("name", SCORED)
def test_the_best_score_holds_all_along_the_best_line(name):
    for row in ROWS[100:108]:
        game = Game(name, Deal.numbered(int(row["deal"])))
        for move in solve(game, best=True).moves:
            game.play(move)
            assert solve(game, best=True).score == int(row[name]), game


@pytest.mark.parametrize("name", SCORED)
def test_each_move_of_a_shortest_win_shortens_it_by_one(name):
    row = next(row for row in ROWS if int(row[name]) == GAMES[name].winning_score)
    game = Game(name, Deal.numbered(int(row["deal"])))
    moves = solve(game, shortest=True).moves
    for played, move in enumerate(moves, 1):
        game.play(move)
        assert len(solve(game, shortest=True).moves) == len(moves) - played
    assert game.won


@pytest.mark.parametrize("name", SCORED)
def test_the_search_that_plays_every_draw_agrees_with_the_one_that_folds_them(name, monkeypatch):
    games = [Game(name, Deal.numbered(number)) for number in range(1, 16)]

    def results():
        return [(solve(game, best=True).score, len(solve(game, shortest=True).moves)) for game in games]

    expected = results()
    monkeypatch.setattr(folded, "can_take", lambda position: False)
    assert results() == expected


@pytest.mark.parametrize("name", ["king-tut", "triangle", "apophis"])
def test_more_games(name):
    known = [row for row in MORE_ROWS if row[name]]
    assert len(known) > 150
    for row in known:
        game = Game(name, Deal.numbered(int(row["deal"])))
        solution = solve(game, best=row[name].isdigit())
        for move in solution.moves:
            game.play(move)
        assert solution.verdict == ("winnable" if game.won else "unwinnable"), row
        assert row[name] in (str(game.score), "yes" if game.won else "no"), row


def test_the_most_points():
    for row in rows("points.tsv"):
        game = Game("open-stock", Deal.numbered(int(row["deal"])))
        solution = solve(game, points=True)
        for move in solution.moves:
            game.play(move)
        assert solution.points == game.points == int(row["points"]), row


def test_typed_positions_with_every_card_known():
    known = [row for row in map(json.loads, answers("positions.jsonl")) if "verdict" in row]
    assert len(known) == 100
    for row in known:
        questions = {"score": {"best": True}, "points": {"points": True}, "taken": {"rank": row["rank"]}}
        for claim, question in questions.items():
            game = Game.parse(row["text"], row["game"])
            solution = solve(game, **question)
            assert (solution.verdict, getattr(solution, claim)) == (row["verdict"], row[claim]), row
            for move in solution.moves:
                game.play(move)
            assert (game.score, game.points) == (solution.score, solution.points), row
        left = [str(game.deal.cards[slot])[0] for slot in slots_in(game.position.left)]
        assert 4 - left.count(row["rank"]) == row["taken"], row
