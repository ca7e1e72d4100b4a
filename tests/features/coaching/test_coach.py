"""Hints, "Can I still win?" and the review, over HTTP."""

import json

import pytest

from khufu import Deal, Game, Rules, View
from khufu.coach import hint
from khufu.coach.dealing.journey import shipped_levels
from tests.support.accounts import history, start_round, stats
from tests.support.solving import SPENDTHRIFT, ask_solver, thrown_away, win_of
from tests.support.stored import contents
from tests.support.uploads import played, upload

LOST_DEAL = 1
"""In Pharaoh. Deal 3 can be won."""


def coach(player, tab, question, **body):
    return ask_solver(player, f"/api/games/{tab.code}/{question}", **body)


def test_a_hint_is_a_legal_move_that_does_not_depend_on_the_unseen_cards(new_player):
    player, cards = new_player(), Deal.numbered(3).codes
    hints = [
        coach(player, player.new_game("pharaoh", " ".join(deal)), "hint")
        for deal in (cards, cards[:35] + cards[:34:-1])
    ]
    assert hints[0] == hints[1]
    assert hints[0]["move"] in map(str, Game("pharaoh", Deal.numbered(3)).legal_moves)
    assert hints[0]["reason"].endswith(".")


def test_the_outlook_names_no_unseen_card_until_the_moves_are_asked_for(new_player):
    player = new_player()
    tab = player.new_game("pharaoh", 3)
    outlook = coach(player, tab, "outlook")
    assert (outlook["state"], outlook["moves"]) == ("winnable", None)
    tab.play(*coach(player, tab, "outlook", moves=True)["moves"])
    assert tab.board["state"] == "won"


def test_the_outlook_tells_no_longer_from_never_and_counts_the_way_back(new_player):
    player = new_player()
    assert coach(player, player.new_game("pharaoh", LOST_DEAL), "outlook")["state"] == "never_winnable"
    tab = player.new_game("pharaoh", 3)
    tab.play(*thrown_away("pharaoh", Deal.numbered(3)), "draw")
    outlook = coach(player, tab, "outlook")
    assert (outlook["state"], outlook["undo"]) == ("no_longer_winnable", 2)
    tab.do("undo", steps=2)
    assert coach(player, tab, "outlook")["state"] == "winnable"


@pytest.mark.parametrize("question", ["hint", "outlook"])
def test_help_makes_a_win_no_clean_one_even_before_the_first_move(new_player, question):
    player = new_player()
    tab = player.new_game("pharaoh", 3)
    coach(player, tab, question)
    tab.play(*win_of("pharaoh", Deal.numbered(3)))
    assert [(game["won"], game["clean"]) for game in history(player)] == [(True, False)]


@pytest.mark.parametrize("peeked_in", ["pharaoh", "pyramid"])
def test_a_peek_at_an_untouched_deal_counts_when_its_cards_are_dealt_again(new_player, peeked_in):
    player = new_player()
    coach(player, player.new_game(peeked_in, 3), "outlook", moves=True)
    assert history(player) == []
    player.deal("pharaoh", 3).play(*win_of("pharaoh", Deal.numbered(3)))
    assert [(game["won"], game["clean"]) for game in history(player)] == [(True, False)]


def test_giving_up_without_a_move_opens_the_review_so_the_next_try_is_not_the_first(new_player):
    player = new_player()
    player.deal("pharaoh", 3).do("give_up")
    player.deal("pharaoh", 3).play(*win_of("pharaoh", Deal.numbered(3)))
    assert [(game["won"], game["clean"]) for game in history(player)] == [(True, False)]


@pytest.mark.parametrize("question", ["hint", "outlook"])
def test_there_is_no_help_with_anothers_game_nor_at_a_table(new_player, question):
    owner, stranger = new_player(), new_player()
    code = owner.new_game("pharaoh", 3).view["code"]
    assert stranger.http.post(f"/api/games/{code}/{question}").status_code == 404
    assert owner.http.post(f"/api/games/{owner.new_table()}/{question}").status_code == 403


