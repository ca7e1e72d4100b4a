"""From a report to an act, and back."""

import re

import pytest
from sqlalchemy import insert, select, update

from khufu.features.moderation import reports
from khufu.store import expiry, schema
from tests.support import accounts, racing
from tests.support.days import keep_clear_of_midnight
from tests.support.events import await_places, host_event
from tests.support.moderation import act, make_admin, notices, report, reportable, said, undo
from tests.support.players import Player
from tests.support.racing import named
from tests.support.servers.services import wait_for
from tests.support.solving import ask_solver
from tests.support.stored import connected, query


@pytest.fixture(scope="module")
def admin(server):
    player = make_admin(Player(server.url), server)
    yield player
    player.close()


class Quarrel:
    """Bob has been rude to Ann at a table."""

    def __init__(self, new_player):
        self.ann, self.bob = new_player(), new_player()
        self.code = self.ann.new_table()
        self.anns, self.bobs = self.ann.sit(self.code, "Ann"), self.bob.sit(self.code, "Bob")
        self.bobs.do("say", text="Rude")

    def report(self, **what):
        return report(self.ann, "table", self.code, **(what or {"text": "Rude"}))


@pytest.fixture
def quarrel(new_player):
    return Quarrel(new_player)


def rename(player, name):
    return player.http.patch("/api/preferences", json={"nickname": name})


def nickname(player):
    return player.boot("/account")["preferences"]["nickname"]


def test_an_admin_sees_the_lines_around_a_report_and_nothing_that_opens_the_table(admin, quarrel, server):
    for number in range(14):
        quarrel.bobs.do("say", text=f"line {number}.")
    page = admin.http.get(f"/admin/reports/{quarrel.report(text='line 7.')}").text
    assert [number for number in range(14) if f"line {number}." in page] == list(range(2, 13))
    assert quarrel.code not in page
    assert "guest-" not in page + str(reportable(quarrel.ann, "table", quarrel.code))


def test_only_what_is_in_sight_can_be_reported(quarrel, new_player):
    stranger, where = new_player(), {"place": "table", "code": quarrel.code}
    seen = reportable(quarrel.ann, "table", quarrel.code)
    assert [(each["name"], each["text"]) for each in seen] == [("Bob", "Rude"), ("Bob", None)]
    asked = where | {"subject": seen[0]["subject"]}
    quarrel.anns.do("lock", locked=True)
    assert stranger.http.get("/api/reportable", params=where).status_code == 403
    assert stranger.http.post("/api/reports", json=asked).status_code == 403
    assert quarrel.bob.http.post("/api/reports", json=asked).status_code == 404
    statuses = [quarrel.ann.http.post("/api/reports", json=asked).status_code for _ in range(11)]
    assert statuses == [204] * 10 + [429]


def test_a_hidden_message_and_a_silence_come_and_go_on_open_sockets(admin, quarrel):
    subject, anns, bobs = quarrel.report(), quarrel.anns, quarrel.bobs
    assert admin.http.post(f"/api/admin/reports/{subject}", json={"acts": ["hide"]}).status_code == 400
    act(admin, subject, "hide", "silence", hours=2)
    anns.sync()
    assert said(anns) == []
    assert bobs.ask("say", text="More")["reason"] == (
        "An admin has stopped you from chatting and from changing your name. This ends within 2 hours. "
        "The reason: “Be kind”"
    )
    assert {"type": "notice"} in bobs.heard
    assert bobs.refusal("phrase", key="bye") == rename(quarrel.bob, "Boo").json()["code"] == "forbidden"
    bobs.do("watch", name="Ann is a fool")
    assert {member["name"] for member in bobs.view["members"]} == {"Ann", "Bob"}
    assert (len(notices(quarrel.bob)), notices(quarrel.ann)) == (2, [])
    again = admin.http.post(f"/api/admin/reports/{subject}", json={"acts": ["hide"], "reason": "Twice"})
    assert again.status_code == 409

    seen = next(
        each for each in quarrel.bob.http.get("/api/notices").json()["notices"] if "hidden" in each["text"]
    )
    quarrel.bob.http.post("/api/notices/seen", json=seen).raise_for_status()
    undo(admin, 2)
    bobs.do("say", text="Sorry")
    anns.sync()
    assert said(anns) == ["Rude", "Sorry"]
    assert notices(quarrel.bob) == ["An admin has hidden one of your messages. This has now been undone."]


