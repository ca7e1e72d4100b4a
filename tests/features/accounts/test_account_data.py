"""Downloading and deleting a player's data, and keeping it from everyone else."""

import re

import pytest
from fastapi.routing import APIRoute

from khufu import Deal, Game
from khufu.features.accounts import routes as accounts
from khufu.features.accounts import signing_in
from khufu.features.site import pages as site
from khufu.features.stats import routes as stats
from tests.support import stored
from tests.support.accounts import (
    PASSWORD,
    give_up,
    history,
    post,
    sign_in,
    sign_up,
    start_round,
    username_of,
)
from tests.support.servers.server import SteeredServer
from tests.support.servers.services import postgres  # noqa: F401


@pytest.fixture(params=["sqlite", "postgresql"])
def either_server(request, tmp_path):
    on_postgres = request.param == "postgresql"
    settings = {"database_url": request.getfixturevalue("postgres").new_database()} if on_postgres else {}
    with SteeredServer(tmp_path, **settings) as running:
        yield running


def test_an_account_is_downloaded_whole_and_deleted_whole(either_server, new_player):
    ann, desk, bob = (new_player(either_server) for _ in range(3))
    code = ann.new_table()
    hers, his = ann.sit(code, "Annabel"), bob.sit(code, "Bob")
    hers.do("say", text='Words of "Annabel" 🂡')
    his.do("say", text="Words of Bob")
    start_round(hers, his)
    for tab in (hers, his):
        tab.play("draw")
        tab.do("give_up")
    games_alone = [give_up(desk, deal).code for deal in range(1, 12)]
    give_up(bob, 1)
    credentials = sign_up(ann, "Annabel’s account")
    in_progress = sign_in(desk, credentials).new_game("pharaoh", 2)
    in_progress.play("draw", "draw")
    games_alone.append(in_progress.view["code"])

    download = ann.http.get("/api/account/export")
    data = download.json()
    assert "attachment" in download.headers["content-disposition"]
    assert (data["account"]["username"], data["preferences"]["nickname"]) == ("Annabel’s account", "Annabel")
    (table,) = data["tables"]
    assert (table["name"], [line["text"] for line in table["chat"]]) == ("Annabel", ['Words of "Annabel" 🂡'])
    race, *alone = data["games"]
    assert [game["code"] for game in alone] == games_alone
    assert (alone[-1]["deal"], alone[-1]["history"]) == (2, ["draw", "draw"])
    Game(race["game"], Deal.parse(race["deal"])).play(*race["history"])
    assert not re.search("Bob|argon2|hash", download.text)

    assert post(ann, "delete", password="a guess").json()["code"] == "wrong_password"
    post(ann, "delete", password=PASSWORD).raise_for_status()
    in_progress.until(lambda: in_progress.closed)
    assert (username_of(ann), username_of(desk), history(ann), history(desk)) == (None, None, [], [])
    left = stored.contents(either_server.settings["database_url"])
    assert not re.search("|".join(["annabel", *games_alone]), str(left), re.IGNORECASE)
    assert (len(left["players"]), left["accounts"], left["sessions"]) == (1, set(), set())
    owner_of = {(row.table_code, row.member): row.player_id for row in left["members"]}
    result_owners = {owner_of[row.table_code, row.member] for row in left["results"]}
    assert set(owner_of.values()) == result_owners == {None, *(row.id for row in left["players"])}

    his.sync()
    assert ([member["name"] for member in his.view["members"]], his.view["host"]) == (
        ["Bob"],
        his.view["you"],
    )
    said = [line["text"] for line in bob.sit(code, "Bob").chat if line["kind"] == "said"]
    assert (said, len(history(bob))) == (["Words of Bob"], 2)
    his.do("start", round=2)
    recap = bob.boot(f"/t/{code}/rounds/1")["round"]["recap"]
    assert {row["name"] for row in recap["standings"]} == {"Bob", "Former player"}
    assert history(sign_in(desk, sign_up(ann, "Annabel’s account"))) == []


@pytest.mark.parametrize("signed_in", [False, True])
def test_no_route_shows_or_changes_another_players_data(new_player, signed_in):
    owner, stranger = new_player(), new_player()
    owner.http.patch("/api/preferences", json={"nickname": "The owner"})
    name = sign_up(owner)["username"]
    finished = give_up(owner, 987_654).code
    current = owner.new_game(deal=987_655)
    current.play("draw")
    locked = owner.new_table()
    seat = owner.sit(locked, "The owner")
    seat.do("start", round=1)
    seat.do("lock", locked=True)
    seat.do("watch", name="The owner")
    codes = (finished, current.view["code"], locked)
    if signed_in:
        sign_up(stranger)
    before = owner.http.get("/api/account/export").json()

    for code in codes:
        assert stranger.open(f"/ws/{code}").closed
        for path in (f"/t/{code}", f"/t/{code}/rounds/1", f"/api/tables/{code}/rounds/1"):
            assert stranger.http.get(path).status_code in (403, 404)

    # Every route of accounts and stats, asked about the owner by someone who has the same password.
    routes = [
        *stats.router.routes,
        *accounts.router.routes,
        *(each for each in site.router.routes if "api" in each.path),
    ]
    routes.sort(key=lambda route: route.path.endswith(("delete", "sign-out")))
    about_owner = {"username": name, "player": name, "code": finished}
    body = {"password": PASSWORD, "new_password": PASSWORD, "everywhere": True, **about_owner}
    answers = [stranger.http.get(path).text for path in ("/", "/api/games/unfinished")]
    for route in routes:
        assert isinstance(route, APIRoute)
        if signed_in and not username_of(stranger):
            sign_up(stranger)
        path, method = route.path.format(typed_code=finished, number=1), min(route.methods)
        sent = {"POST": body, "PATCH": {"theme": "day"}}.get(method)
        answer = stranger.http.request(method, path, params=about_owner, json=sent)
        if path == "/api/account/forget":
            assert answer.status_code == (403 if signed_in else 204)
        else:
            assert answer.status_code in ((200, 204, 404) if signed_in else (200, 401, 404)), path
        answers.append(answer.text)
    guesses = {"username": name, "password": "not the one", "recovery_code": "", "new_password": PASSWORD}
    for route in signing_in.router.routes:
        refused = stranger.http.post(route.path, json=guesses)
        assert refused.is_client_error
        answers.append(refused.text)

    assert not re.search("|".join([name, "The owner", "98765[45]", *codes]), " ".join(answers))
    assert owner.http.get("/api/account/export").json() | {"exported_at": before["exported_at"]} == before
    current.play("draw")
