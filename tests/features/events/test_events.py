"""Events, over the protocol."""

import csv
import io
import json
import re

import pytest

from khufu.engine.messages import ENGLISH
from khufu.features.events.hosting import Results
from khufu.features.events.results_csv import results_csv
from khufu.tables.kinds.event.standings import Ranked
from tests.support import accounts
from tests.support.events import await_end, await_places, host_event, places, score
from tests.support.players import Tab

CARD = re.compile(r'"[2-9ATJQK][cdhs]["+]')


def rows_of(player, code):
    answer = player.http.get(f"/e/{code}/results.csv").raise_for_status()
    assert answer.content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig"))))


def names_in(rows):
    return [row["name"] for row in rows]


def test_an_event_runs_to_its_end_without_its_host(server, new_player):
    teacher, ann_phone = new_player(), new_player()
    host = host_event(teacher, rounds=2, time_limit=3600)
    code = host.view["code"]
    ann, bob = ann_phone.sit(code, "Ann"), new_player().sit(code, "=1+1")
    projector = ann_phone.open(f"/ws/{code}/projector")
    host.do("start", round=1)
    host.socket.close()
    for tab in (ann, bob):
        tab.await_play(1)
    assert ann.round["cards"] == bob.round["cards"] != []
    late = new_player().sit(code, "Chloé")
    assert (late.board, late.round["cards"]) == (None, [])

    score(ann)
    first, board = ann.board["score"], ann.board
    ann.socket.close()
    ann = ann_phone.open(f"/ws/{code}")
    assert ann.board == board
    near = await_places(server, bob, lambda sent: sent["near"] and sent["near"][0]["score"])["near"]
    assert [(row["name"], row["place"]) for row in near] == [("Ann", 1), ("=1+1", 2), ("Chloé", 2)]

    ann.do("give_up")
    bob.socket.close()
    await_end(server, ann, late, projector)
    assert ann.view["now"] < ann.round["ends_at"]
    assert ann.view["host"] == host.view["you"]
    server.advance(20)
    for tab in (ann, late):
        tab.await_play(2)
        score(tab)
    assert ann_phone.http.get(f"/api/tables/{code}/rounds/2").status_code == 404
    for tab in (ann, late):
        tab.do("give_up")
    await_end(server, ann, projector)
    projector.sync()
    assert projector.view["event"]["over"]

    second = ann.board["score"]
    assert names_in(places(projector)["leaders"]) == ["Ann", "Chloé", "=1+1"]
    assert [row[:3] + row[4:] for row in rows_of(teacher, code)] == [
        ["Place", "Player", "Cards", "Round 1", "Round 2"],
        ["1", "Ann", str(first + second), str(first), str(second)],
        ["2", "Chloé", str(second), "", str(second)],
        ["", "'=1+1", "0", "0", "0"],
    ]
    assert ann_phone.http.get(f"/e/{code}/results.csv").status_code == 403
    assert CARD.search(json.dumps(ann.heard))
    assert not CARD.search(json.dumps(projector.heard + host.heard))


def test_the_host_renames_removes_locks_and_allows_chat(server, new_player):
    host, rude_phone = host_event(new_player()), new_player()
    code = host.view["code"]
    rude, ann = rude_phone.sit(code, "Rude"), new_player().sit(code, "Ann")
    assert ann.refusal("rename", member=rude.view["you"], name="Worse") == "not_host"
    host.do("rename", member=rude.view["you"], name="Rudi")
    rude.do("sit", name="Rude")
    assert (
        names_in(rude_phone.boot(f"/e/{code}")["view"]["members"])
        == names_in(rude.view["members"])
        == ["Rudi"]
    )

    assert ann.refusal("say", text="Hello") == ann.refusal("phrase", key="hello") == "not_allowed"
    host.do("allow_chat", allowed=True)
    stranger = new_player().open(f"/ws/{code}")
    answers = [rude.ask("say", text="Spam").get("code") for _ in range(9)]
    assert answers[0] is None
    assert "too_many" in answers
    host.do("say", text="Quiet")
    ann.until(lambda: ann.chat and (ann.chat[-1]["name"], ann.chat[-1]["text"]) == ("Host", "Quiet"))
    host.do("allow_chat", allowed=False)
    ann.until(lambda: not ann.chat)

    host.do("remove", member=rude.view["you"])
    rude.until(lambda: rude.closed == "removed")
    host.do("lock", locked=True)
    assert stranger.refusal("sit", name="Eve") == "locked"
    assert "chat" not in {message["type"] for message in stranger.heard}
    projector = new_player().open(f"/ws/{code}/projector")
    await_places(server, projector, lambda sent: names_in(sent["leaders"]) == ["Ann"])


def test_the_host_link_takes_the_event_over(new_player):
    laptop, phone = new_player(), new_player()
    host = host_event(laptop)
    code, key = host.view["code"], host.view["event"]["host_key"]
    pupil = new_player().sit(code, "Ann")
    projector = laptop.open(f"/ws/{code}/projector")
    for wrong in ("", key[:-1]):
        assert phone.http.post(f"/api/events/{code}/host", json={"key": wrong}).status_code == 403
    host.do("lock", locked=True)
    phone.http.post(f"/api/events/{code}/host", json={"key": key}).raise_for_status()

    assert host.refusal("start", round=1) == "not_host"
    phone.open(f"/ws/{code}").do("start", round=1)
    for tab in (pupil, projector):
        tab.until(lambda tab=tab: tab.round)
        assert key not in json.dumps(tab.heard)


