"""Stars and runs on the server, which believes only what it has replayed."""

import pytest

from khufu import Deal, Game
from tests.support import accounts
from tests.support.games import playout
from tests.support.solving import ask_solver
from tests.support.stored import contents


@pytest.fixture
def levels(new_player):
    return new_player().http.get("/api/journey").json()["levels"]


def send_level(player, level, boards=None, **changes):
    body = {"owner": "guest", "level": level["id"], "boards": boards or level["proof"], "assisted": False}
    return player.http.post("/api/journey/stars", json=body | changes)


def send_run(player, deals, boards, **changes):
    body = {"owner": "guest", "game": "pyramid", "deals": deals, "boards": boards, "assisted": False}
    return player.http.post("/api/runs", json=body | changes)


def stars_of(player):
    return player.http.get("/api/journey/stars").json()["stars"]


def points_of(player):
    return [run["points"] for run in player.http.get("/api/runs").json()["runs"]]


def won_board():
    deal, moves = playout("pyramid", won=True)
    game = Game("pyramid", Deal.numbered(deal))
    for move in moves:
        game.play(move)
    return deal, moves, game.points


def test_stars_come_from_the_replay_and_only_grow(new_player, levels):
    player, level = new_player(), levels[0]
    assert send_level(player, level, assisted=True, stars=3).json() == {"stars": 2}
    assert send_level(player, level).json() == {"stars": 3}
    assert send_level(player, level, assisted=True).json() == {"stars": 2}

    other = levels[1]
    refusals = [
        send_level(player, other, [other["proof"][0][:-1]]),
        send_level(player, other, [["2c+3c"]]),
        send_level(player, other, [["fly"]]),
        send_level(player, other, [*other["proof"], []]),
        send_level(player, other | {"id": 0}),
        send_level(player, other, owner="account-of-another"),
    ]
    codes = [refusal.json()["code"] for refusal in refusals]
    assert codes == ["not_over", "illegal", "malformed", "illegal", "not_found", "signed_out"]
    assert stars_of(player) == {"1": 3}


def test_only_the_best_runs_are_kept_and_each_once(new_player):
    player, (deal, moves, points) = new_player(), won_board()
    for boards in (2, 40, 40, 1, 3, 6, 5):
        answer = send_run(player, [deal] * boards, [moves] * boards)
        assert answer.json() == {"points": boards * points, "boards": boards}
    assert points_of(player) == [boards * points for boards in (40, 6, 5, 3, 2)]
    assert send_run(player, [1, 2, 3, deal], [[], [], [], moves]).json()["code"] == "illegal"
    assert send_run(player, [deal], [moves], house={"passes": 9}).json()["code"] == "malformed"


def test_signing_in_keeps_the_best_of_both_and_deleting_leaves_nothing(server, new_player, levels):
    home, phone, (deal, moves, points) = new_player(), new_player(), won_board()
    for player, helped in ((home, 0), (phone, 1)):
        for at in (0, 1, 2 + helped):
            send_level(player, levels[at], assisted=at == helped).raise_for_status()
        send_run(player, [deal], [moves]).raise_for_status()
    send_run(phone, [deal] * 2, [moves] * 2).raise_for_status()
    accounts.sign_in(phone, accounts.sign_up(home))
    assert stars_of(home) == stars_of(phone) == dict.fromkeys("1234", 3)
    assert points_of(home) == [2 * points, points]

    download = home.http.get("/api/account/export").json()
    by_level = sorted(download["journey"], key=lambda each: each["level"])
    assert [each["moves"] for each in by_level] == [level["proof"] for level in levels[:4]]
    assert (download["runs"][1]["deals"], download["runs"][1]["moves"]) == ([deal], [moves])

    def rows():
        stored = contents(server.settings["database_url"])
        return len(stored["level_results"]) + len(stored["runs"])

    before = rows()
    accounts.post(home, "delete", password=accounts.PASSWORD).raise_for_status()
    assert before - rows() == 6


def test_hints_lead_to_a_goal_of_ranks(new_player, levels):
    player = new_player()
    level = next(level for level in levels if level["goal"]["kind"] == "rank")
    moves = level["proof"][0]
    at = next(at for at, move in enumerate(moves) if level["goal"]["rank"] in move)
    asked = {"game": level["game"], "deal": level["deals"][0], "moves": moves[:at], "goal": level["goal"]}
    answer = ask_solver(player, "/api/runs/hint", **asked)
    assert answer["move"] == moves[at]
    assert answer["reason"].endswith("That counts towards the goal.")