def test_a_report_waits_until_it_is_answered(admin, quarrel):
    def is_waiting():
        return f'"/api/admin/reports/{subject}"' in admin.http.get("/admin").text

    subject = quarrel.report()
    assert is_waiting()
    act(admin, subject, reason="")
    assert (is_waiting(), notices(quarrel.bob)) == (False, [])
    undo(admin)
    assert is_waiting()


def test_a_report_waits_again_after_a_dismissal_and_the_admins_menu_counts_it(own_server, new_player):
    def in_menu(player, path="/rules"):
        link = re.search(r'<a href="/admin".*?</a>', player.http.get(path).text, re.DOTALL)
        return link and re.sub("<.*?>", "", link[0])

    admin, quarrel = make_admin(new_player(own_server), own_server), Quarrel(lambda: new_player(own_server))
    act(admin, quarrel.report(text="Rude", note="At first"), reason="")
    assert "No reports are waiting" in admin.http.get("/admin").text
    empty = in_menu(admin)
    own_server.advance(1)
    for note in ("Once more", "Once more", "", "And again"):
        quarrel.report(text="Rude", note=note)
    page = admin.http.get("/admin").text
    assert [page.count(note) for note in ("At first", "Once more", "And again")] == [1, 1, 1]
    assert not re.search(r"\d reports", page), "One reporter counts once."
    assert (empty, in_menu(admin)) == ("Admin", "Admin 1 waiting")
    accounts.sign_up(quarrel.ann)
    assert in_menu(quarrel.ann) is in_menu(quarrel.bob) is in_menu(admin, "/?anonymous") is None


def test_a_notice_that_is_opened_late_says_that_it_is_over(own_server, new_player):
    admin, quarrel = make_admin(new_player(own_server), own_server), Quarrel(lambda: new_player(own_server))
    act(admin, quarrel.report(), "ban", hours=1)
    assert "This ends within 1 hour." in notices(quarrel.bob)[0]
    own_server.advance(3601)
    assert notices(quarrel.bob) == [
        "An admin has banned you from playing with others. This has now ended. The reason: “Be kind”"
    ]


def test_a_reset_name_goes_everywhere_and_cannot_be_taken_again(admin, quarrel):
    elsewhere = quarrel.bob.sit(quarrel.bob.new_table(), "BOB")
    act(admin, quarrel.report(name="Bob"), "reset_name")
    for tab in (quarrel.anns, elsewhere):
        tab.sync()
        assert tab.view["members"][-1]["name"] == tab.chat[-1]["name"] == "Anonymous"
    assert nickname(quarrel.bob) == ""
    assert (
        rename(quarrel.bob, "b.o.b").json()["code"] == elsewhere.refusal("sit", name="Bob") == "not_allowed"
    )
    elsewhere.do("sit", name="Robert")
    undo(admin)
    for tab, name in ((quarrel.anns, "Bob"), (elsewhere, "Robert")):
        tab.sync()
        assert tab.view["members"][-1]["name"] == name


def test_a_ban_follows_a_guest_into_an_account_and_leaves_them_their_data(admin, quarrel, server):
    bob, subject = quarrel.bob, quarrel.report()
    alone = bob.new_game(deal=1)
    act(admin, subject, "ban")
    quarrel.bobs.until(lambda: quarrel.bobs.closed == "forbidden")
    alone.play("draw")
    accounts.sign_up(bob)
    assert bob.open(f"/ws/{quarrel.code}").closed == "forbidden"
    assert "Be kind" in bob.http.get(f"/t/{quarrel.code}").text
    assert [bob.http.post(path).status_code for path in ("/api/race", "/api/tables", "/api/events")] == [
        403
    ] * 3
    assert bob.http.get("/api/account/export").json()["account"]
    accounts.post(bob, "delete", password=accounts.PASSWORD).raise_for_status()
    for table in (schema.reports, schema.acts):
        assert query(server.settings["database_url"], select(table).filter_by(subject=subject)) == []


