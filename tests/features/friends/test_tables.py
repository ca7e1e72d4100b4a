"""Tables for friends, over real sockets, and what happens when things go wrong."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from khufu.coach import choose_move
from tests.support.players import PATIENCE
from tests.support.servers.services import wait_for


def seat(new_player, count, server=None, game="pyramid"):
    players = [new_player(server) for _ in range(count)]
    code = players[0].new_table(game)
    return code, players, [player.sit(code, f"Player {number}") for number, player in enumerate(players)]


def start(tabs, number=1):
    tabs[0].do("start", round=number)
    for tab in tabs:
        tab.await_play(number)


def cards_in(messages):
    return set(re.findall(r'"([2-9ATJQK][cdhs])"', json.dumps(messages)))


def test_a_race_shows_rivals_no_stock_card_until_it_ends(new_player):
    code, players, (ann, bo) = seat(new_player, 2)
    watcher = new_player().open(f"/ws/{code}")
    ann.do("add_bot")
    start([ann, bo])
    while ann.board["state"] == "playing" and (move := choose_move(ann.seen, "steady")):
        ann.play(move)
    assert players[0].http.get(f"/api/tables/{code}/rounds/1").status_code == 403
    for other in (bo, watcher):
        other.sync()
        assert cards_in(other.heard) == set(ann.round["cards"])
        assert other.round["progress"][0]["score"] == ann.board["score"]
    assert cards_in(players[1].boot(f"/t/{code}")) == set(ann.round["cards"])
    ann.ask("give_up")
    bo.do("give_up")
    watcher.until(lambda: watcher.round["phase"] == "ended")
    recap = watcher.round["recap"]
    assert (len(recap["cards"]), len(recap["standings"])) == (52, 3)
    assert len(recap["boards"][0]["moves"]) == ann.board["moves"]
    assert recap["boards"][2]["moves"]
    ann.do("start", round=2)
    assert players[1].http.get(f"/api/tables/{code}/rounds/1").json()["round"]["recap"] == recap


def test_a_face_down_race_shows_each_player_only_what_they_turned_up(new_player):
    code, players, (ann, bo) = seat(new_player, 2)
    ann.do("set_up", game="apophis", house={"face_down": True}, mode="race", time_limit=300, deals="any")
    start([ann, bo])
    bottom_row = set(filter(None, ann.round["cards"]))
    shown = set(bottom_row)
    while ann.board["state"] == "playing" and (move := choose_move(ann.seen, "steady")):
        ann.play(move)
        shown |= set(map(str, ann.seen.free_cards))
        assert cards_in(ann.heard) == shown
    bo.sync()

    assert len(bottom_row) == 7
    assert cards_in(bo.heard) == cards_in(players[1].boot(f"/t/{code}")) == bottom_row
    assert (bo.round["progress"][0]["score"], bo.round["progress"][0]["gone"]) == (ann.board["score"], [])


def test_eight_players_move_at_the_same_instant_and_a_resend_does_nothing_twice(new_player):
    _, _, tabs = seat(new_player, 8)
    start(tabs)

    def draw_ten(tab):
        for number in [*range(10), *range(10)]:
            tab.send(
                "move", id=f"m{number}", round=1, after=f"m{number - 1}" if number else None, move="draw"
            )
        return [tab.answer(f"m{number % 10}")["type"] for number in range(20)]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(draw_ten, tabs)) == [["ack"] * 20] * 8
    assert [tab.board["moves"] for tab in tabs] == [10] * 8


def test_two_who_grab_the_last_seat_get_one_seat_and_one_clear_answer(new_player):
    code, _, _ = seat(new_player, 7)
    late = [new_player().open(f"/ws/{code}") for _ in range(2)]
    asked = [tab.send("sit", name="Late") for tab in late]
    answers = [tab.answer(command) for tab, command in zip(late, asked, strict=True)]
    assert sorted(answer.get("code", "seated") for answer in answers) == ["seated", "table_full"]


def test_a_new_socket_a_second_tab_and_a_killed_server_all_return_to_the_seat(own_server, new_player):
    code, players, (ann, bo) = seat(new_player, 2, own_server)
    ann.do("add_bot")
    start([ann, bo])
    bo.play("draw")
    bo.do("say", text="brb", id="said")
    second = players[1].open(f"/ws/{code}")
    second.play("draw")
    bo.until(lambda: bo.board["moves"] == 2)
    own_server.kill()
    own_server.start()
    back = players[1].open(f"/ws/{code}")
    assert (back.view["you"], back.board) == (bo.view["you"], bo.board)
    back.do("say", text="brb", id="said")
    assert [line["text"] for line in back.chat if line["kind"] == "said"] == ["brb"]
    back.do("give_up")
    players[0].open(f"/ws/{code}").do("give_up")
    back.until(lambda: back.round["phase"] == "ended")
    assert back.round["recap"]["boards"][2]["moves"]


def test_an_absent_host_hands_over_to_someone_who_is_here_until_they_return(server, new_player):
    code, players, (ann, bo, cy) = seat(new_player, 3)
    ann.socket.close()
    bo.socket.close()
    cy.until(lambda: cy.here == [cy.view["you"]])
    wait_for(lambda: server.advance(5) or cy.sync() or cy.view["host"] == cy.view["you"])
    assert cy.here == [cy.view["you"]]
    cy.do("add_bot")
    players[0].open(f"/ws/{code}")
    server.advance(1)
    cy.until(lambda: cy.view["host"] == ann.view["you"])


def test_the_creator_is_host_though_others_came_first(new_player):
    creator, friend = new_player(), new_player()
    code = creator.new_table()
    watcher = new_player().open(f"/ws/{code}")
    watcher.do("watch", name="Early")
    friend.sit(code, "Bo")
    watcher.do("lock", locked=True)
    assert creator.boot(f"/t/{code}")["view"]["you"] is None
    ann = creator.sit(code, "Ann")
    assert ann.view["host"] == ann.view["you"]


def test_a_race_does_not_wait_for_someone_who_has_gone_nor_deal_them_in_again(server, new_player):
    _, players, (ann, bo) = seat(new_player, 2)
    start([ann, bo])
    bo.socket.close()
    ann.play("draw")
    ann.do("give_up")
    ann.until(lambda: ann.here == [ann.view["you"]])
    server.advance(20)
    ann.sync()
    assert ann.round["phase"] == "playing"
    server.advance(31)
    ann.until(lambda: ann.round["recap"])
    assert [row["state"] for row in ann.round["recap"]["standings"]] == ["gave_up", "timed_out"]
    assert ann.view["now"] < ann.round["ends_at"]
    ann.do("start", round=2)
    assert ann.round["players"] == [ann.view["you"]]

    # Nobody scored, so nobody has a place.
    assert [game["place"] for game in players[0].http.get("/api/history").json()["games"]] == [None]
    stats = players[0].http.get("/stats").text
    assert ("No place" in stats, "1st" in stats) == (True, False)


def test_namesakes_keep_their_labels(new_player):
    players = [new_player() for _ in range(3)]
    code = players[0].new_table()
    ann, first, second = (
        player.sit(code, name) for player, name in zip(players, ("Ann", "Sam", "Sam"), strict=True)
    )
    labels = {first.view["you"]: "Sam", second.view["you"]: "Sam (2)", ann.view["you"]: "Sam (3)"}
    start([ann, first, second])
    first.do("leave")
    ann.do("sit", name="Sam")
    second.do("watch", name="Sam")
    ann.do("give_up")
    reloaded = players[2].open(f"/ws/{code}")
    reloaded.sync()
    for tab in (ann, reloaded):
        assert {row["member"]: row["name"] for row in tab.round["recap"]["standings"]} == labels
    assert {line["member"]: line["name"] for line in reloaded.chat if line["member"]} == labels


def test_together_shares_moves_selections_and_turns(new_player):
    code, _, (ann, bo) = seat(new_player, 2)
    watcher = new_player().open(f"/ws/{code}")
    ann.do("set_up", game="pharaoh", mode="together", time_limit=None)
    start([ann, bo])
    assert bo.refusal("move", move="draw") == "not_your_turn"
    watcher.socket.send('{"type": "select", "place": 1}')
    watcher.sync()
    ann.socket.send('{"type": "select", "place": 27}')
    ann.play("draw")
    for other in (bo, watcher):
        other.sync()
        assert other.board == ann.board
        selections = [(m["member"], m["place"]) for m in other.heard if m["type"] == "selection"]
        assert selections == [(ann.view["you"], 27)]


def test_the_link_alone_gives_no_seat_and_nobody_acts_for_another(new_player):
    code, _, (ann, bo) = seat(new_player, 2)
    start([ann, bo])
    stranger = new_player()
    assert stranger.boot(f"/t/{code}")["view"]["you"] is None
    tab, as_ann = stranger.open(f"/ws/{code}"), {"member": ann.view["you"], "actor": ann.view["you"]}
    assert (len(tab.view["members"]), tab.board) == (2, None)
    assert (
        tab.refusal("move", move="draw", **as_ann) == tab.refusal("say", text="hi", **as_ann) == "not_member"
    )
    assert bo.refusal("lock", locked=True, **as_ann) == "not_host"
    bo.do("move", move="draw", id="same", by_bot=True, **as_ann)
    ann.sync()
    assert (ann.board["moves"], bo.board["moves"]) == (0, 1)
    ann.do("move", move="draw", id="same")
    assert ann.board["moves"] == 1


def test_two_with_one_name_are_told_apart_and_text_stays_text(new_player):
    first, second, markup = new_player(), new_player(), '</script><b x="1">'
    code = first.new_table()
    ann = first.sit(code, markup)
    bo = second.sit(code, f"  {markup.upper()}\u202e\n")
    assert [member["name"] for member in bo.view["members"]] == [markup, f"{markup.upper()} (2)"]
    assert markup not in second.http.get(f"/t/{code}").text
    assert first.boot(f"/t/{code}")["preferences"]["nickname"] == markup
    words = "'; DROP TABLE chat; -- مرحبا 👩‍👩‍👧 你好 <img src=x>"
    ann.do("say", text=words)
    assert ann.refusal("sit", name="\u200b ") == ann.refusal("say", text="x" * 501) == "malformed"
    newcomer = new_player().open(f"/ws/{code}")
    newcomer.sync()
    assert [(line["kind"], line["name"]) for line in newcomer.chat[::2]] == [
        ("joined", markup),
        ("said", markup),
    ]
    assert newcomer.chat[-1]["text"] == words


def test_removing_and_locking_close_the_door(new_player):
    code, players, (ann, bo) = seat(new_player, 2)
    stranger = new_player()
    looking = stranger.open(f"/ws/{code}")
    ann.do("remove", member=bo.view["you"])
    ann.do("lock", locked=True)
    for tab, player, why in ((bo, players[1], "removed"), (looking, stranger, "locked")):
        tab.until(lambda tab=tab: tab.closed)
        assert tab.closed == player.open(f"/ws/{code}").closed == why
        page = player.http.get(f"/t/{code}")
        assert (page.status_code, why in page.text) == (403, True)
        assert player.http.get(f"/api/tables/{code}/door").json() == {"locked": why == "locked"}


def test_a_link_may_be_typed_loosely_and_an_unknown_one_gets_a_friendly_page(new_player):
    player = new_player()
    code = player.new_table()
    assert player.boot(f"/t/{code.upper().replace('-', '')}.")["view"]["code"] == code
    invitation = player.boot(f"/t/{code}")["invitation"]
    assert invitation.pop("qr_code").startswith("data:image/svg+xml")
    assert invitation == {"url": f"{player.url}/t/{code}", "loopback_only": True, "others": []}
    for unknown in ("2222-2222-2222", "hello"):
        page = player.http.get(f"/t/{unknown}")
        assert (page.status_code, "no table at this link" in page.text) == (404, True)
        assert player.open(f"/ws/{unknown}").closed == "not_found"


def test_another_site_can_neither_post_nor_connect(new_player):
    player = new_player()
    url = f"{player.url.replace('http', 'ws')}/ws/{player.new_table()}"
    for origin in ("http://elsewhere.test", "null", "http://["):
        assert player.http.post("/api/tables", headers={"origin": origin}).status_code == 403
        with (
            pytest.raises(InvalidStatus, match="403"),
            connect(url, origin=origin, proxy=None, open_timeout=PATIENCE),
        ):
            pass
    assert player.http.post("/api/tables", headers={"origin": player.url}).status_code == 200
