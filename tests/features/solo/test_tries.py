"""Tries at levels and runs, uploaded as logs. The server believes only what it has replayed."""

import secrets
import time
from random import Random

import pytest

from khufu import Deal, Game, Rules
from khufu.coach.dealing.journey import shipped_levels
from khufu.engine.runs import ALLOWANCE, MOST_BOARDS, Level, RunTerms
from khufu.store import logs
from tests.support import accounts
from tests.support.games import playout
from tests.support.solving import ask_solver
from tests.support.stored import connected, contents
from tests.support.tries import CHAIN, at_level, outcome, part_of, proof_of, records, run_on, under_way
from tests.support.uploads import actions, in_batches, played, stored_log, upload

LEVELS = shipped_levels()
FIRST = LEVELS[0]
LONG = next(level for level in LEVELS if len(level["proof"]) > 1)
"""Its proof has several boards."""
BY_MOVES = next(level for level in LEVELS if level["goal"]["kind"] == "moves" and level["game"] == "pyramid")
DEAL, WIN = playout("pyramid", won=True)
POINTS = RunTerms(Rules.named("pyramid"), (Deal.numbered(DEAL),), 1, None).replay([WIN]).tally.points
DAY = 24 * 3_600_000


def best_runs(player):
    return player.http.get("/api/runs").json()["runs"]


def chain_of(log):
    return [action["id"] for action in log if action["type"] in CHAIN]


def test_a_level_is_one_log_whose_stars_are_kept_with_its_last_move(own_server, new_player):
    player, game = new_player(own_server), at_level(LONG, *proof_of(LONG))
    game["run"] |= {"par": 0, "goal": {"kind": "points", "need": 5}}
    assert outcome(player, part_of(game, 0, -1)) == "stored"
    assert (under_way(player), records(player)["stars"]) == ({game["code"]}, {})
    assert not stored_log(player, game["code"])["over"]

    answers = [upload(player, sent) for sent in (part_of(game, -1), part_of(game, -1), game)]
    assert (
        answers
        == [
            [
                {
                    "outcome": "stored",
                    "version": len(game["actions"]) + 1,
                    "last": chain_of(game["actions"])[-1],
                }
            ]
        ]
        * 3
    )
    assert (under_way(player), records(player)["stars"]) == (set(), {str(LONG["id"]): 3})
    log = stored_log(player, game["code"])
    assert log["run"] == {"level": LONG["id"]} | {
        name: LONG[name] for name in ("deals", "allowance", "goal", "par")
    }
    assert (log["deal"], log["over"], log["log"][1:]) == (LONG["deals"][0], True, game["actions"])


@pytest.mark.parametrize("help_", [["help"], ["solution"], ["draw", "undo"], ["draw", "restart"]])
def test_help_on_the_first_board_costs_a_star_at_the_last(new_player, help_):
    player = new_player()
    assert outcome(player, at_level(LONG, *help_, *proof_of(LONG))) == "stored"
    assert records(player)["stars"] == {str(LONG["id"]): 2}


def test_a_log_without_a_clock_is_taken(new_player):
    player, game = new_player(), at_level(LONG, *proof_of(LONG))
    game["actions"] = [action | {"ms": 0} for action in game["actions"]]
    assert outcome(player, game) == "stored"
    assert records(player)["stars"] == {str(LONG["id"]): 3}


def test_a_daily_challenge_is_a_level_named_by_its_day(new_player):
    player = new_player()
    level = ask_solver(player, "/api/daily/challenge")["level"]
    # The day's level is random, and its proof may be too long for one request.
    for batch in in_batches(at_level(level, *proof_of(level))):
        assert outcome(player, batch) == "stored"
    assert records(player)["stars"] == {level["id"]: 3}
    assert accounts.stats(player)["daily_levels"] == {"met": 1, "stars": 3}
    assert "Daily level of " in player.http.get("/stats").text