def test_a_silence_ends_by_itself(admin, quarrel, server):
    act(admin, quarrel.report(), "silence", hours=1)
    assert quarrel.bobs.refusal("say", text="Let me") == "forbidden"
    with connected(server.settings["database_url"]) as connection:
        connection.execute(
            update(schema.acts).filter_by(kind="silence").values(until=schema.acts.c.until - 3_600_000)
        )
    quarrel.bobs.do("say", text="At last")


def test_a_table_is_closed_by_its_link_and_opened_again(admin, quarrel, server):
    asked = {"link": f" {server.url}/t/{quarrel.code.upper()}?lang=de ", "reason": "Spam"}
    admin.http.post("/api/admin/close", json=asked).raise_for_status()
    for tab in (quarrel.anns, quarrel.bobs, quarrel.ann.open(f"/ws/{quarrel.code}")):
        tab.until(lambda tab=tab: tab.closed)
        assert tab.heard[-1]["reason"] == "An admin has closed this table. The reason: “Spam”"
    assert quarrel.ann.http.get(f"/t/{quarrel.code}").status_code == 403
    undo(admin)
    quarrel.ann.open(f"/ws/{quarrel.code}").do("say", text="Back")


def test_an_event_shows_its_chat_only_to_those_who_joined_and_can_be_closed(admin, new_player):
    teacher, pupil, passer_by = new_player(), new_player(), new_player()
    host = host_event(teacher)
    host.do("allow_chat", allowed=True)
    code = host.view["code"]
    pupils, projector = pupil.sit(code, "Pupil"), passer_by.open(f"/ws/{code}/projector")
    pupils.do("say", text="Rude")
    assert [(each["name"], each["text"]) for each in reportable(passer_by, "event", code)] == [
        ("Pupil", None)
    ]
    subject = report(teacher, "event", code, text="Rude")
    act(admin, subject, "hide", "reset_name")
    for tab in (host, pupils):
        tab.sync()
    assert (said(host), pupils.view["members"][0]["name"]) == ([], "Anonymous")
    act(admin, subject, "close")
    for tab in (host, pupils, projector):
        tab.until(lambda tab=tab: tab.closed)
    assert "An admin has closed this event." in pupil.http.get(f"/e/{code}").text


def test_a_daily_result_leaves_the_leaderboard(admin, server, new_player):
    cheat, other = named(new_player(), "Too good"), new_player()
    keep_clear_of_midnight(server, cheat)
    code = ask_solver(cheat, "/api/daily", game="pyramid")["code"]
    tab = cheat.open(f"/ws/{code}")
    tab.play("draw")
    tab.do("give_up")
    with connected(server.settings["database_url"]) as connection:
        connection.execute(update(schema.results).filter_by(table_code=code).values(score=28, score_ms=5_600))

    def is_listed_for(player):
        games = player.http.get("/api/daily").json()["games"]
        return "Too good" in [entry["name"] for game in games for entry in game["leaderboard"]]

    subject = report(other, "daily", f"pyramid/{other.http.get('/api/daily').json()['day']}", name="Too good")
    act(admin, subject, "ban")
    assert not is_listed_for(other)
    undo(admin)
    assert is_listed_for(other)
    act(admin, subject, "remove_result")
    assert [is_listed_for(player) for player in (other, cheat)] == [False, False]


def test_a_rating_leaves_the_leaderboard(admin, server, new_player):
    champion, other = named(new_player(), "Champion"), new_player()
    username = accounts.sign_up(champion)["username"]
    with connected(server.settings["database_url"]) as connection:
        player_id = connection.scalar(select(schema.accounts.c.player_id).filter_by(username=username))
        connection.execute(
            insert(schema.ratings).values(player_id=player_id, mu=99, sigma=1, races=30, listed=True)
        )
    subject = report(other, "ratings", name="Champion")
    act(admin, subject, "unlist")
    assert "Champion" not in other.http.get("/race").text
    undo(admin)
    assert "Champion" in other.http.get("/race").text
    champion.http.patch("/api/rating", json={"listed": False}).raise_for_status()


