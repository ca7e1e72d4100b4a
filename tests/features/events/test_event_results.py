"""What an event's results are worth: when they are final, who is in them, and how they are found again."""

import csv
import io

import pytest

from tests.support import accounts
from tests.support.events import await_places, host_event, score


class Class:
    """Round 1 has ended. Ann leads Bob, and Cleo has not scored."""

    def __init__(self, server, new_player, rounds):
        self.server, self.teacher = server, new_player()
        self.host = host_event(self.teacher, rounds=rounds, time_limit=3600)
        self.code = self.host.view["code"]
        self.phones = {name: new_player() for name in ("Ann", "Bob", "Cleo")}
        self.tabs = self.ann, self.bob, self.cleo = [
            p.sit(self.code, name) for name, p in self.phones.items()
        ]
        accounts.start_round(self.host, *self.tabs)
        server.advance(1.5)
        score(self.bob)
        score(self.ann, self.bob.board["score"] + 1)
        self.host.do("end_round", round=1)

    def plan(self, rounds):
        return self.host.ask("plan", game="pyramid", time_limit=3600, rounds=rounds)

    def csv(self, language="en-GB"):
        answer = self.teacher.http.get(
            f"/e/{self.code}/results.csv?lang=en", headers={"accept-language": language}
        )
        return answer.raise_for_status().content.decode("utf-8-sig")

    def rows(self):
        return list(csv.reader(io.StringIO(self.csv())))[1:]

    def standings(self):
        return [row[:2] for row in self.rows()]

    def seen_by(self, player, path=""):
        """On a page that is opened now, once the places that were due have gone out."""
        self.server.advance(2)
        return await_places(self.server, player.open(f"/ws/{self.code}{path}"), bool)


PODIUM = [["1", "Ann"], ["2", "Bob"], ["", "Cleo"]]


def test_ending_just_after_the_break_keeps_the_scores_of_the_break(own_server, new_player):
    event = Class(own_server, lambda: new_player(own_server), rounds=3)
    final = event.rows()
    own_server.advance(20)
    event.bob.await_play(2)
    score(event.bob, event.ann.view["members"][0]["points"])
    assert event.plan(rounds=1)["type"] == "ack"
    event.bob.sync()
    assert event.bob.view["event"]["over"]
    assert event.rows() == final

    own_server.kill()
    own_server.start()
    assert event.rows() == final
    bob = event.phones["Bob"]
    assert [game["round"] for game in accounts.history(bob)] == [1]
    (exported,) = bob.http.get("/api/account/export").json()["games"]
    assert len(exported["history"]) == exported["moves"]

    event.host, tab = event.teacher.open(f"/ws/{event.code}"), bob.open(f"/ws/{event.code}")
    event.host.do("start", round=2)
    tab.await_play(2)
    assert tab.board["moves"] == 0
    score(tab)
    event.host.do("end_round", round=2)
    assert [row[5] for row in event.rows() if row[1] == "Bob"] == [str(tab.board["score"])]
    recap = bob.http.get(f"/api/tables/{event.code}/rounds/2").json()["round"]["recap"]
    assert len(recap["boards"][0]["moves"]) == tab.board["moves"]


def test_after_the_podium_there_are_the_results_and_no_way_in(server, new_player):
    event, late = Class(server, new_player, rounds=1), new_player()
    final, door = event.rows(), late.open(f"/ws/{event.code}")
    assert door.ask("sit", name="Late").get("reason") == "This event is over."
    seen = event.seen_by(late)
    assert (seen["players"], [row["name"] for row in seen["leaders"]]) == (3, ["Ann", "Bob", "Cleo"])
    assert event.rows() == final
    event.plan(rounds=2)
    door.do("sit", name="Late")


def test_hosts_and_players_find_their_events_again(server, new_player):
    event, stranger = Class(server, new_player, rounds=1), new_player()
    link, ann = f'href="/e/{event.code}"', event.phones["Ann"]
    assert [link in each.http.get("/race").text for each in (event.teacher, ann, stranger)] == [
        True,
        True,
        False,
    ]
    for player, role in ((event.teacher, (True, "")), (ann, (False, "Ann"))):
        (listed,) = player.http.get("/api/events").json()["events"]
        assert (listed["host"], listed["name"]) == role
        assert (listed["code"], listed["rounds"]) == (event.code, 1)
    for path in ("/stats", f"/t/{event.code}/rounds/1"):
        page = ann.http.get(path).text
        assert link in page
        assert f"{event.code[:3]} {event.code[3:]}".upper() in page


def test_a_removed_pupil_is_let_back_with_their_score_and_their_board(server, new_player):
    event = Class(server, new_player, rounds=2)
    host, ann = event.host, event.ann.view["you"]
    accounts.start_round(host, *event.tabs)
    event.ann.play("draw")
    host.do("lock", locked=True)
    host.do("remove", member=ann)
    assert event.standings() == [["1", "Bob"], ["", "Cleo"]]
    assert event.bob.refusal("let_back", member=ann) == "not_host"
    assert event.seen_by(event.teacher)["removed"] == [{"member": ann, "name": "Ann"}]

    host.do("let_back", member=ann)
    assert event.standings() == PODIUM
    back = event.phones["Ann"].open(f"/ws/{event.code}")
    assert (back.board["state"], back.board["moves"]) == ("playing", 1)
    score(back)
    host.do("end_round", round=2)
    assert [game["place"] for game in accounts.history(event.phones["Ann"])] == [1, 1]


def test_someone_removed_before_the_end_can_still_be_let_back_after_it(server, new_player):
    event = Class(server, new_player, rounds=2)
    event.host.do("remove", member=event.ann.view["you"])
    event.plan(rounds=1)
    event.host.do("let_back", member=event.ann.view["you"])
    assert event.standings() == PODIUM


def test_final_results_keep_their_places(server, new_player):
    event = Class(server, new_player, rounds=1)
    event.host.do("remove", member=event.ann.view["you"])
    assert [row[1] for row in event.standings()] == ["Ann", "Bob", "Cleo"]
    for seen in (event.seen_by(new_player(), "/projector"), event.seen_by(event.phones["Bob"])):
        assert [(row["place"], row["name"]) for row in seen["leaders"][:2]] == [
            (1, "Former player"),
            (2, "Bob"),
        ]

    event.host.do("let_back", member=event.ann.view["you"])
    accounts.sign_up(event.phones["Ann"])
    accounts.post(event.phones["Ann"], "delete", password=accounts.PASSWORD).raise_for_status()
    await_places(server, event.host, lambda sent: sent["leaders"][0]["name"] == "Former player")
    assert event.standings() == [["1", "Former player"], *PODIUM[1:]]


@pytest.fixture
def finished(server, new_player):
    return Class(server, new_player, rounds=1)


def test_the_csv_is_as_on_the_screen(finished):
    assert finished.standings() == PODIUM
    on_screen = finished.seen_by(finished.teacher)["leaders"]
    assert [row[3] for row in finished.rows()] == [str(row["ms"] // 1000) for row in on_screen]


def test_the_csv_has_the_separator_of_the_readers_region(finished):
    expected = {
        "es-MX,es;q=0.9": ",",
        "es-419": ",",
        "es, es-MX;q=0.9": ",",
        "es-ES": ";",
        "it-IT,it;q=0.9,en-US;q=0.8": ";",
        "it": ";",
        "de-CH": ";",
        "fr-CA": ";",
        "en-CA": ",",
        "en-BR": ";",
        "zh-Hant-TW": ",",
        "xx-ZZ": ",",
        "*": ",",
        "": ",",
    }
    assert {language: finished.csv(language)[len("Place")] for language in expected} == expected