def test_the_review_names_the_move_that_lost_the_win_once_the_game_is_over(new_player):
    player = new_player()
    tab, moves = player.deal("pharaoh", 3), thrown_away("pharaoh", Deal.numbered(3))
    path = f"/api/tables/{tab.code}/rounds/1/review"
    tab.play(*moves, "draw")
    assert player.http.post(path).json()["code"] == "not_over"
    tab.do("give_up")
    assert new_player().http.post(path).status_code == 404
    review = ask_solver(player, path)
    index = review["turning_point"]["index"]
    assert (index, review["best_score"]) == (len(moves) - 1, 28)
    assert review["best_moves"][:index] == moves[:index]
    best = Game("pharaoh", Deal.numbered(3))
    for move in review["best_moves"]:
        best.play(move)
    assert best.won


def test_a_race_is_reviewed_board_by_board_and_only_after_its_end(new_player):
    ana, bo = new_player(), new_player()
    code = ana.new_table("standard")
    tabs = [ana.sit(code, "Ana"), bo.sit(code, "Bo")]
    start_round(*tabs)
    path, ids = f"/api/tables/{code}/rounds/1/review", [tab.view["you"] for tab in tabs]
    tabs[0].play("draw")
    tabs[0].do("give_up")
    early = ana.http.post(path, json={"member": ids[0]})
    assert (early.status_code, list(json.loads(early.text))) == (403, ["code", "reason"])
    tabs[1].do("give_up")
    assert [ask_solver(ana, path, member=member)["moves"] for member in ids] == [["draw"], []]
    assert ana.http.post(path, json={"member": "nobody"}).status_code == 404


def test_accuracy_is_worked_out_when_asked_for_and_goes_when_the_game_goes_on(new_player):
    player = new_player()
    tab = player.deal("pharaoh", 3)
    path = f"/api/tables/{tab.code}/rounds/1/accuracy"
    tab.play(*["draw"] * 12)
    assert player.http.post(path).json()["code"] == "not_over"
    tab.do("give_up")
    assert stats(player)["alone"][0]["accuracies"] == {tab.code: None}
    answer = ask_solver(player, path)
    assert len(answer["costs"]) == 12
    assert history(player)[0]["accuracy"] == answer["accuracy"] < 100
    tab.do("undo", steps=4)
    tab.do("give_up")
    assert (history(player)[0]["accuracy"], ask_solver(player, path)["accuracy"]) == (None, None)


def test_mistakes_are_kept_for_a_game_that_was_left_but_not_for_the_coachs_moves(new_player):
    player, (deal, moves) = new_player(), SPENDTHRIFT
    own, led = (played("help", *moves, "set_aside", game="pharaoh", deal=deal) for _ in range(2))
    led["actions"][2]["coached"] = True
    upload(player, own, led)
    assert set(player.http.get("/api/habit").json()["unjudged"]) == {own["code"], led["code"]}
    answers = [ask_solver(player, f"/api/tables/{game['code']}/rounds/1/accuracy") for game in (own, led)]
    assert [answer["accuracy"] is None for answer in answers] == [False, True]
    assert player.http.get("/api/habit").json() == {"habit": None, "unjudged": []}
    assert player.http.post(f"/api/tables/{own['code']}/rounds/1/review").json()["code"] == "not_over"

    kept = {game["code"]: game["mistakes"] for game in player.http.get("/api/account/export").json()["games"]}
    shown = ask_solver(player, "/api/coach/review", game="pharaoh", deal=deal, moves=moves)["mistakes"]
    assert shown
    assert kept[own["code"]][:3] == [
        {name: each[name] for name in ("index", "better", "idea", "cost")} for each in shown
    ]
    assert kept[led["code"]] == []


