"""A game alone, over real sockets and a real database."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from khufu import Deal, Game, Rules
from tests.support.games import playout
from tests.support.uploads import played, upload

OPENING = ("3c+Ts", "As+Qh", "draw")


def rows(server, query, *values):
    with closing(sqlite3.connect(server.database)) as database:
        return database.execute(query, values).fetchall()


def outcomes(server, tab):
    return rows(server, "SELECT outcome, assisted FROM results WHERE table_code = ?", tab.view["code"])


def test_looking_stores_nothing(own_server, new_player):
    player = new_player(own_server)
    assert player.boot("/")["logs"] == player.boot("/play/pyramid?deal=1")["logs"] == []
    assert player.open(f"/ws/{'0' * 24}?game=pyramid&deal=1").closed == "not_found"
    for table in ("players", "tables", "log", "members"):
        assert rows(own_server, f"SELECT * FROM {table}") == []
    player.deal().play("draw")
    assert player.visit("/").board["history"] == ["draw"]


@pytest.mark.parametrize("end", ["restart", "kill"])
def test_position_undo_and_redo_outlive_the_server(own_server, new_player, end):
    player = new_player(own_server)
    tab = player.visit("/play/pyramid?deal=1")
    tab.play(*OPENING)
    tab.do("undo", ms=1234)
    getattr(own_server, end)()
    if end == "kill":
        own_server.start()
    back = player.visit("/")
    assert back.board == tab.board
    assert (back.board["future"], back.board["ms"]) == (["draw"], 1234)
    back.do("redo")
    back.do("undo", steps=3)
    assert back.board["gone"] == []


@pytest.mark.parametrize(
    ("game", "house"),
    [("pyramid", {}), ("pharaoh", {}), ("open-stock", {}), ("pharaoh", {"open_stock": True})],
)
def test_no_unseen_card_is_ever_sent(new_player, game, house):
    player, deal = new_player(), Deal.numbered(3)
    mirror = Game(Rules.named(game, **house), deal)
    page = player.http.get(f"/play/{game}", params={"deal": 3, **house}).text
    tab = player.visit(f"/play/{game}?deal=3&" + "&".join(f"{rule}=1" for rule in house))
    while mirror.position.seen.bit_count() < 52 and not mirror.over:
        replay = player.http.get(f"/api/tables/{tab.view['code']}/rounds/1").text
        sent = set(re.findall(r'"([2-9ATJQK][cdhs])"', page + json.dumps(tab.heard) + replay))
        assert sent == set(deal.codes[: mirror.position.seen.bit_count()])
        move = mirror.legal_moves[0]
        mirror.play(move)
        tab.play(move)


@pytest.mark.parametrize(
    ("fields", "code", "reason"),
    [
        ({"move": "3c+4c"}, "illegal", "not a pair"),
        ({"move": "Kh"}, "illegal", "covered by"),
        ({"move": "redeal"}, "illegal", "stock is empty"),
        ({"move": "4c+9c"}, "illegal", "still in the stock"),
        ({"move": "fly"}, "malformed", "not a move"),
        ({"move": 7}, "malformed", "move"),
        ({"move": "draw", "after": "other"}, "stale", "had changed"),
        ({"move": "draw", "round": 2}, "stale", "another round"),
    ],
)
def test_a_bad_move_is_refused_with_its_reason_and_changes_nothing(new_player, fields, code, reason):
    tab = new_player().new_game(deal=1)
    tab.play("draw")
    before = tab.board
    answer = tab.ask("move", **fields)
    assert (answer["code"], reason in answer["reason"]) == (code, True), answer
    assert tab.board == before


@pytest.mark.parametrize(
    "text", ["", "[", "null", "[]", '{"id": 5}', '{"type": "tick"}', "[" * 5000, b"\xff"]
)
def test_an_unreadable_message_is_answered_and_the_socket_lives_on(new_player, text):
    tab = new_player().new_game(deal=1)
    tab.socket.send(text)
    assert tab.answer(None)["code"] == "malformed"
    tab.play("draw")


def test_a_refusal_drops_the_commands_behind_it_and_a_resend_does_nothing_twice(new_player):
    tab = new_player().new_game(deal=1)
    chain = [("a", None, "draw"), ("a", None, "draw"), ("b", "a", "Kh"), ("c", "b", "draw")]
    for command_id, after, move in chain:
        tab.send("move", id=command_id, round=1, after=after, move=move)
    answers = [tab.answer(command_id).get("code") for command_id, _, _ in chain]
    assert answers == [None, None, "illegal", "stale"]
    assert tab.board["history"] == ["draw"]


def test_a_second_tab_follows_and_a_stranger_is_kept_out(new_player):
    player, stranger = new_player(), new_player()
    first = player.new_game(deal=1)
    second = player.open(path := f"/ws/{first.view['code']}")
    assert stranger.open(path).closed == "not_found"
    first.play("draw")
    second.until(lambda: second.board["moves"] == 1)
    code = first.view["code"]
    assert stranger.open(path).closed == "not_found"
    for path in (f"/t/{code}", f"/api/tables/{code}/rounds/1"):
        assert stranger.http.get(path).status_code == 404
    assert stranger.boot(f"/play/pyramid?resume={code}")["logs"] == []


def test_each_game_keeps_its_own_game_in_progress(new_player):
    player = new_player()
    player.visit("/play/pyramid?deal=1").play(*OPENING)
    player.visit("/play/pharaoh?deal=2&clear_all=1").play("draw")
    assert player.boot("/")["logs"][0]["house"] == {"clear_all": True}
    back = player.visit("/play/pyramid")
    assert back.board["moves"] == 3
    back.do("resume")
    assert player.boot("/")["logs"][0]["code"] == back.view["code"]


def test_a_player_can_keep_only_house_rules_that_the_game_takes(new_player):
    player = new_player()

    def choose(rules):
        return player.http.patch("/api/preferences", json={"house_rules": rules})

    assert choose({"pyramid": {"passes": "unlimited"}}).is_success
    for bad in ({"giza": {"passes": 2}}, {"chess": {}}, {"pyramid": {"passes": [1]}}, {"pyramid": {"x": 1}}):
        assert choose(bad).status_code == 400


def test_a_new_game_sets_the_last_aside_and_never_throws_it_away(server, new_player):
    player = new_player()
    old = player.visit("/play/pyramid?deal=1")
    old.play(*OPENING)
    new = player.new_game(deal=2)
    assert outcomes(server, old) == [("left", 0)]
    assert [game["deal"] for game in player.http.get("/api/games/unfinished").json()["games"]] == [1]
    for path in ("/play/pyramid?deal=1", f"/t/{old.view['code']}"):
        assert [log["deal"] for log in player.boot(path)["logs"]] == [2, 1]
    old.play("draw")
    assert outcomes(server, old) == outcomes(server, new) == []
    assert player.boot("/")["logs"][0]["code"] == old.view["code"]


def test_every_unfinished_game_is_listed_a_page_at_a_time(new_player):
    player = new_player()
    upload(
        player, *(played("draw", "set_aside", deal=deal) for deal in range(1, 16)), played("draw", deal=16)
    )
    first = player.http.get("/api/games/unfinished").json()
    second = player.http.get("/api/games/unfinished", params={"skip": first["next"]}).json()
    assert sorted(game["deal"] for game in first["games"] + second["games"]) == list(range(1, 17))
    assert second["next"] is None


def test_a_typed_deal_in_a_link_is_handed_to_the_page_written_plainly(new_player):
    codes = Deal.numbered(5).codes
    answer = new_player().http.get(
        "/play/giza", params={"deal": ", ".join(codes).upper(), "covered_partner": 1}
    )
    assert answer.headers["location"] == f"/play/giza?covered_partner=1&deal={''.join(codes)}"


def test_a_game_has_one_result_which_undo_reopens(server, new_player):
    deal, moves = playout("standard", won=False)
    tab = new_player().new_game("standard", deal)
    tab.play(*moves)
    assert (tab.board["state"], tab.round["phase"], outcomes(server, tab)) == ("lost", "ended", [("lost", 0)])
    tab.do("undo")
    assert outcomes(server, tab) == []
    tab.do("give_up")
    assert outcomes(server, tab) == [("gave_up", 1)]
    tab.do("undo")
    assert (tab.board["state"], tab.board["moves"]) == ("playing", len(moves) - 1)
    tab.do("restart")
    assert tab.board["future"] == moves


def test_a_win_is_final(server, new_player):
    deal, moves = playout("giza", won=True)
    tab = new_player().new_game("giza", deal)
    tab.play(*moves)
    assert tab.refusal("undo") == tab.refusal("restart") == "game_over"
    assert outcomes(server, tab) == [("won", 0)]


def test_the_clock_never_runs_back_or_ahead_of_real_time(new_player):
    tab = new_player().new_game(deal=1)
    tab.do("move", move="draw", ms=900)
    tab.do("pause", ms=10)
    assert tab.board["ms"] == 900
    tab.do("pause", ms=10**9)
    assert 900 < tab.board["ms"] < 10**6


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/play/klondike", 404, "no such game"),
        ("/play/pyramid?deal=0", 400, "from 1 to"),
        ("/play/pyramid?deal=" + "9" * 5000, 400, ""),
        ("/play/pyramid?clear_all=<b>", 400, "house rules"),
        ("/play/pyramid?deal=<script>", 400, "&lt;script&gt;"),
        ("/nowhere", 404, "no page"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_link_gets_a_page_that_names_the_cause(new_player, path, status, cause):
    page = new_player().http.get(path)
    assert (page.status_code, cause in page.text) == (status, True)
