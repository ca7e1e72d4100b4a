"""Tries at puzzles, uploaded as logs, and what follows from them."""

import pytest

from khufu import View
from khufu.coach.dealing.puzzles import shipped_puzzles, start_of
from khufu.coach.judging.judge import MISTAKE, judge
from khufu.common.days import DAY
from khufu.store.schema import puzzle_answers
from tests.support import accounts, stored
from tests.support.puzzles import answers, first_puzzle, make_a_mistake, progress, try_at
from tests.support.solving import ask_solver
from tests.support.tries import outcome, under_way
from tests.support.uploads import played, stored_log, upload

CHOICE, ENDING = first_puzzle("choose", "pharaoh"), first_puzzle("clear", "pyramid")
RIGHT, WRONG = CHOICE["right"][0], CHOICE["wrong"][0]["move"]
WIN = ENDING["solution"]


def test_the_list_is_in_the_viewers_language_and_is_the_file_that_the_page_loads(new_player):
    player, german = new_player(), {"Accept-Language": "de"}
    listed = player.http.get("/api/puzzles").json()
    assert listed == player.http.get(player.boot("/puzzles")["files"]["puzzles"]).json()
    reasons = [
        next(each for each in answer["puzzles"] if each["id"] == CHOICE["id"])["wrong"][0]["reason"]
        for answer in (listed, player.http.get("/api/puzzles", headers=german).json())
    ]
    assert reasons[0] == str(CHOICE["wrong"][0]["reason"]) != reasons[1]


def test_each_idea_has_its_place_on_the_rules_page_of_its_puzzles(new_player):
    player, named = new_player(), {(each["game"], each["idea"]) for each in shipped_puzzles()["puzzles"]}
    pages = {game: player.http.get(f"/rules/{game}").text for game in dict(named)}
    assert [(game, idea) for game, idea in named if f'id="idea-{idea}"' not in pages[game]] == []


@pytest.mark.parametrize(
    ("puzzle", "steps", "solved"),
    [
        (CHOICE, [RIGHT, "undo", WRONG, "set_aside"], [True]),
        (CHOICE, [WRONG, "undo", RIGHT], [False]),
        (CHOICE, ["help", RIGHT], [False]),
        (ENDING, WIN, [True]),
        (ENDING, WIN[:-1], []),
        (ENDING, [*WIN[:2], "set_aside"], [False]),
        (ENDING, [*WIN[:2], "restart", *WIN], [False]),
    ],
)
def test_the_first_answer_stands_and_counts_for_no_game(new_player, puzzle, steps, solved):
    player, game = new_player(), try_at(puzzle, *steps)
    before = accounts.stats(player)
    assert outcome(player, game) == outcome(player, game) == "stored"
    assert answers(player) == [(puzzle["id"], each) for each in solved]
    assert stored_log(player, game["code"])["puzzle"] == game["puzzle"]
    assert (accounts.stats(player), accounts.history(player), under_way(player)) == (before, [], set())
    assert player.http.get("/api/games/unfinished").json()["games"] == []


def test_a_puzzle_leaves_the_game_in_progress_and_its_own_deal_clean(new_player):
    player = new_player()
    current = player.deal(CHOICE["game"], 1).play("draw")
    upload(player, try_at(CHOICE, "help", RIGHT))
    assert under_way(player) == {current.code}
    accounts.give_up(player, CHOICE["deal"], CHOICE["game"])
    assert [game["clean"] for game in accounts.history(player) if game["deal"] == CHOICE["deal"]] == [True]


def test_what_is_no_puzzle_is_refused(new_player):
    player = new_player()
    faulty = [
        try_at(CHOICE, "undo"),
        try_at(CHOICE, "restart"),
        try_at(CHOICE | {"moves": ["redeal"]}, "draw"),
        try_at(CHOICE | {"right": ["Ac+2c"]}, RIGHT),
        try_at(CHOICE | {"right": ["nonsense"]}, RIGHT),
        try_at(CHOICE | {"id": "<b>"}, RIGHT),
        try_at(CHOICE, RIGHT, run={"level": None}),
    ]
    assert [answer.get("code") for answer in upload(player, *faulty)] == ["illegal"] * 4 + ["malformed"] * 3
    game = try_at(CHOICE, "pause")
    assert [outcome(player, sent) for sent in (game, game | {"puzzle": None})] == ["stored", "diverged"]
    assert answers(player) == []


def test_answers_follow_an_account_into_its_download_and_go_with_it(server, new_player):
    phone, tablet = new_player(), new_player()
    tries = try_at(CHOICE, RIGHT), try_at(ENDING, "help")
    upload(phone, tries[0])
    account = accounts.sign_up(phone)
    upload(tablet, tries[1])
    assert tablet.http.get("/api/account/guest").json()["puzzles"] == 1
    accounts.sign_in(tablet, account)
    assert set(answers(phone)) == set(answers(tablet)) == {(CHOICE["id"], True), (ENDING["id"], False)}
    kept = phone.http.get("/api/account/export").json()["puzzles"]["answers"]
    assert {answer["code"] for answer in kept} == {game["code"] for game in tries}

    accounts.post(phone, "delete", password=accounts.PASSWORD).raise_for_status()
    left = puzzle_answers.select().where(puzzle_answers.c.table_code.in_([game["code"] for game in tries]))
    assert stored.query(server.settings["database_url"], left) == []


def test_a_mistake_comes_back_after_a_day_and_a_week_after_that_even_if_undone(own_server, new_player):
    player = new_player(own_server.wait_for_solver())
    game, source = make_a_mistake(player)
    undo = played(
        "restart", game="giza", deal=game["deal"], code=game["code"], after=game["actions"][-1]["id"]
    )
    assert outcome(player, undo) == "stored"
    (own,), now = progress(player)["own"], progress(player)["now"]
    assert [round((due - now) / DAY) for due in own["due"]] == [1, 8]
    assert (own["moves"], own["wrong"][0]["move"]) == (source["moves"], source["wrong"][0]["move"])
    start = start_of(own)
    assert own["right"] == [
        str(move) for move in start.legal_moves if judge(View.of(start), move).cost < MISTAKE
    ]
    assert progress(new_player(own_server))["own"] == []

    def days_due_after_an_answer(days_later):
        own_server.advance(days_later * DAY / 1000)
        assert outcome(player, try_at(own, *own["solution"])) == "stored"
        return [round((due - now) / DAY) for each in progress(player)["own"] for due in each["due"]]

    assert [days_due_after_an_answer(days) for days in (0, 3, 6, 2)] == [[1, 8], [10], [10], []]


def test_a_daily_deal_gives_no_puzzle_while_it_is_secret(new_player):
    player = new_player()
    code = ask_solver(player, "/api/daily", game="pyramid")["code"]
    tab = player.open(f"/ws/{code}")
    tab.play(*["draw"] * 12)
    tab.do("give_up")
    assert player.http.post(f"/api/tables/{code}/rounds/1/accuracy", json={}).json()["code"] == "ranked"
    assert progress(player)["own"] == []
