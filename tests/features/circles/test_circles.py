"""A circle's rules, over HTTP. The browser's test follows its standings through a week."""

import json
import re
from datetime import timedelta

import pytest
from sqlalchemy import insert, select

from khufu.features.circles.membership import MOST_CIRCLES, MOST_MEMBERS
from khufu.store import schema
from tests.support import accounts, moderation, racing, stored
from tests.support.circles import ask, circle_of, found, members_of, play_today
from tests.support.days import HOUR, LAST, daily_of, go_to, move_to, next_winter_monday
from tests.support.servers.server import SteeredServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With a school's settings."""
    folder = tmp_path_factory.mktemp("circles")
    (folder / "words.txt").write_text("scarab\n")
    school = {"free_chat": "off", "public_leaderboards": "off", "refused_words": folder / "words.txt"}
    with SteeredServer(folder, seed=1, **school) as running:
        yield running


@pytest.fixture
def trio(new_player):
    return new_player(), new_player(), new_player()


def change(player, code, **changes):
    return player.http.patch(f"/api/circles/{code}", json=changes)


def codes_of(player):
    return [circle["code"] for circle in player.http.get("/api/circles").json()["circles"]]


def founder_of(player, code):
    circle = circle_of(player, code)
    return next(member["name"] for member in circle["members"] if member["id"] == circle["founder"])


def ranked_by(player):
    return [(game["result"], game["players"], game["leaderboard"]) for game in daily_of(player)["games"]]


def cards_in(text):
    return set(re.findall(r"(?<![\w./#-])[A2-9TJQK][cdhs](?![\w-])", text))


def test_names_stay_inside_and_nothing_is_indexed(server, trio):
    ann, bob, stranger = trio
    made = ann.http.post("/api/circles", json={"name": "<b>Class 4"}).json()
    code = made["code"]
    assert made == {"code": code, "url": f"{server.url}/circle/{code}"}
    assert 'id="join-circle"' in ann.http.get(made["url"]).text
    for player in (ann, bob):
        ask(player, code, "join", name="<i>Zenobia").raise_for_status()
    assert list(members_of(bob, code)) == ["<i>Zenobia", "<i>Zenobia (2)"]

    door, inside = stranger.http.get(made["url"]), bob.http.get(made["url"])
    assert "&lt;b&gt;Class 4" in door.text
    assert "Class 4" not in door.text.partition("<body")[0]
    assert "Zenobia" not in door.text
    assert "&lt;i&gt;Zenobia" in inside.text
    assert "<i>Z" not in inside.text
    assert ["noindex" in page.headers["x-robots-tag"] for page in (door, inside)] == [True, True]
    assert [each["name"] for each in moderation.reportable(stranger, "circle", code)] == ["<b>Class 4"]
    member = circle_of(bob, code)["you"]
    refused = [
        ask(stranger, code, act, member=member) for act in ("race", "table", "leave", "remove", "link")
    ]
    assert {each.status_code for each in (*refused, stranger.http.get(f"/api/circles/{code}"))} == {403}
    assert bob.boot("/account")["preferences"]["public_name"] == ""
    assert bob.http.get(f"/circle/{code.upper()}").headers["location"] == f"/circle/{code}"


def test_the_founder_renames_locks_removes_changes_the_link_and_hands_over(trio):
    ann, bob, cy = trio
    code = found(ann, Bob=bob)
    ids = {name: member["id"] for name, member in members_of(ann, code).items()}
    refused = (
        change(bob, code, locked=True),
        ask(bob, code, "link"),
        ask(bob, code, "remove", member=ids["Ann"]),
    )
    assert [each.status_code for each in refused] == [403] * 3
    assert ask(ann, code, "remove", member=ids["Ann"]).status_code == 404

    change(ann, code, name="Office", locked=True).raise_for_status()
    assert circle_of(bob, code)["name"] == "Office"
    assert "locked" in ask(cy, code, "join", name="Cy").json()["reason"]
    assert "Office" not in cy.http.get(f"/circle/{code}").text
    ask(bob, code, "join", name="Bobby").raise_for_status()
    change(ann, code, locked=False).raise_for_status()
    ask(cy, code, "join", name="Cy").raise_for_status()

    ask(ann, code, "remove", member=ids["Bob"]).raise_for_status()
    assert (list(members_of(cy, code)), codes_of(bob)) == (["Ann", "Cy"], [])
    assert [ask(bob, code, act, name="Bob").status_code for act in ("leave", "join")] == [403, 403]
    old, code = code, ask(ann, code, "link").json()["code"]
    assert (cy.http.get(f"/circle/{old}").status_code, codes_of(cy)) == (404, [code])
    assert code not in bob.http.get("/api/account/export").text
    ask(bob, code, "join", name="Bob").raise_for_status()

    change(ann, code, founder=circle_of(bob, code)["you"]).raise_for_status()
    assert (founder_of(cy, code), change(ann, code, locked=True).status_code) == ("Bob", 403)


