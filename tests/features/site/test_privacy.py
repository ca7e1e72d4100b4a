"""The privacy page and the download are held against the schema, and deleting leaves nothing of a player."""

import re

import pytest
from sqlalchemy import insert

from khufu.store import schema
from tests.support import accounts
from tests.support.games import playout
from tests.support.moderation import make_admin
from tests.support.puzzles import first_puzzle, make_a_mistake, try_at
from tests.support.racing import link_to, named, race_once
from tests.support.servers.server import SteeredServer
from tests.support.stored import connected, contents
from tests.support.tries import at_level, proof_of
from tests.support.uploads import upload

IMPERSONAL = {
    "activity",
    "backups",
    "daily_challenges",
    "daily_deals",
    "deal_pool",
    "gatherings",
    "logs_to_pack",
    "spells",
    "tables",
    "tombstones",
}
IN_THE_DOWNLOAD = {
    "accounts": lambda data: data["account"],
    "acts": lambda data: data["moderation"],
    "admins": lambda data: data["admin"],
    "chat": lambda data: any(table["chat"] for table in data["tables"]),
    "circle_members": lambda data: data["circles"][0]["your_name"],
    "circles": lambda data: data["circles"][0]["name"],
    "level_results": lambda data: data["journey"],
    "log": lambda data: all(game["history"] for game in data["games"]),
    "log_packs": lambda data: all(game["history"] for game in data["games"]),
    "members": lambda data: data["tables"],
    "own_puzzles": lambda data: data["puzzles"]["own"],
    "players": lambda data: data["preferences"]["nickname"],
    "puzzle_answers": lambda data: data["puzzles"]["answers"],
    "rating_changes": lambda data: data["rating"]["changes"],
    "ratings": lambda data: data["rating"]["races"],
    "recordings": lambda data: data["recordings"],
    "report_lines": lambda data: data["reports"]["lines"],
    "reports": lambda data: data["reports"]["made"] and data["reports"]["received"],
    "results": lambda data: data["games"],
    "runs": lambda data: data["runs"],
    "sessions": lambda data: data["sessions"],
    "solutions_seen": lambda data: data["solutions_seen"],
    "tries": lambda data: any(game["run"] and game["boards"] for game in data["games"]),
}
SECRET = "Zenobia"
OPERATOR = {
    "operator_name": "<i>The school",
    "operator_contact": "<a href=x>write",
    "operator_text": "One <b>line\nAnother",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    days = {"guest_days": 71, "chat_days": 1, "report_days": 12}
    with SteeredServer(tmp_path_factory.mktemp("privacy"), **days, **OPERATOR) as running:
        yield running


def do_everything(server, player):
    """Gives the player's id."""
    named(player, SECRET)
    link_to(player, race_once(server, player))
    player.sit(player.new_table(), SECRET).do("say", text=f"I am {SECRET}")
    player.http.post("/api/circles", json={"name": SECRET, "your_name": SECRET}).raise_for_status()
    played = {"owner": "guest", "assisted": False}
    level = player.http.get("/api/journey").json()["levels"][0]
    upload(player, at_level(level, "solution", *proof_of(level)))
    puzzle = first_puzzle("choose", "pharaoh")
    upload(player, try_at(puzzle, "help"))
    make_a_mistake(player)
    deal, moves = playout("pyramid", won=True)
    run = {"game": "pyramid", "deals": [deal], "boards": [moves]}
    player.http.post("/api/runs", json=played | run).raise_for_status()
    stored = contents(server.settings["database_url"])
    (player_id,) = (row.id for row in stored["players"] if SECRET in row.preferences)
    both = {"at": 2**50, "player_id": player_id, "name": SECRET}
    with connected(server.settings["database_url"]) as connection:
        report = {"id": "r", "reporter_id": player_id, "place": "table", "note": SECRET, "subject": "s"}
        connection.execute(insert(schema.reports), both | report)
        connection.execute(
            insert(schema.report_lines), both | {"report_id": "r", "line_id": 1, "text": SECRET}
        )
        act = {"id": "a", "admin_id": player_id, "kind": "hide", "reason": SECRET, "told": True}
        connection.execute(insert(schema.acts), both | act)
    return player_id


def tables_naming(server, *words):
    stored = contents(server.settings["database_url"])
    return {name for name, rows in stored.items() if any(word in repr(rows) for word in words)}


def test_every_table_of_personal_data_is_on_the_page(new_player):
    page = new_player().http.get("/privacy").text
    listed = " ".join(re.findall(r'data-tables="(.*?)"', page)).split()
    assert sorted(listed) == sorted(IN_THE_DOWNLOAD) == sorted(set(schema.metadata.tables) - IMPERSONAL)
    columns = [column.name for name in IMPERSONAL for column in schema.metadata.tables[name].columns]
    assert not [name for name in columns if name.endswith("_id") or name in ("member", "name", "text")]


def test_the_download_has_each_of_them_and_deleting_the_account_empties_them(server, new_player):
    player = new_player()
    guest_id = do_everything(server, player)
    make_admin(player, server, SECRET)
    (account_id,) = (row.player_id for row in contents(server.settings["database_url"])["accounts"])
    # The log, the results and the tries name a member or its table, and the member names the player.
    by_table = {"log", "log_packs", "results", "tries", "chat", "own_puzzles", "puzzle_answers"}
    assert tables_naming(server, account_id) == set(IN_THE_DOWNLOAD) - by_table

    data = player.http.get("/api/account/export").raise_for_status().json()
    assert [table for table, is_there in IN_THE_DOWNLOAD.items() if not is_there(data)] == []

    assert player.http.post("/api/account/forget").status_code == 403
    accounts.post(player, "delete", password=accounts.PASSWORD).raise_for_status()
    assert tables_naming(server, guest_id, account_id, SECRET) == set()


def test_a_guest_can_delete_their_data(server, new_player):
    player = new_player()
    guest_id = do_everything(server, player)
    player.http.post("/api/account/forget").raise_for_status()
    assert tables_naming(server, guest_id, SECRET) == set()


def test_the_pages_state_the_settings_in_force_as_text(new_player):
    http = new_player().http
    privacy, about = http.get("/privacy").text, http.get("/about").text
    for stated in ("after 71 days without play", "Deleted after 1 day.", "Deleted after 12 days."):
        assert stated in privacy
    assert re.search(r"Version \d+\.\d+\.\d+", about)
    for page in (privacy, about):
        for text in (
            "&lt;i&gt;The school",
            "&lt;a href=x&gt;write",
            ">One &lt;b&gt;line</p>",
            ">Another</p>",
        ):
            assert text in page
