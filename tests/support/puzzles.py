"""Puzzles as a device plays them."""

from khufu import Move
from khufu.coach.dealing.puzzles import shipped_puzzles, start_of
from tests.support.solving import ask_solver
from tests.support.uploads import played, upload


def first_puzzle(kind, game):
    """Its first wrong move comes at its start."""
    return next(
        puzzle
        for puzzle in shipped_puzzles()["puzzles"]
        if (puzzle["kind"], puzzle["game"]) == (kind, game)
        and [wrong["after"] for wrong in puzzle["wrong"][:1]] == [0]
    )


def try_at(puzzle, *steps, **more):
    terms = {name: puzzle[name] for name in ("id", "moves", "right")}
    return played(*steps, game=puzzle["game"], deal=puzzle["deal"], puzzle=terms, **more)


def make_a_mistake(player):
    """Loses a game of Giza by a puzzle's wrong move, and has it judged. Gives the game and that puzzle."""
    puzzle = first_puzzle("choose", "giza")
    wrong = puzzle["wrong"][0]["move"]
    end = [] if start_of(puzzle).play(Move.parse(wrong)).over else ["give_up"]
    game = played(*puzzle["moves"], wrong, *end, game="giza", deal=puzzle["deal"])
    assert upload(player, game)[0]["outcome"] == "stored"
    ask_solver(player, f"/api/tables/{game['code']}/rounds/1/accuracy")
    return game, puzzle


def progress(player):
    return player.http.get("/api/puzzles/mine").raise_for_status().json()


def answers(player):
    return [(answer["puzzle"], answer["solved"]) for answer in progress(player)["answers"]]