def test_a_code_is_forgiving_and_guessing_is_limited(new_player):
    code = host_event(new_player()).view["code"]
    pupil, guesser = new_player(), new_player()
    typed = f" {code[:3].upper()} {code[3:]}"
    assert pupil.http.get("/e", params={"code": typed}).headers["location"] == f"/e/{code}"
    assert pupil.http.get(f"/t/{code}").headers["location"] == f"/e/{code}"
    assert pupil.http.get(f"/api/tables/{code}/door").status_code == 404

    joined = host_event(guesser).view["code"]
    statuses = [guesser.http.get("/e/bbbbbb").status_code for _ in range(21)]
    assert statuses == [404] * 20 + [429]
    assert guesser.open(f"/ws/{code}").closed == "too_many"
    assert guesser.http.get(f"/e/{joined}").status_code == pupil.http.get(f"/e/{code}").status_code == 200


def test_a_round_stays_in_its_players_history_until_they_delete_their_account(server, new_player):
    teacher, ann_phone = new_player(), new_player()
    accounts.sign_up(ann_phone)
    host = host_event(teacher)
    code = host.view["code"]
    ann, bob = ann_phone.sit(code, "Ann"), new_player().sit(code, "Bob")
    accounts.start_round(host, ann, bob)
    score(ann)
    score(bob, ann.board["score"] + 1)
    made = ann.board["moves"]
    host.do("end_round", round=1)
    accounts.start_round(host, ann)
    ann.play("draw")

    recap = ann_phone.http.get(f"/api/tables/{code}/rounds/1").json()["round"]["recap"]
    assert [(row["name"], row["place"]) for row in recap["standings"]] == [("Ann", 2)]
    (board,) = recap["boards"]
    (exported,) = ann_phone.http.get("/api/account/export").json()["games"]
    assert (exported["deal"].split(), exported["history"]) == (recap["cards"], board["moves"])
    assert len(board["moves"]) == made
    assert ann_phone.http.get(f"/t/{code}/rounds/1").status_code == 200
    assert new_player().http.get(f"/t/{code}/rounds/1").status_code == 404

    accounts.post(ann_phone, "delete", password=accounts.PASSWORD).raise_for_status()
    await_places(server, host, lambda sent: names_in(sent["leaders"]) == ["Bob"])
    assert [row[1] for row in rows_of(teacher, code)] == ["Player", "Bob"]


def all_do(tabs, kind, **fields):
    sent = [tab.send(kind, **fields) for tab in tabs]
    assert {tab.answer(command)["type"] for tab, command in zip(tabs, sent, strict=True)} == {"ack"}


def test_a_long_round_survives_a_kill(own_server, new_player):
    """Its log is longer than one read."""
    host = host_event(new_player(own_server), game="pyramid", house={"passes": "unlimited"})
    code, phones = host.view["code"], [new_player(own_server) for _ in range(5)]
    tabs = [phone.sit(code, "Sam") for phone in phones]
    accounts.start_round(host, *tabs)
    for tab in tabs:
        last = None
        for move in (["draw"] * 24 + ["redeal"]) * 17:
            last = tab.send("move", move=move, round=1, after=last)
        assert tab.answer(last)["type"] == "ack"
    own_server.kill()
    own_server.start()
    assert [phone.open(f"/ws/{code}").board for phone in phones] == [tab.board for tab in tabs]


def bytes_to_a_player(server, new_player, size):
    """From joining to the podium, while all the others join and give up."""
    host = host_event(new_player(), rounds=1)
    code = host.view["code"]
    player = new_player().sit(code, "Player 000")
    others = [Tab(f"{server.url}/ws/{code}", f"g{code}{number:037}") for number in range(1, size)]
    all_do(others, "sit", name="Somebody")
    accounts.start_round(host, player)
    all_do(others, "give_up", round=1, after=None)
    player.play("draw")
    player.do("give_up")
    for tab in others:
        tab.socket.close_socket()
    sizes = {"places": [], "others": []}
    for message in player.heard:
        if message["type"] != "pong":
            sizes.get(message["type"], sizes["others"]).append(len(json.dumps(message)))
    assert player.view["event"]["over"]
    # How many places come depends on the seconds that pass.
    return sum(sizes["others"]), max(sizes["places"])


def test_a_player_is_sent_no_more_in_a_larger_event(server, new_player):
    small, large = (bytes_to_a_player(server, new_player, size) for size in (20, 200))
    assert large == pytest.approx(small, rel=0.02)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("=1+1", "'=1+1"),
        ("+49", "'+49"),
        ("-a", "'-a"),
        ("@SUM(1)", "'@SUM(1)"),
        ("a;=1+1", "a;'=1+1"),
        ('Zoë, "Z" Lee-Ng', 'Zoë, "Z" Lee-Ng'),
    ],
)
def test_no_name_becomes_a_formula(name, written):
    results = Results(1, [Ranked("m", 1, 28, 61_500)], {"m": name}, {"m": [28]})
    for delimiter in ",;":
        text = results_csv(results, ENGLISH, delimiter).decode("utf-8-sig")
        assert list(csv.reader(io.StringIO(text), delimiter=delimiter))[1] == ["1", written, "28", "61", "28"]