def test_a_run_counts_once_it_is_ended_and_has_points(new_player):
    player, run = new_player(), run_on(DEAL, *WIN, DEAL, *WIN, 5, "draw", "end_run")
    assert outcome(player, part_of(run, 0, -1)) == outcome(player, run_on(1, "end_run")) == "stored"
    assert (best_runs(player), under_way(player)) == ([], {run["code"]})
    assert outcome(player, part_of(run, -1)) == "stored"
    assert outcome(player, run_on(DEAL, *WIN, "help", "end_run", house={"passes": "unlimited"})) == "stored"
    kept = [(each["points"], each["boards"], each["assisted"]) for each in best_runs(player)]
    assert kept == [(2 * POINTS, 2, False), (POINTS, 1, True)]
    assert sorted(records(player)["best_runs"], key=lambda best: best["points"]) == [
        {"game": "pyramid", "house": {"passes": "unlimited"}, "points": POINTS},
        {"game": "pyramid", "house": {}, "points": 2 * POINTS},
    ]
    log = stored_log(player, run["code"])
    assert log["run"] == {"level": None, "deals": [], "allowance": 3, "goal": None, "par": None}
    assert (log["deal"], log["score"], log["over"]) == (DEAL, 0, True)


def spent_moves():
    """The level allows no more than these, and they do not meet its goal."""
    game = Game(Level.from_json(BY_MOVES).rules, Deal.numbered(BY_MOVES["deals"][0]))
    while len(game.moves) <= BY_MOVES["goal"]["need"]:
        game.play(max(game.legal_moves, key=lambda move: not move.cards))
    return [str(move) for move in game.moves]


