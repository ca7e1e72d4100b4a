"""Stats and history of games really played."""

import pytest

from khufu import Deal, Game
from tests.support.accounts import give_up, history, play_through, start_round, stats
from tests.support.games import playout
from tests.support.uploads import played, upload


def counts(player):
    return [
        (game["played"], game["clean"]["count"], game["other"]["count"]) for game in stats(player)["alone"]
    ]


def test_sending_the_winning_move_again_counts_one_game(new_player):
    player = new_player()
    deal, moves = playout("pharaoh", won=True)
    sent = played(*moves, game="pharaoh", deal=deal)
    assert upload(player, sent) == upload(player, sent)
    (game,) = stats(player)["alone"]
    assert (game["played"], game["won"], game["streak"]) == (1, 1, 1)
    assert game["clean"] == {"count": 1, "best_ms": sent["actions"][-1]["ms"], "fewest_moves": len(moves)}
    assert len(history(player)) == 1


def test_undoing_a_loss_and_then_winning_counts_one_game(new_player):
    player = new_player()
    deal, moves = playout("pharaoh", won=True)
    careless = Game("pharaoh", Deal.numbered(deal))
    tab = player.deal("pharaoh", deal)
    while not careless.over:
        move = min(careless.legal_moves, key=lambda move: len(move.cards))
        careless.play(move)
        tab.play(move)
    assert (careless.won, counts(player)) == (False, [(1, 0, 0)])
    tab.do("undo", steps=len(careless.moves))
    assert counts(player) == []
    tab.play(*moves)
    assert counts(player) == [(1, 0, 1)]
    assert [(game["outcome"], game["clean"]) for game in history(player)] == [("won", False)]


def test_a_deal_left_after_its_first_move_is_a_loss_until_it_is_resumed(new_player):
    player = new_player()
    player.deal(deal=1)
    left = player.deal(deal=2)
    assert (counts(player), history(player)) == ([], [])
    left.play("draw")
    assert (counts(player), [game["outcome"] for game in history(player)]) == ([], ["playing"])
    player.deal(deal=3)
    assert (counts(player), [game["outcome"] for game in history(player)]) == ([(1, 0, 0)], ["left"])
    left.do("resume")
    assert counts(player) == []


def test_a_deal_that_is_in_progress_under_other_rules_is_no_first_attempt(new_player):
    player = new_player()
    player.deal("pyramid", playout("pharaoh", won=True)[0]).play("draw")
    play_through(player, "pharaoh", won=True)
    assert counts(player) == [(1, 0, 1)]


def test_house_rules_are_named_and_the_history_has_pages_and_filters(new_player):
    player = new_player()
    for deal in range(1, 22):
        give_up(player, deal)
    give_up(player, 22, passes="unlimited", clear_all=True)
    player.deal("pharaoh", 23).play("draw")
    assert [(game["house"], game["goal"], game["played"]) for game in stats(player)["alone"]] == [
        ({"passes": "unlimited", "clear_all": True}, 52, 1),
        ({}, 28, 21),
    ]
    assert "unlimited passes through the stock, clear all 52 cards" in player.http.get("/stats").text
    assert [game["deal"] for game in history(player) + history(player, page=2)] == list(range(23, 0, -1))
    assert history(player, page=10**30) == history(player, page=2)
    assert [game["deal"] for game in history(player, show="unfinished")] == [23]
    assert "No wins yet" in player.http.get("/stats?show=won").text


def test_a_race_counts_for_those_who_moved_and_replays_only_once_it_has_ended(new_player):
    ann, bob = new_player(), new_player()
    code = ann.new_table()
    first, second = ann.sit(code, "Ann"), bob.sit(code, "<b>Bob</b>")
    start_round(first, second)
    while not first.board["score"] and first.board["state"] == "playing":
        first.play(max(first.seen.imagine().legal_moves, key=lambda move: len(move.cards)))
    assert ann.http.get(f"/t/{code}/rounds/1").status_code == 403
    assert ann.http.get("/api/account/export").json()["games"] == []
    scored = bool(first.board["score"])
    first.ask("give_up")
    second.do("give_up")
    assert (
        stats(ann)["friends"] | {"races": 1, "races_won": scored, "places": [1, 0]} == stats(ann)["friends"]
    )
    assert (stats(ann)["alone"], stats(bob)["friends"]["races"]) == ([], 0)
    assert "1st of 2" in ann.http.get("/stats").text
    assert bob.boot(f"/t/{code}/rounds/1")["you"] == second.view["you"]
    assert "<b>Bob" not in ann.http.get(f"/t/{code}/rounds/1").text


def test_a_round_played_together_is_replayed_and_exported_as_one_board(new_player):
    player = new_player()
    code = player.new_table()
    tab = player.sit(code, "Ann")
    tab.do("set_up", game="pyramid", house={}, mode="together", time_limit=None)
    start_round(tab)
    tab.play("draw")
    tab.do("give_up")
    assert "Together, round 1" in player.http.get("/stats").text
    assert "Played by <bdi>Ann" in player.http.get(f"/t/{code}/rounds/1").text
    assert [game["history"] for game in player.http.get("/api/account/export").json()["games"]] == [["draw"]]


@pytest.mark.parametrize(
    "path", ["/api/history?page=0", "/api/history?show=x", "/api/history?page=x", "/t/x/rounds/0"]
)
def test_a_bad_query_is_refused(new_player, path):
    assert new_player().http.get(path).status_code == 400
