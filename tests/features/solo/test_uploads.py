"""Games that a device played, on their way to the server and back."""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.accounts import history, post, sign_in, sign_up
from tests.support.fuzz.values import ALWAYS, SEED, SOMETIMES
from tests.support.games import playout
from tests.support.servers.server import SteeredServer
from tests.support.uploads import actions, played, post_games, stored_log, upload

DAY = 86_400_000


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Nobody has moved its clock, and leaving it checks that its log holds no traceback."""
    with SteeredServer(tmp_path_factory.mktemp("uploads")) as running:
        yield running


def outcomes(answers):
    return [answer["outcome"] for answer in answers]


def steps_of(player, code):
    return [action.get("move", action["type"]) for action in stored_log(player, code)["log"][1:]]


def test_results_come_from_the_replay_once_and_at_the_time_of_play(own_server, new_player):
    player, last_week = new_player(own_server), int(time.time() * 1000) - 7 * DAY
    won_deal, won = playout("pharaoh", won=True)
    lost_deal, lost = playout("standard", won=False)
    games = [
        played(*won, game="pharaoh", deal=won_deal, at=last_week),
        played(*lost[:3], "undo", *lost[2:], game="standard", deal=lost_deal, score=28, outcome="won"),
    ]
    with ThreadPoolExecutor(3) as tabs:
        answers = list(tabs.map(lambda _: upload(player, *games), range(3)))
    assert answers[0] == answers[1] == answers[2] == upload(player, *games)
    second, first = history(player)
    assert (first["outcome"], first["clean"], first["ms"]) == ("won", True, 1000 * (len(won) - 1))
    assert first["ended_at"] == games[0]["actions"][-1]["at"]
    assert (second["outcome"], second["clean"]) == ("lost", False)


@pytest.mark.parametrize(("first", "kept"), [("pause", 2), ("help", 3)])
def test_a_move_stays_the_coachs_up_to_the_first_pair_or_after_help(new_player, first, kept):
    player, game = new_player(), played(first, "draw", "3c+Ts", "draw")
    for action in game["actions"][1:]:
        action["coached"] = True
    upload(player, game)
    marks = [action.get("coached") for action in stored_log(player, game["code"])["log"][-3:]]
    assert marks == [True] * kept + [None] * (3 - kept)


def test_a_wrong_clock_is_corrected_and_no_game_is_played_in_the_future(own_server, new_player):
    player, now = new_player(own_server), int(time.time() * 1000)
    upload(player, played("draw", "give_up", at=now + 900 * DAY), now=now + 901 * DAY)
    upload(player, played("draw", "give_up", deal=2, at=now + DAY))
    today, yesterday = (game["ended_at"] for game in history(player))
    assert abs(yesterday - (now - DAY)) < 60_000 > abs(today - now)


def test_a_log_that_does_not_replay_is_refused_with_its_cause_and_holds_up_no_other(new_player):
    player = new_player()
    bad = [played("draw", "3c+4c"), played("draw", house={"passes": 9}), played("draw", deal=0), 7]
    answers = upload(player, *bad, played("draw"))
    assert outcomes(answers) == ["refused"] * 4 + ["stored"]
    for answer, cause in zip(answers, ("not a pair", "1, 2, 3", "from 1 to"), strict=False):
        assert cause in answer["reason"]
    assert len(history(player)) == 1


def test_a_game_comes_in_parts_and_a_gap_is_noticed(new_player):
    player, game = new_player(), played("3c+Ts", "pause", "draw", "draw")
    first, _, third, fourth = game["actions"]
    assert outcomes(upload(player, game | {"after": third["id"], "actions": [fourth]})) == ["behind"]
    upload(player, game | {"actions": game["actions"][:3]})
    (answer,) = upload(player, game | {"after": first["id"], "actions": game["actions"][1:]})
    assert answer == {"outcome": "stored", "version": 5, "last": fourth["id"]}
    assert steps_of(player, game["code"]) == ["3c+Ts", "pause", "draw", "draw"]
    assert player.http.get("/api/logs").json()["games"] == [{"code": game["code"], "version": 5}]


def test_two_ways_through_one_game_are_both_kept(new_player):
    player, game = new_player(), played("draw", "3c+Ts")
    other = game | {"actions": [game["actions"][0], *actions("As+Qh")]}
    upload(player, game)
    (answer,) = upload(player, other)
    assert [answer] == upload(player, other)
    assert outcomes([answer, *upload(player, other | {"code": answer["code"]})]) == ["diverged", "stored"]
    assert steps_of(player, game["code"]) == ["draw", "3c+Ts"]
    assert steps_of(player, answer["code"]) == ["draw", "As+Qh"]


def test_a_device_that_is_behind_sets_nothing_aside_but_its_help_counts(new_player):
    player, game = new_player(), played("draw", "draw")
    upload(player, game)
    upload(player, game | {"after": game["actions"][0]["id"], "actions": actions("help", "set_aside")})
    assert steps_of(player, game["code"]) == ["draw", "draw", "help"]


def test_a_game_begun_over_a_socket_goes_on_from_its_log_and_its_socket_follows(new_player):
    player = new_player()
    tab = player.new_game(deal=1)
    tab.play("3c+Ts", "draw")
    for command in ("give_up", "undo", "restart", "redo"):
        tab.do(command)
    game = stored_log(player, tab.view["code"])
    copy = played(actions=game["log"])
    upload(player, copy, game | {"after": tab.board["last"], "actions": actions("redo")})
    assert stored_log(player, copy["code"])["score"] == game["score"] == 2
    tab.until(lambda: tab.board["history"] == ["3c+Ts", "draw"])


def test_nobody_reads_or_changes_the_game_of_another_or_a_ranked_one(new_player):
    player, stranger, game = new_player(), new_player(), played("draw")
    upload(player, game)
    assert stranger.http.get(f"/api/logs/{game['code']}").status_code == 404
    more = game | {"after": game["actions"][0]["id"], "actions": actions("give_up")}
    assert outcomes(upload(stranger, more)) == ["diverged"]
    assert steps_of(player, game["code"]) == ["draw"]

    while not (daily := player.http.post("/api/daily", json={"game": "pyramid"}).json())["ready"]:
        time.sleep(0.1)
    assert player.http.get(f"/api/logs/{daily['code']}").json()["code"] == "ranked"
    assert upload(player, played("draw", code=daily["code"]))[0]["code"] == "ranked"


def test_an_accounts_games_reach_that_account_alone(new_player):
    player, other = new_player(), new_player()
    account = sign_up(player)
    owner = player.http.get("/api/logs").json()["owner"]
    sign_up(other)
    post(player, "sign-out")
    for wrong in (player, other):
        assert post_games(wrong, played("draw"), owner=owner).json()["code"] == "signed_out"
    assert outcomes(upload(sign_in(player, account), played("draw"), owner=owner)) == ["stored"]
    other.http.cookies.clear()
    assert post_games(other, played("draw")).json()["code"] == "signed_out"


def test_an_upload_has_limits(new_player):
    player = new_player()
    assert post_games(player, *[played("draw")] * 21).json()["code"] == "malformed"
    assert post_games(player, played(*["pause"] * 400)).json()["code"] == "too_large"


def test_a_bad_value_anywhere_in_a_game_is_answered(new_player):
    player, chance = new_player(), random.Random(SEED)
    fields = [(None, name) for name in ("code", "game", "house", "deal", "after", "actions")]
    fields += [(index, name) for index in (0, 2) for name in ("id", "type", "ms", "at", "move", "steps")]
    seen = set()
    for index, name in fields:
        for value in ALWAYS + chance.sample(SOMETIMES, 10):
            game = played("3c+Ts", "draw", "undo")
            (game if index is None else game["actions"][index])[name] = value
            batch = json.dumps({"owner": "guest", "now": 1, "games": [game]})
            answer = player.http.post(
                "/api/logs", content=batch, headers={"content-type": "application/json"}
            )
            assert answer.status_code in (200, 400), (name, value)
            (verdict,) = answer.json().get("games") or [answer.json() | {"outcome": "refused"}]
            assert verdict["outcome"] != "refused" or verdict["reason"], (name, value)
            seen.add(verdict["outcome"])
    assert seen >= {"stored", "refused"}
    assert history(player)


def test_any_run_of_actions_is_stored_whole_or_not_at_all(new_player):
    player, chance = new_player(), random.Random(SEED)
    steps = [
        *["draw"] * 8,
        "3c+Ts",
        "undo",
        "redo",
        "restart",
        "give_up",
        "help",
        "pause",
        "resume",
        "set_aside",
    ]
    games = [played("draw", *chance.choices(steps, k=6)) for _ in range(60)]
    answers = [answer for start in range(0, 60, 20) for answer in upload(player, *games[start : start + 20])]
    assert set(outcomes(answers)) == {"stored", "refused"}
    for game, answer in zip(games, answers, strict=True):
        assert player.http.get(f"/api/logs/{game['code']}").is_success == (answer["outcome"] == "stored")
        assert upload(player, game) == [answer]