REFUSED = {
    "no such level": (at_level(FIRST | {"id": 121}, "draw"), "not_found"),
    "no such day": (at_level(FIRST | {"id": "1999-01-01"}, "draw"), "not_found"),
    "a level spelled as text": (at_level(FIRST | {"id": "1"}, "draw"), "malformed"),
    "another game": (at_level(FIRST, "draw", game="pharaoh"), "illegal"),
    "other house rules": (at_level(FIRST, "draw", house={"passes": "unlimited"}), "illegal"),
    "another deal": (at_level(FIRST, "draw", deal=1), "illegal"),
    "another next deal": (at_level(LONG, *LONG["proof"][0], 1), "illegal"),
    "no next deal": (run_on(1, "next_board"), "malformed"),
    "cards for a deal": (run_on(str(Deal.numbered(1)), "draw"), "malformed"),
    "a fourth uncleared board": (run_on(1, 2, 3, 4), "illegal"),
    "a move past the goal's last": (at_level(BY_MOVES, *spent_moves()), "game_over"),
    "a move after the goal": (at_level(FIRST, *proof_of(FIRST), "draw"), "game_over"),
    "an undo after the goal": (at_level(FIRST, *proof_of(FIRST), "undo"), "game_over"),
    "an end after the goal": (at_level(FIRST, *proof_of(FIRST), "end_run"), "game_over"),
    "a board after the end": (run_on(1, "end_run", 2), "game_over"),
    "an undo after the end": (run_on(1, "draw", "end_run", "undo"), "game_over"),
    "an undo on a won board": (run_on(DEAL, *WIN, "undo"), "game_over"),
    "an undo into the board before": (run_on(1, "draw", 2, "undo"), "illegal"),
    "giving up": (run_on(1, "draw", "give_up"), "not_allowed"),
    "a next board in a game": (played(2), "not_allowed"),
    "an end in a game": (played("end_run"), "not_allowed"),
    "a solution in a game": (played("solution"), "not_allowed"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_breaks_the_rules_is_refused_whole(new_player, case):
    player, (game, code) = new_player(), REFUSED[case]
    assert outcome(player, game) == code
    assert player.http.get(f"/api/logs/{game['code']}").status_code == 404
    assert records(player) == {"stars": {}, "best_runs": [], "solutions": {}}


def test_a_board_whose_moves_are_spent_can_be_undone(new_player):
    assert (
        outcome(new_player(), at_level(BY_MOVES, *spent_moves()[:-1], "undo", "redo", "restart")) == "stored"
    )


def test_a_solution_is_remembered_for_a_day_and_changes_no_result_afterwards(own_server, new_player):
    player, now = new_player(own_server), int(time.time() * 1000)
    met = at_level(FIRST, *proof_of(FIRST), "solution")
    upload(player, met, at_level(LEVELS[1], "solution", at=now - DAY - 60_000))
    assert records(player) == {
        "stars": {"1": 3},
        "best_runs": [],
        "solutions": {"1": met["actions"][-1]["at"]},
    }
    assert [game["run"]["stars"] for game in accounts.history(player)] == [3]


def test_a_solution_seen_on_a_copy_that_is_behind_still_counts(new_player):
    player, game = new_player(), at_level(LONG, *proof_of(LONG))
    upload(player, part_of(game, 0, -1))
    assert outcome(player, part_of(game, 1) | {"actions": actions("solution", "set_aside")}) == "stored"
    assert under_way(player) == {game["code"]}
    upload(player, part_of(game, -1))
    assert records(player)["stars"] == {str(LONG["id"]): 2}


def test_a_try_that_went_another_way_becomes_one_of_its_own(new_player):
    player, run = new_player(), run_on(DEAL, *WIN[:9], "end_run")
    assert outcome(player, part_of(run, 3)) == "behind"
    upload(player, run)
    other = run | {"actions": run["actions"][:9] + actions(*WIN[9:], "end_run")}
    (answer,) = upload(player, part_of(other, 9))
    assert answer["outcome"] == "diverged"
    assert outcome(player, other | {"code": answer["code"]}) == "stored"
    assert [each["points"] for each in best_runs(player)] == [POINTS]

    level = at_level(FIRST, "draw")
    upload(player, level)
    assert {outcome(player, level | {"run": run}) for run in (None, {"level": None}, {"level": 2})} == {
        "diverged"
    }
    assert outcome(new_player(), level) == "diverged"


def test_tries_and_games_keep_out_of_each_others_way(new_player):
    player = new_player()
    game, level, run, left = (
        played("draw"),
        at_level(FIRST, "draw"),
        run_on(1, "draw", 2),
        run_on(3, "draw", "set_aside"),
    )
    upload(player, game, level, run, left)
    assert under_way(player) == {game["code"], level["code"], run["code"]}
    assert [log["code"] for log in player.boot("/play/pyramid")["logs"]] == [game["code"]]
    assert [each["code"] for each in player.http.get("/api/games/unfinished").json()["games"]] == [
        game["code"]
    ]
    player.new_game(deal=2)
    assert under_way(player) >= {level["code"], run["code"]}

    address = player.http.get(f"/t/{left['code']}", follow_redirects=False).headers["location"]
    assert address == f"/play/pyramid?resume={left['code']}"
    boot = player.boot(address)
    assert boot["logs"][-1] == stored_log(player, left["code"])
    assert boot["records"] == records(player)
    upload(player, part_of(left, 2) | {"actions": actions(4)})
    assert left["code"] in under_way(player)


def test_a_socket_is_held_to_the_rules_of_a_try(new_player):
    player, game = new_player(), at_level(LONG, *proof_of(LONG))
    upload(player, part_of(game, 0, 1))
    tab = player.open(f"/ws/{game['code']}")
    assert tab.refusal("give_up") == "not_allowed"
    upload(player, part_of(game, 1, -1))
    tab.until(lambda: tab.board["last"] == game["actions"][-2]["id"])
    tab.play(game["actions"][-1]["move"])
    assert tab.refusal("undo") == "game_over"
    assert records(player)["stars"] == {str(LONG["id"]): 3}


def test_a_run_of_a_hundred_boards_is_loaded_from_its_last(server, new_player):
    player, run = new_player(), run_on(DEAL, *WIN, *[DEAL, *WIN] * (MOST_BOARDS - 1), DEAL)
    length = len(run["actions"]) - 1
    for start in range(0, length, 110):
        assert outcome(player, part_of(run, start, min(start + 110, length))) == "stored"
    with connected(server.settings["database_url"]) as connection:
        assert len(logs.load(connection, run["code"]).recent) == logs.REMEMBERED_COMMANDS + 1 + len(WIN)
    assert outcome(player, part_of(run, 110, 220)) == "stored"
    assert outcome(player, part_of(run, 110) | {"actions": actions("draw")}) == "diverged"
    assert outcome(player, part_of(run, length)) == "illegal"
    assert outcome(player, part_of(run, length) | {"actions": actions("end_run")}) == "stored"
    assert [(each["points"], each["boards"]) for each in best_runs(player)] == [(100 * POINTS, 100)]
    assert chain_of(stored_log(player, run["code"])["log"])[:-1] == chain_of(run["actions"])[:-1]


def test_signing_in_brings_tries_along_and_deleting_leaves_none(server, new_player):
    home, phone = new_player(), new_player()
    account = accounts.sign_up(home)
    met = at_level(LONG, "solution", *proof_of(LONG))
    run = run_on(DEAL, *WIN, 2, "draw", "draw", "undo", "end_run")
    upload(phone, met, part_of(run, 0, -1))
    seen = records(phone)
    accounts.sign_in(phone, account)
    assert (under_way(home), records(home)) == ({run["code"]}, seen)
    assert outcome(home, part_of(run, -1)) == "stored"

    download = home.http.get("/api/account/export").json()
    games = {game["code"]: game for game in download["games"]}
    assert games[run["code"]]["boards"] == [{"deal": DEAL, "history": WIN}, {"deal": 2, "history": ["draw"]}]
    assert [board["history"] for board in games[met["code"]]["boards"]] == LONG["proof"]
    assert (download["runs"][0]["deals"], download["runs"][0]["moves"]) == ([DEAL, 2], [WIN, ["draw"]])
    assert (download["journey"][0]["moves"], download["solutions_seen"]) == (LONG["proof"], seen["solutions"])

    before = contents(server.settings["database_url"])
    (owner,) = {row.player_id for row in before["members"] if row.table_code in games}
    accounts.post(home, "delete", password=accounts.PASSWORD).raise_for_status()
    left = str(contents(server.settings["database_url"]))
    assert not [trace for trace in (owner, *games) if trace in left]


def random_try(dice):
    """A try with undo, redo, restart and help. With it come its challenge, its boards and `assisted`."""
    level = dice.choice([None, dice.choice(LEVELS)])
    numbers = level["deals"] if level else [DEAL, *(dice.choice([DEAL, 7, 8]) for _ in range(30))]
    challenge = (
        Level.from_json(level)
        if level
        else RunTerms(Rules.named("pyramid"), tuple(map(Deal.numbered, numbers)), ALLOWANCE, None)
    )
    plans = level["proof"] if level else [WIN if number == DEAL else [] for number in numbers]
    slips, tools = dice.choice([0, 0, 0.02]), dice.choice([0, 0.05])
    steps, past, future = [], [challenge.start()], []
    while not (run := past[-1]).met and len(steps) < 400:
        moves, plan = (
            [str(move) for move in run.boards[-1]],
            [*plans, *[[]] * len(numbers)][len(run.boards) - 1],
        )
        if dice.random() < tools:
            step = dice.choice(["help", "solution", "pause", "set_aside", "undo", "undo", "restart"])
            if step in ("undo", "restart"):
                if not moves or run.position.won:
                    continue
                future += [past.pop() for _ in range(1 if step == "undo" else len(moves))]
        elif future and dice.random() < 0.7:
            step = "redo"
            past.append(future.pop())
        elif run.can_move and (
            len(moves) < len(plan) or (moves != plan and dice.random() < 0.95) or not moves
        ):
            is_on_plan = len(moves) < len(plan) and moves == plan[: len(moves)] and dice.random() >= slips
            legal = {str(run.position.in_dealing_order(move)): move for move in run.position.legal_moves}
            step = plan[len(moves)] if is_on_plan else dice.choice(sorted(legal))
            past, future = [*past, run.play(legal[step])], []
        elif run.can_deal:
            step, past, future = numbers[len(run.boards)], [run.next_board()], []
        else:
            break
        steps.append(step)
    steps += [] if run.met else ["end_run"]
    game = at_level(level, *steps) if level else run_on(DEAL, *steps)
    return game, challenge, run.boards, bool({"help", "solution", "undo", "restart"} & set(steps))


def test_random_tries_in_random_batches_earn_what_the_engine_says(new_player):
    stars_seen, runs_seen = set(), 0
    for seed in range(40):
        dice, player = Random(seed), new_player()
        game, challenge, boards, assisted = random_try(dice)
        sent = 0
        while sent < len(game["actions"]):
            start = dice.choice([sent, sent, dice.randint(0, sent)])
            stop = start + dice.randint(1, 110)
            assert outcome(player, part_of(game, start, stop)) == "stored", seed
            sent = max(sent, stop)

        run, level = challenge.replay(boards), game["run"]["level"]
        stars = challenge.stars(run, assisted=assisted) if level else 0
        points = [] if level or not run.tally.points else [(run.tally.points, assisted)]
        stars_seen, runs_seen = stars_seen | {stars}, runs_seen + len(points)
        log, other = stored_log(player, game["code"]), new_player()
        assert chain_of(log["log"]) == chain_of(game["actions"]), seed
        assert (log["over"], log["score"]) == (True, run.position.score), seed
        again = {name: log[name] for name in ("game", "house", "deal", "run")}
        again |= {"code": secrets.token_hex(12), "actions": log["log"]}
        for start in range(0, len(log["log"]), 110):
            assert outcome(other, part_of(again, start, start + 110)) == "stored", seed
        for each in (player, other):
            assert records(each)["stars"] == ({str(level): stars} if stars else {}), seed
            assert [(kept["points"], kept["assisted"]) for kept in best_runs(each)] == points, seed
            assert accounts.history(each)[0]["run"]["points"] == run.tally.points, seed
    assert stars_seen >= {0, 2, 3}
    assert runs_seen > 10


def test_a_try_is_one_row_of_the_history_and_no_part_of_a_games_figures(new_player):
    player = new_player()
    tries = at_level(LONG, *proof_of(LONG)), run_on(DEAL, *WIN, 2, "end_run"), run_on(DEAL, *WIN, 3, "draw")
    for game in (*tries, at_level(FIRST, "pause")):
        upload(player, game)
    rows = {game["code"]: game for game in accounts.history(player)}
    met, ended, going = (rows.pop(game["code"]) for game in tries)
    assert (rows, met["outcome"], ended["outcome"], going["outcome"]) == ({}, "won", "ended", "playing")
    assert (met["run"]["level"], met["run"]["stars"], met["moves"]) == (
        LONG["id"],
        3,
        sum(map(len, LONG["proof"])),
    )
    assert going["run"] == {"level": None, "stars": 0, "points": POINTS, "boards": 1, "dealt": 2}
    stats = accounts.stats(player)
    assert (stats["alone"], stats["ms"]) == ([], met["ms"] + ended["ms"] + going["ms"])
    page = player.http.get("/stats").text
    for words in (f"Level {LONG['id']}", "3 stars of 3", "Pyramid run", f"{POINTS:,} points"):
        assert words in page
    assert [f'href="/t/{game["code"]}"' in page for game in tries] == [False, False, True]

    upload(player, played(*WIN, deal=DEAL))
    assert [(game["played"], game["won"]) for game in accounts.stats(player)["alone"]] == [(1, 1)]


def test_stars_without_a_log_fill_the_stats_page(new_player):
    player = new_player()
    sent = {"owner": "guest", "level": 1, "boards": FIRST["proof"], "assisted": True}
    player.http.post("/api/journey/stars", json=sent).raise_for_status()
    page = player.http.get("/stats").raise_for_status().text
    for words in ("<b>2</b> stars", "<b>2</b> of 360 stars", "<b>1</b> of 120 levels"):
        assert words in page
    for words in ("Nothing is carved", "<b>0</b> games", "minutes played", 'id="history"'):
        assert words not in page


def test_each_board_is_replayed_and_once_left_reviewed(new_player):
    player, run = new_player(), run_on(1, "draw", DEAL, *WIN, 3, "draw", "draw", "end_run")
    upload(player, part_of(run, 0, -1))
    code = run["code"]
    for number, moves in enumerate((["draw"], WIN, ["draw", "draw"]), 1):
        page = player.http.get(f"/t/{code}/rounds/{number}").raise_for_status().text
        assert [other for other in range(5) if f'href="/t/{code}/rounds/{other}"' in page] == {
            1: [2],
            2: [1, 3],
            3: [2],
        }[number]
        assert ('id="to-review"' in page) == (number < 3)
        (board,) = player.boot(f"/t/{code}/rounds/{number}")["round"]["recap"]["boards"]
        assert board["moves"] == moves
        assert board["times"][0] <= 1000
    assert player.http.get(f"/t/{code}/rounds/4").status_code == 404
    assert new_player().http.get(f"/t/{code}/rounds/1").status_code == 404

    rounds = f"/api/tables/{code}/rounds"
    assert ask_solver(player, f"{rounds}/1/review")["moves"] == ["draw"]
    assert len(ask_solver(player, f"{rounds}/2/accuracy")["costs"]) == len(WIN)
    assert player.http.post(f"{rounds}/3/review").json()["code"] == "not_over"
    upload(player, part_of(run, -1))
    assert ask_solver(player, f"{rounds}/3/review")["moves"] == ["draw", "draw"]
    assert [each["assisted"] for each in best_runs(player)] == [False]


@pytest.mark.parametrize("asked", ["tables/{}/rounds/1/review", "games/{}/hint"])
def test_the_coach_by_code_counts_as_help_in_a_level(new_player, asked):
    player, game = new_player(), at_level(LONG, *proof_of(LONG))
    upload(player, part_of(game, 0, -1))
    ask_solver(player, f"/api/{asked.format(game['code'])}")
    assert outcome(player, part_of(game, -1)) == "stored"
    assert records(player)["stars"] == {str(LONG["id"]): 2}
    assert list(records(player)["solutions"]) == [str(LONG["id"])] * ("review" in asked)