def test_a_challenge_and_its_recording_go_by_their_maker(admin, server, new_player):
    maker, friend = named(new_player(), "Maker"), named(new_player(), "Friend")
    link = racing.link_to(maker, accounts.give_up(maker, 7))
    assert [each["name"] for each in reportable(friend, "challenge", link)] == ["Maker"]
    assert f'data-report="challenge" data-code="{link}"' in friend.http.get(f"/c/{link}").text
    tab = racing.accept(friend, link)
    act(admin, report(friend, "table", tab.view["code"], name="Maker’s recording"), "reset_name")
    tab.sync()
    assert (racing.rivals(tab), nickname(maker)) == ([("Recording", "recording")], "")
    racing.begin(server, tab)
    racing.finish(server, tab)
    assert [each["name"] for each in reportable(maker, "challenge", link)] == ["Friend"]


def test_reports_and_acts_expire_and_a_closed_table_stays_closed(admin, quarrel, server):
    subject, url = quarrel.report(), server.settings["database_url"]
    act(admin, subject, "hide", "close")
    with connected(url) as connection:
        for table in (schema.reports, schema.acts):
            connection.execute(update(table).filter_by(subject=subject).values(at=0))
        report_id = connection.scalar(select(schema.reports.c.id).filter_by(subject=subject))
        assert reports.delete_some_reports(connection, before=1)
        expiry.delete_old_acts(connection, before=1)
    assert query(url, select(schema.report_lines).filter_by(report_id=report_id)) == []
    left = select(*schema.acts.c["kind", "admin_id", "reason"]).where(
        schema.acts.c.table_code == quarrel.code
    )
    assert query(url, left) == [("close", None, "")]
    assert quarrel.ann.open(f"/ws/{quarrel.code}").closed == "forbidden"


def close(admin, link):
    admin.http.post("/api/admin/close", json={"link": link, "reason": "Enough"}).raise_for_status()


def test_a_closed_race_is_unrated_and_nobody_is_sent_back_to_it(own_server, new_player):
    admin = make_admin(new_player(own_server), own_server)
    ann, bob = new_player(own_server), new_player(own_server)
    own_server.stop_clock()  # Or a slow second tap would miss the first one's table.
    tabs = ann.race_now(), bob.race_now()
    own_server.stop_clock(False)
    racing.begin(own_server, *tabs)
    code = tabs[0].view["code"]
    close(admin, f"{own_server.url}/t/{code}")
    assert ann.http.post("/api/race").json()["code"] != code
    own_server.advance(301)
    wait_for(lambda: bob.http.get(f"/api/tables/{code}/rounds/1").status_code == 200)
    assert racing.rating(bob)["races"] == 0


def test_a_closed_tables_replays_are_for_its_players_alone(admin, quarrel, new_player, server):
    accounts.start_round(quarrel.anns, quarrel.bobs)
    racing.finish(server, quarrel.anns, quarrel.bobs)
    close(admin, f"{server.url}/t/{quarrel.code}")
    path = f"/api/tables/{quarrel.code}/rounds/1"
    assert [each.http.get(path).status_code for each in (quarrel.ann, new_player())] == [200, 403]


def test_a_ban_takes_a_player_off_links_and_the_big_screen(admin, quarrel, new_player, server):
    link = racing.link_to(quarrel.bob, accounts.give_up(quarrel.bob, 1))
    host = host_event(new_player())
    quarrel.bob.sit(host.view["code"], "Bob")
    await_places(server, host, lambda places: places["players"] == 1)
    act(admin, quarrel.report(), "ban")
    assert quarrel.ann.http.get(f"/api/challenges/{link}").status_code == 404
    assert await_places(server, host, lambda places: not places["players"])["leaders"] == []
    undo(admin)
    assert quarrel.ann.http.get(f"/api/challenges/{link}").status_code == 200


def test_a_closed_event_deals_no_more_rounds(admin, new_player, server):
    teacher = new_player()
    host = host_event(teacher)
    code = host.view["code"]
    pupil = new_player().sit(code, "Ann")
    host.do("allow_chat", allowed=True)
    pupil.do("say", text="Hello")
    host.do("rename", member=pupil.view["you"], name="Anna")
    assert [line["name"] for line in host.chat] == ["Anna"]
    accounts.start_round(host, pupil)
    pupil.do("give_up")
    close(admin, f"{server.url}/e/{code}")
    server.advance(21)
    due = select(schema.tables.c.due_at).filter_by(code=code)
    wait_for(lambda: query(server.settings["database_url"], due) == [(None,)])
    undo(admin)
    assert teacher.open(f"/ws/{code}").round["number"] == 1
