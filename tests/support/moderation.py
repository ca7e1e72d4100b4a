"""What a `Player` does as an admin, or with one."""

import re
from contextlib import closing

from khufu.features.accounts import credentials, queries
from khufu.features.moderation import reports
from khufu.store.database import Database
from tests.support.accounts import sign_up


def make_admin(player, server, username=None):
    """As `khufu admin` does, without the second that it takes to start."""
    key = credentials.username_key(sign_up(player, username)["username"])
    with closing(Database.open(server.settings["database_url"])) as database, database.transaction() as on:
        reports.grant_admin(on, queries.named(on, key).player_id)
    return player


def reportable(player, place, code=""):
    answer = player.http.get("/api/reportable", params={"place": place, "code": code})
    return answer.raise_for_status().json()["reportable"]


def report(player, place, code="", *, name=None, text=None, note=""):
    """Reports the message with this text, or else this name, and gives its subject."""
    choices = reportable(player, place, code)
    subject = next(
        each["subject"] for each in choices if each["text"] == text and name in (None, each["name"])
    )
    asked = {"place": place, "code": code, "subject": subject, "note": note}
    player.http.post("/api/reports", json=asked).raise_for_status()
    return subject


def act(admin, subject, *acts, reason="Be kind", **more):
    answer = admin.http.post(f"/api/admin/reports/{subject}", json={"acts": acts, "reason": reason, **more})
    answer.raise_for_status()


def ban(admin, player, reporter):
    """For being rude at the reporter's table."""
    code = reporter.new_table()
    reporter.sit(code, "Reporter")
    player.sit(code, "Rude").do("say", text="Rude")
    act(admin, report(reporter, "table", code, text="Rude"), "ban")


def is_banned(player):
    return player.http.post("/api/tables", json={}).status_code == 403


def undo(admin, latest=1):
    """The latest acts that are in force."""
    for address in re.findall(r'"(/api/admin/acts/\w+/undo)"', admin.http.get("/admin/log").text)[:latest]:
        admin.http.post(address).raise_for_status()


def notices(player):
    return [notice["text"] for notice in player.http.get("/api/notices").raise_for_status().json()["notices"]]


def said(tab):
    return [line["text"] for line in tab.chat if line["kind"] == "said"]
