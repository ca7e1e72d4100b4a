"""What the other tests do on SQLite, once on PostgreSQL, with requests going to either node in turn."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from khufu import Deal
from khufu.coach.dealing.journey import shipped_levels
from khufu.store.database import Database
from khufu.store.deals import add, take
from tests.support import accounts
from tests.support.games import playout
from tests.support.racers import await_play, start_round
from tests.support.servers.server import SteeredServer
from tests.support.servers.services import wait_for
from tests.support.stored import connected
from tests.support.tries import at_level, outcome, part_of, proof_of, records, run_on, under_way
from tests.support.uploads import actions, in_batches, long_game, upload


def khufu(database_url, *arguments):
    command = [sys.executable, "-m", "khufu", *arguments]
    environment = os.environ | {"KHUFU_DATABASE_URL": database_url}
    return subprocess.run(command, env=environment, check=True, capture_output=True, text=True).stdout


def test_the_life_of_an_account(cluster, visitor):
    laptop, phone, friend = visitor(), visitor(), visitor()
    laptop.http.patch("/api/preferences", json={"theme": "day"}).raise_for_status()
    accounts.play_through(laptop, "pyramid", won=True)
    account = accounts.sign_up(laptop)
    assert (
        accounts.post(friend, "", username=account["username"].upper(), password="x" * 9 + "yz").status_code
        == 409
    )

    accounts.give_up(phone, 7, "pharaoh")
    phone.new_game(deal=8).play("draw")
    accounts.sign_in(phone, account)
    assert phone.boot("/")["preferences"]["theme"] == "day"
    assert laptop.visit("/play/pyramid").board["history"] == ["draw"]
    laptop.new_game(deal=9).play("draw")
    assert {game["deal"] for game in phone.http.get("/api/games/unfinished").json()["games"]} == {8, 9}

    code = laptop.new_table()
    tabs = [
        player.sit_on(node, code, "Sam") for player, node in zip((laptop, friend), cluster.nodes, strict=True)
    ]
    start_round(tabs)
    await_play(tabs)
    for tab in tabs:
        tab.do("say", text="Good luck 🂡")
        tab.play("draw")
        tab.do("give_up")
    assert len(accounts.history(phone)) == 5
    assert accounts.stats(phone) == accounts.stats(laptop) != accounts.stats(friend)
    for page in ("/", "/stats", "/account", "/solver", f"/t/{code}", f"/t/{code}/rounds/1"):
        assert phone.http.get(page).status_code == 200, page
    assert "Good luck 🂡" in str(phone.http.get("/api/account/export").json())

    elsewhere = [phone.open(f"/ws/{code}", node.url) for node in cluster.nodes]
    accounts.post(
        laptop, "password", password=accounts.PASSWORD, new_password="another password"
    ).raise_for_status()
    for tab in elsewhere:
        tab.until(lambda tab=tab: tab.closed == "signed_out")
    assert accounts.username_of(phone) is None
    accounts.post(phone, "recover", **account, new_password=accounts.PASSWORD).raise_for_status()
    assert accounts.username_of(phone) == account["username"]

    accounts.post(phone, "delete", password=accounts.PASSWORD).raise_for_status()
    assert accounts.history(phone) == []
    tabs[1].until(lambda: len(tabs[1].view["members"]) == 1)
    recap = friend.http.get(f"/api/tables/{code}/rounds/1").json()["round"]["recap"]
    assert {row["name"] for row in recap["standings"]} == {"Former player", "Sam"}


def when_ready(player, path, **body):
    def answer():
        answered = player.http.post(path, json=body).raise_for_status().json()
        return answered["ready"] and answered

    return wait_for(answer)


def test_the_daily_deal_and_the_coach(cluster, visitor):
    players = visitor(), visitor()
    with ThreadPoolExecutor() as threads:
        started = list(threads.map(lambda player: when_ready(player, "/api/daily", game="pyramid"), players))
    tabs = [player.open(f"/ws/{game['code']}") for player, game in zip(players, started, strict=True)]
    assert tabs[0].round["cards"] == tabs[1].round["cards"]
    players[0].http.patch("/api/preferences", json={"public_name": "Early bird"})
    for tab in tabs:
        tab.play("draw")
        tab.do("give_up")
    accounts.sign_up(players[0])
    for page in ("/api/daily", "/today/deals"):
        assert "Early bird" in players[1].http.get(page).raise_for_status().text

    players[1].http.patch("/api/preferences", json={"deals": "winnable"})
    tab = players[1].new_game()
    code = tab.view["code"]
    tab.play(when_ready(players[1], f"/api/games/{code}/hint")["move"])
    assert when_ready(players[1], f"/api/games/{code}/outlook")["last"] == tab.board["last"]
    tab.do("give_up")
    assert when_ready(players[1], f"/api/tables/{code}/rounds/1/review")["verdict"] == "winnable"


def test_tries_at_levels_and_runs(cluster, visitor):
    laptop, phone, (deal, moves) = visitor(), visitor(), playout("pyramid", won=True)
    account, level = accounts.sign_up(laptop), shipped_levels()[0]
    run = run_on(deal, *moves, 2, "draw", "end_run")
    upload(laptop, at_level(level, "solution", *proof_of(level)))
    upload(phone, at_level(level, *proof_of(level), "solution"), part_of(run, 0, -1))
    accounts.sign_in(phone, account)
    assert under_way(laptop) == {run["code"]}
    assert outcome(laptop, part_of(run, -1)) == "stored"
    kept = records(phone)
    assert (kept["stars"], list(kept["solutions"]), len(kept["best_runs"])) == ({"1": 3}, ["1"], 1)
    assert sorted(game["outcome"] for game in accounts.history(phone)) == ["ended", "won", "won"]
    download = phone.http.get("/api/account/export").json()
    assert sorted(len(game["boards"]) for game in download["games"]) == [1, 1, 2]
    assert phone.http.get(f"/api/tables/{run['code']}/rounds/1").json()["round"]["board"]["history"] == moves


def test_a_long_game_comes_in_batches_that_each_node_checks_against_the_others(cluster, visitor):
    player, game = visitor(), long_game(500)
    batches = in_batches(game)
    for batch in batches:
        assert upload(player, batch)[0]["last"] == batch["actions"][-1]["id"]
    ending = game | {"after": game["actions"][-1]["id"]}
    for _ in cluster.nodes:
        assert outcome(player, batches[2]) == "stored"
    for _ in cluster.nodes:
        assert outcome(player, batches[2] | {"actions": actions("draw")}) == "diverged"
    for _ in cluster.nodes:
        assert outcome(player, ending | {"actions": actions("redeal")}) == "illegal"
    assert outcome(player, ending | {"actions": actions("give_up")}) == "stored"
    assert [each["moves"] for each in accounts.history(player)] == [500]


def test_the_pool_of_deals_gives_each_once(postgres):
    url, deals = postgres.new_database(), [Deal.parse(str(Deal.numbered(number))) for number in (1, 2)]
    with closing(Database.open(url)) as database, database.transaction() as connection:
        for deal in deals:
            add(connection, "pyramid", "easy", deal)
    with connected(url) as one, connected(url) as other:
        taken = [take(node, "pyramid", None) for node in (one, other, one)]
    assert (set(taken[:2]), taken[2]) == (set(deals), None)


def test_an_installation_moves_to_postgresql_and_play_goes_on(postgres, tmp_path, new_player):
    with SteeredServer(tmp_path) as server:
        player = new_player(server)
        account = accounts.sign_up(player)
        accounts.play_through(player, "pyramid", won=True)
        player.new_game(deal=8).play("draw")
        code = player.new_table()
        player.sit(code, "Ann").do("say", text="Before the move")
        stats = accounts.stats(player)
    url = server.settings["database_url"] = postgres.new_database()
    said = khufu(url, "restore", server.database)
    assert said.startswith("Restored ")
    assert postgres.password not in said
    server.database.unlink()
    with server:
        assert (accounts.username_of(player), accounts.stats(player)) == (account["username"], stats)
        tab = player.visit("/")
        tab.play("draw")
        assert tab.board["history"] == ["draw", "draw"]
        tab = player.open(f"/ws/{code}")
        tab.do("say", text="After it")
        assert [line["text"] for line in tab.chat] == ["Ann sat down", "Before the move", "After it"]