def test_a_game_that_is_sent_gets_the_answers_of_one_that_is_stored(server, new_player):
    player, stranger, moves = (
        new_player(),
        new_player(),
        [*thrown_away("pharaoh", Deal.numbered(3)), *["draw"] * 10],
    )
    tab = player.deal("pharaoh", 3)
    tab.play(*moves)
    stored = {"hint": coach(player, tab, "hint"), "outlook": coach(player, tab, "outlook")}
    tab.do("give_up")
    for question in ("review", "accuracy"):
        stored[question] = ask_solver(player, f"/api/tables/{tab.code}/rounds/1/{question}")
    players = len(contents(server.settings["database_url"])["players"])
    for deal in (3, str(Deal.numbered(3))):
        for question, answer in stored.items():
            answer.pop("last", None)
            assert (
                ask_solver(stranger, f"/api/coach/{question}", game="pharaoh", deal=deal, moves=moves)
                == answer
            )
    assert len(contents(server.settings["database_url"])["players"]) == players


def test_a_win_is_named_only_when_asked_for(new_player):
    player, sent = (
        new_player(),
        {"game": "pharaoh", "deal": 3, "moves": win_of("pharaoh", Deal.numbered(3))[:5]},
    )
    assert ask_solver(player, "/api/coach/outlook", **sent)["moves"] is None
    game = Game("pharaoh", Deal.numbered(3))
    for move in sent["moves"] + ask_solver(player, "/api/coach/outlook", **sent, with_moves=True)["moves"]:
        game.play(move)
    assert game.won


def test_a_hint_knows_the_cards_that_were_seen_and_the_goal_of_a_run(new_player):
    player, everything = new_player(), list(range(52))
    differing = 0
    for number in range(1, 7):
        start = Game("pharaoh", Deal.numbered(number)).position
        answers = [
            ask_solver(player, "/api/coach/hint", game="pharaoh", deal=number, moves=[], seen=seen)["reason"]
            for seen in ([], everything)
        ]
        assert answers == [str(hint(View.of(start, seen)).reason) for seen in (0, 2**52 - 1)]
        differing += answers[0] != answers[1]
    assert differing

    level = next(level for level in shipped_levels() if level["goal"]["kind"] == "rank")
    moves = level["proof"][0]
    at = next(at for at, move in enumerate(moves) if level["goal"]["rank"] in move)
    sent = {"game": level["game"], "deal": level["deals"][0], "moves": moves[:at]}
    answer = ask_solver(player, "/api/coach/hint", **sent, run={"goal": level["goal"]})
    assert (answer["move"], answer["reason"].endswith("That counts towards the goal.")) == (moves[at], True)


@pytest.mark.parametrize("question", ["hint", "outlook", "review", "accuracy"])
def test_a_game_that_cannot_be_is_refused(new_player, question):
    player = new_player()
    faults = [
        {"moves": ["2c+3c"]},
        {"moves": ["fly"]},
        {"moves": ["draw"] * 10_001},
        {"deal": 0},
        {"house": {"passes": 9}},
    ]
    good = {"game": "pyramid", "deal": 1, "moves": []}
    answers = [player.http.post(f"/api/coach/{question}", json=good | fault).json() for fault in faults]
    assert [answer["code"] for answer in answers] == ["illegal", *["malformed"] * 4]


@pytest.mark.parametrize("question", ["hint", "outlook", "review", "accuracy"])
def test_the_longest_game_can_be_sent(new_player, question):
    house = {"passes": "unlimited"}
    game = Game(Rules.named("pyramid", **house), Deal.numbered(1))
    while len(game.moves) < 9_900:
        game.play(next(move for move in game.legal_moves if not move.cards))
    sent = {"game": "pyramid", "house": house, "deal": 1, "moves": list(map(str, game.moves))}
    assert ask_solver(new_player(), f"/api/coach/{question}", **sent)["ready"]
