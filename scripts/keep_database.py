"""Add today's stored format to tests/store/released, with the answers that it gives.

Run it from the project's root, once for each new migration: python -m scripts.keep_database
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support import accounts
from tests.support.games import playout
from tests.support.players import Player
from tests.support.puzzles import first_puzzle, try_at
from tests.support.servers.server import SteeredServer
from tests.support.solving import ask_solver
from tests.support.stored import wait_until_packed
from tests.support.tries import at_level, proof_of, run_on
from tests.support.uploads import upload

RELEASED = Path(__file__).parents[1] / "tests" / "store" / "released"


def play_a_little_of_everything(keeper, phone, friend):
    """tests/store/test_released.py relies on the account's name, the theme and the undone move."""
    keeper.http.patch("/api/preferences", json={"theme": "day"}).raise_for_status()
    accounts.play_through(keeper, "pharaoh", won=True)
    account = accounts.sign_up(keeper, "keeper")
    accounts.give_up(phone, 7, passes=2)
    phone.new_game(deal=8).play("draw")
    accounts.sign_in(phone, account)
    phone.new_game(deal=9).play("draw")

    code = ask_solver(keeper, "/api/daily", game="pyramid")["code"]
    daily = keeper.open(f"/ws/{code}")
    daily.play("draw")
    daily.do("give_up")

    code = keeper.new_table()
    tabs = keeper.sit(code, "Keeper"), friend.sit(code, "Zoë")
    accounts.start_round(*tabs)
    for tab in tabs:
        tab.do("say", text="Good luck 🂡")
        tab.play("draw")
        tab.do("give_up")

    circle = keeper.http.post("/api/circles", json={"name": "Family", "your_name": "Keeper"}).json()["code"]
    friend.http.post(f"/api/circles/{circle}/join", json={"name": "Zoë"}).raise_for_status()

    levels = keeper.http.get("/api/journey").json()["levels"]
    played = {"owner": "guest", "boards": levels[0]["proof"], "assisted": False}
    keeper.http.post("/api/journey/stars", json=played | {"level": 1}).raise_for_status()
    deal, moves = playout("pyramid", won=True)
    run = {"game": "pyramid", "deals": [deal], "boards": [moves]}
    keeper.http.post("/api/runs", json=played | run).raise_for_status()

    tries = (
        at_level(levels[1], "solution", *proof_of(levels[1])),
        run_on(deal, *moves, 2, "draw", "end_run"),
        run_on(deal, *moves, 3, "draw", "draw", "undo"),
    )
    assert [answer["outcome"] for answer in upload(keeper, *tries)] == ["stored"] * 3

    puzzle = first_puzzle("choose", "pharaoh")
    assert upload(keeper, try_at(puzzle, *puzzle["solution"]))[0]["outcome"] == "stored"

    deal, moves = playout("giza", won=True)
    giza = keeper.new_game("giza", deal)
    giza.play(*moves[:3])
    giza.do("undo")


def answers_to(keeper):
    ended = [game for game in accounts.history(keeper) if game["outcome"] not in ("playing", "left")]
    paths = [f"/api/tables/{game['code']}/rounds/{game['round']}" for game in ended]
    tries = [game for game in accounts.history(keeper) if game["run"]]
    paths += [f"/api/tables/{game['code']}/rounds/{game['run']['dealt']}" for game in tries]
    paths += ["/api/history", "/api/stats", "/api/games/unfinished", "/api/journey/stars", "/api/runs"]
    paths += ["/api/circles"]
    return {path: keeper.http.get(path).raise_for_status().json() for path in paths}


def main():
    with tempfile.TemporaryDirectory() as folder:
        with SteeredServer(Path(folder)) as server:
            players = [Player(server.url) for _ in range(3)]
            play_a_little_of_everything(*players)
            server.advance(3 * 24 * 3600)  # Until the daily deal is no secret.
            wait_until_packed(server)
            answers = answers_to(players[0])
            for player in players:
                player.close()
        with closing(sqlite3.connect(server.database)) as connection:
            (version,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
            connection.execute("DELETE FROM deal_pool")
            dump = "\n".join(connection.iterdump())
    if (RELEASED / f"{version}.sql").exists():
        raise SystemExit(f"Format {version} is already kept, and must never change.")
    lines = ",\n".join(f"{json.dumps(path)}: {json.dumps(answer)}" for path, answer in answers.items())
    (RELEASED / f"{version}.sql").write_text(f"{dump}\n", encoding="utf-8")
    (RELEASED / f"{version}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
