"""Upgrades a server under a browser of an earlier release, and plays on. Restores that release's backup too.

python -m scripts.check_upgrade CHECKOUT_OF_THE_RELEASE [SAMPLE]

SAMPLE is a file for what the release left in a browser, to be kept in tests/browser/released.
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright
from sqlalchemy import select

from khufu import Deal, Game, solve
from khufu.store.schema import logs_to_pack
from tests.browser.journeying import LEVELS, begin, board_of, leave_board, play_proof
from tests.browser.loading import wait_for_worker, waiting_for_cards
from tests.browser.painted import assert_painted
from tests.browser.playing import button, play, wait_until, wait_until_stored
from tests.support import accounts, chromium
from tests.support.players import Player
from tests.support.servers.server import Server
from tests.support.servers.services import wait_for
from tests.support.stored import query

_STORED = """async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("khufu"));
    const games = database.transaction("games").objectStore("games");
    const names = [...games.indexNames];
    const indexes = Object.fromEntries(names.map((name) => [name, games.index(name).keyPath]));
    const stores = { games: { keyPath: games.keyPath, indexes, records: await result(games.getAll()) } };
    database.close();
    return { localStorage: { ...localStorage }, database: { version: database.version, stores } };
}"""


def score_after(moves: list[str]) -> str:
    game = Game("pyramid", Deal.numbered(1))
    for move in moves:
        game.play(move)
    return str(game.score)


def moves_stored(page: Page, server: Server) -> int:
    return sum(game["moves"] for game in page.request.get(f"{server.url}/api/history").json()["games"])


def say(table: Page, text: str) -> None:
    table.get_by_label("Message").fill(text)
    table.get_by_label("Message").press("Enter")
    expect(table.locator("#chat-lines")).to_contain_text(text)


def play_with_no_server(page: Page) -> list[str]:
    """Leaves an unsent game, stars, a level and a run under way. Gives the run's points and cards."""
    page.goto("/play/pyramid?deal=1")
    button(page, "Skip").click()
    play(page, "3c+Ts As+Qh", by="key")
    page.goto("/journey?level=1")
    begin(page)
    play_proof(page, LEVELS[0], by="key")
    button(page, "Next level").click()
    play(page, LEVELS[1]["proof"][0][:3], by="key")
    page.goto("/run/pyramid?passes=2")
    begin(page)
    while not page.locator(".is-partner").count():
        page.keyboard.press("d")
        page.locator('[data-spot="top"]').press("Enter")
    page.locator(".is-partner").first.press("Enter")
    leave_board(page)
    expect(page.locator("#spare-deals")).to_have_text("1 spare deal")
    page.keyboard.press("d")
    page.keyboard.press("c")
    return run_shown(page)


def run_shown(page: Page) -> list[str]:
    expect(page.locator('[data-spot="top"]')).to_be_visible()
    cards = page.locator("[data-card]").evaluate_all("cards => cards.map((card) => card.dataset.card)")
    return [page.locator("#progress").inner_text(), *cards]


def check_a_device_that_was_offline(browser: Browser, release: Path, sample: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Server(Path(folder), checkout=release) as old:
            page = waiting_for_cards(browser.new_page(base_url=old.url))
            page.goto("/")
            wait_for_worker(page)
        run = play_with_no_server(page)
        page.goto("/rules")
        if sample:
            sample.write_text(json.dumps(page.evaluate(_STORED)) + "\n")
        page.goto("about:blank")
        new = Server(Path(folder))
        new.port = old.port
        with new:
            page.goto("/run/pyramid?passes=2")
            assert run_shown(page) == run
            page.goto("/journey?level=2")
            assert_painted(page, board_of(LEVELS[1], LEVELS[1]["proof"][0][:3]))
            page.goto("/play/pyramid")
            expect(page.locator("#score")).to_have_text("4")
            wait_until_stored(page)
            assert page.request.get("/api/journey/stars").json()["stars"] == {"1": 3}
            assert page.request.get("/api/history").json()["count"] == 4
            print("What it had not sent, its stars, its level and its run are all there.")


def khufu(server: Server, *arguments: str | Path, checkout: Path | None = None) -> None:
    source = {"PYTHONPATH": str(checkout / "src")} if checkout else {}
    environment = os.environ | source | {"KHUFU_DATABASE_URL": server.settings["database_url"]}
    subprocess.run([sys.executable, "-m", "khufu", *arguments], env=environment, check=True)


def check_a_backup(release: Path, moves: list[str]) -> None:
    with tempfile.TemporaryDirectory() as old_folder, tempfile.TemporaryDirectory() as new_folder:
        backup = Path(old_folder, "backup.db")
        with Server(Path(old_folder), checkout=release) as old, closing(Player(old.url)) as player:
            account = accounts.sign_up(player)
            code = player.http.post("/api/games", json={"game": "pyramid", "deal": 1}).json()["code"]
            player.open(f"/ws/{code}").play(*moves)
            replay = f"/api/tables/{code}/rounds/1"
            played = player.http.get(replay).json()["round"]["recap"]["boards"][0]
            khufu(old, "backup", backup, checkout=release)
        khufu(new := Server(Path(new_folder)), "restore", backup)
        with new, closing(Player(new.url)) as player:
            wait_for(lambda: not query(new.settings["database_url"], select(logs_to_pack)))
            shown = accounts.sign_in(player, account).http.get(replay).json()["round"]
            assert shown["board"]["history"] == moves
            assert shown["recap"]["boards"][0]["times"] == played["times"]
            assert [game["outcome"] for game in accounts.history(player)] == ["won"]
            print("From its backup, its account signs in, and its game has every move and time.")


def main(release: Path, sample: Path | None) -> None:
    expect.set_options(timeout=30_000)
    moves = [str(move) for move in solve(Game("pyramid", Deal.numbered(1))).moves]
    check_a_backup(release, moves)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        running = chromium.launch(playwright)
        if keeps_games := any(release.glob("src/**/kept-game.js")) or any(release.glob("ui/**/kept-game.ts")):
            check_a_device_that_was_offline(running, release, sample)
        browser = running.new_context()
        with Server(Path(folder), checkout=release) as old:
            alone, table = waiting_for_cards(browser.new_page()), waiting_for_cards(browser.new_page())
            alone.goto(f"{old.url}/play/pyramid?deal=1")
            alone.evaluate("navigator.serviceWorker.ready.then(() => true)")
            play(alone, moves[:6])
            table.goto(f"{old.url}/rules")
            button(table, "Play with friends").click()
            table.get_by_label("Your name").fill("Ann")
            button(table, "Sit down").click()
            say(table, "Before")

        new = Server(Path(folder))
        new.port = old.port
        with new:
            say(table, "After")
            if not keeps_games:
                # The first releases played over a socket, whose boards they can no longer read.
                alone.reload()
            play(alone, moves[6:12])
            wait_until(alone, lambda: moves_stored(alone, new) == 12, "The server lacks some of the moves.")
            print(
                "Its open pages play and chat on." if keeps_games else "It chats on, and plays once reloaded."
            )
            alone.goto(new.url)
            expect(alone.locator("#score")).to_have_text(score_after(moves[:12]))
            play(alone, moves[12:])
            expect(alone.locator("#ending-title")).to_have_text("You won!")
            table.goto(f"{table.url}?lang=es")
            expect(table.locator("#chat-lines")).to_contain_text("Before")
            expect(table.locator("#chat-lines")).not_to_contain_text("sat down")
            print("Reloaded, its game is won, and its table's old lines are in Spanish.")
            browser.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]) if sys.argv[2:] else None)
