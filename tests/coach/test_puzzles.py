"""The shipped puzzles. scripts/check_puzzles.py proves them all, and this a sample."""

import json
from collections import Counter
from random import Random

from babel.messages.pofile import read_po

from khufu import Deal, Game, Move
from khufu.coach.dealing.puzzle_difficulty import difficulty_of
from khufu.coach.dealing.puzzle_making import puzzles_in
from khufu.coach.dealing.puzzles import DATA, shipped_puzzles, start_of
from khufu.coach.ideas import IDEAS
from khufu.locales import FOLDER
from scripts.check_puzzles import faults_of
from tests.support.puzzles import first_puzzle

PUZZLES = shipped_puzzles()["puzzles"]


def test_there_are_a_thousand_of_both_kinds_over_the_ideas_and_the_scale():
    assert len({each["id"] for each in PUZZLES}) == len(PUZZLES) >= 1000
    assert sum(each["game"] in ("pyramid", "pharaoh") for each in PUZZLES) > 0.8 * len(PUZZLES)
    assert min(Counter(each["kind"] for each in PUZZLES).values()) >= 200
    assert len(ideas := {each["idea"] for each in PUZZLES}) >= 5
    assert ideas <= set(IDEAS)
    assert {each["difficulty"] // 10 for each in PUZZLES} == set(range(11))


def test_a_sample_holds_whatever_the_unseen_cards_are():
    for puzzle in Random(1).sample(PUZZLES, 25):
        assert list(faults_of(puzzle)) == [], puzzle["id"]


def test_the_panel_still_finds_the_easiest_easy_and_the_hardest_hard():
    by_difficulty = sorted(PUZZLES, key=lambda each: each["difficulty"])
    assert max(map(difficulty_of, by_difficulty[:3])) <= 20
    assert min(map(difficulty_of, by_difficulty[-3:])) >= 80


def test_every_wrong_choice_is_explained_in_words_that_the_catalogue_has():
    for puzzle in PUZZLES[::5]:
        if puzzle["kind"] == "choose":
            judged = [*puzzle["right"], *(wrong["move"] for wrong in puzzle["wrong"])]
            assert set(map(Move.parse, judged)) == set(start_of(puzzle).legal_moves)
    with (FOLDER / "messages.pot").open("rb") as file:
        catalogue = read_po(file)
    lacking = [key for key, *_ in json.loads(DATA.read_bytes())["sentences"] if key not in catalogue]
    assert lacking == [], "Run scripts.make_puzzles."


def test_the_check_finds_a_right_move_that_is_refused_and_an_ending_that_is_not_won():
    choice, ending = first_puzzle("choose", "pharaoh"), first_puzzle("clear", "pyramid")
    wrong = [choice["wrong"][0]["move"]]
    assert list(faults_of(choice | {"solution": wrong, "right": wrong})) == [
        "its right move does not win",
        f"{choice['right'][0]} is refused, but may win",
    ]
    assert "its solution does not win" in faults_of(
        ending | {"solution": ending["solution"][:-1], "wrong": []}
    )


def test_a_puzzle_is_found_again_in_its_game():
    for puzzle in first_puzzle("choose", "pharaoh"), first_puzzle("clear", "pyramid"):
        game = Game(puzzle["game"], Deal.numbered(puzzle["deal"]))
        for move in puzzle["moves"]:
            game.play(move)
        assert puzzle | {"id": "", "difficulty": None} in list(puzzles_in(game))