def test_whoever_joined_first_succeeds_the_founder_and_the_last_to_go_ends_it(server, trio):
    ann, bob, cy = trio
    code = found(ann, Bob=bob)
    server.advance(1)
    ask(cy, code, "join", name="Cy").raise_for_status()
    ann.http.post("/api/account/forget").raise_for_status()
    assert (founder_of(cy, code), list(members_of(cy, code))) == ("Bob", ["Bob", "Cy"])
    ask(bob, code, "leave").raise_for_status()
    assert founder_of(cy, code) == "Cy"
    ask(cy, code, "leave").raise_for_status()
    assert cy.http.get(f"/circle/{code}").status_code == 404


def test_signing_in_brings_a_guests_circles_and_makes_one_member_of_two(trio):
    ann, phone, laptop = trio
    account = accounts.sign_up(laptop)
    shared, turned_out = found(phone, "Phone", Laptop=laptop), found(ann, Phone=phone, Laptop=laptop)
    only_guests = found(ann, Phone=phone)
    ask(ann, turned_out, "remove", member=circle_of(phone, turned_out)["you"]).raise_for_status()
    accounts.sign_in(phone, account)
    assert sorted(codes_of(laptop)) == sorted([shared, only_guests])
    assert (list(members_of(laptop, shared)), founder_of(laptop, shared)) == (["Laptop"], "Laptop")
    assert list(members_of(ann, turned_out)) == ["Ann"]


def test_its_limits(server, trio):
    ann, bob, cy = trio
    code, url = found(ann), server.settings["database_url"]
    ((circle_id,),) = stored.query(url, select(schema.circles.c.id).filter_by(code=code))
    row = {"circle_id": circle_id, "name": "Pupil", "since": "2026-01-01", "joined_at": 0, "removed": False}
    with stored.connected(url) as connection:
        pupils = [row | {"player_id": f"p{n}", "member": f"m{n}"} for n in range(MOST_MEMBERS - 2)]
        connection.execute(insert(schema.circle_members), pupils)
    ask(bob, code, "join", name="Bob").raise_for_status()
    assert ask(cy, code, "join", name="Cy").json()["reason"] == "This circle is full."
    assert len(members_of(ann, code)) == MOST_MEMBERS == 200

    started = [cy.http.post("/api/circles", json={"name": "More"}).status_code for _ in range(60)]
    assert started == [200] * MOST_CIRCLES + [400] * (59 - MOST_CIRCLES) + [429]
    assert len(codes_of(cy)) == MOST_CIRCLES


def test_refused_words_reports_and_bans_cover_it(server, trio):
    ann, bob, admin = trio
    moderation.make_admin(admin, server)
    code = found(ann, Rude=bob)
    refused = (
        ann.http.post("/api/circles", json={"name": "Scarab"}),
        ann.http.post("/api/circles", json={"name": "Fine", "your_name": "Scarab"}),
        change(ann, code, name="Scarab"),
        ask(bob, code, "join", name="Scarab"),
    )
    assert {each.json()["reason"] for each in refused} == {"That name cannot be used here. Choose another."}

    moderation.act(admin, moderation.report(bob, "circle", code, name="Family"), "reset_name")
    assert circle_of(bob, code)["name"] == ""
    moderation.undo(admin)
    assert circle_of(bob, code)["name"] == "Family"
    subject = moderation.report(ann, "circle", code, name="Rude")
    assert "in a circle" in admin.http.get(f"/admin/reports/{subject}").text
    moderation.act(admin, subject, "reset_name")
    assert sorted(members_of(ann, code)) == ["", "Ann"]
    assert ask(bob, code, "join", name="Rude").status_code == 400
    moderation.act(admin, subject, "ban")
    assert (list(members_of(ann, code)), bob.http.get(f"/circle/{code}").status_code) == (["Ann"], 403)


def test_members_meet_at_one_table_until_it_falls_quiet(server, trio):
    ann, bob, _ = trio
    code = found(ann, Bob=bob)
    table = ask(bob, code, "table").json()["code"]
    assert circle_of(ann, code)["table"] == ask(ann, code, "table").json()["code"] == table
    tab = bob.open(f"/ws/{table}")
    assert [(each["name"], each["seated"]) for each in tab.view["members"]] == [("Bob", True), ("Ann", True)]
    assert (tab.view["host"], tab.refusal("say", text="Hello")) == (tab.view["you"], "not_allowed")
    server.advance(HOUR)
    assert circle_of(ann, code)["table"] is None
    assert ask(ann, code, "table").json()["code"] != table


def test_results_and_recordings_keep_the_days_secret(server, trio):
    ann, bob, cy = trio
    monday = next_winter_monday(ann)
    go_to(server, ann, monday, 13)
    code = found(ann, Bob=bob, Cy=move_to(cy, LAST))
    bobs = circle_of(bob, code)["you"]
    play_today(server, bob, code, 28)
    tab = play_today(server, ann, code, 1, ends=False)
    hidden = circle_of(ann, code)
    assert [(each["today"], each["result"]) for each in hidden["members"]] == [
        ("played", None),
        ("playing", None),
        ("waiting", None),
    ]
    (listed,) = ann.http.get("/api/circles").json()["circles"]
    assert (listed["played"], listed["members"], listed["game"]) == (1, 3, hidden["game"])
    assert (hidden["week"], hidden["unfinished"]) == ([], tab.code)
    assert ask(ann, code, "race", member=bobs).json()["code"] == "not_over"
    assert ask(bob, code, "race", member=hidden["you"]).status_code == 404
    tab.do("give_up")
    assert members_of(ann, code)["Bob"]["result"]["score"] == 28
    before = ranked_by(ann), circle_of(ann, code)["week"]

    practice = play_today(server, ann, code, 5)
    assert members_of(ann, code)["Ann"]["result"]["score"] == tab.board["score"]

    table = ask(ann, code, "race", member=bobs).json()["code"]
    race = ann.open(f"/ws/{table}")
    race.await_play()
    assert racing.rivals(race) == [("Bob’s recording", "recording")]
    race.play("draw")
    assert bob.http.get("/api/challenges").json()["challenges"] == []
    seen = cards_in(json.dumps([race.board, practice.board, tab.board]))
    racing.finish(server, race)
    assert [row["score"] for row in race.round["recap"]["standings"]] == [28, 0]
    progress = [each["progress"] for each in race.heard if each["type"] == "progress"]
    assert {len(each["gone"]) for each in progress + race.round["progress"]} == {0}
    round_ = f"/api/tables/{table}/rounds/1"
    pages = (round_, f"/t/{table}", f"/t/{table}/rounds/1", "/api/history", "/api/account/export")
    told = [ann.http.get(path).raise_for_status().text for path in pages]
    assert cards_in(json.dumps(race.heard) + "".join(told)) <= seen
    assert len(seen) < 52
    for act in ("review", "accuracy", "challenge"):
        assert ann.http.post(f"{round_}/{act}", json={}).json()["code"] == "ranked"
    assert ask(ann, code, "race", member=bobs).json()["code"] == table
    assert (ranked_by(ann), circle_of(ann, code)["week"]) == before
    # Bob sent no challenge, so none was answered.
    assert bob.http.get("/api/challenges").json()["challenges"] == []
    assert "answered your challenge" not in bob.http.get("/today").raise_for_status().text
    (recording,) = bob.http.get("/api/account/export").json()["recordings"]
    assert cy.http.post(f"/api/challenges/{recording['link']}/accept").json()["code"] == "ranked"

    # Cy has missed Monday, and sees it only once it has closed everywhere.
    go_to(server, ann, monday + timedelta(days=1), 12.9)
    assert circle_of(cy, code)["week"] == []
    server.advance(HOUR)
    assert circle_of(cy, code)["week"] == before[1]
    recap = ann.http.get(round_).json()["round"]["recap"]
    assert (len(recap["cards"]), all(board["moves"] for board in recap["boards"])) == (52, True)

    # What was played before joining stays outside.
    ask(bob, code, "leave").raise_for_status()
    ask(bob, code, "join", name="Bob").raise_for_status()
    assert [row["member"] for row in circle_of(cy, code)["week"]] == [hidden["you"]]
