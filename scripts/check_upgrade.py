"""Upgrades a server under a browser and a client of an earlier release, and plays on.

python -m scripts.check_upgrade CHECKOUT_OF_THE_RELEASE
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from khufu import Deal, Game, solve
from tests.browser.playing import button, play
from tests.support import chromium
from tests.support.server import Server

_OLD_CLIENT = """
import sys
from tests.support import accounts
from tests.support.players import Player

ann, bob = Player(sys.argv[1]), Player(sys.argv[1])
accounts.play_through(ann, "pharaoh", won=True)
accounts.sign_in(bob, accounts.sign_up(ann))
assert [game["outcome"] for game in accounts.history(bob)] == ["won"]
friend, code = Player(sys.argv[1]), ann.new_table()
tabs = ann.sit(code, "Ann"), friend.sit(code, "Bob")
accounts.start_round(*tabs)
for tab in tabs:
    tab.do("say", text="Hello")
    tab.play("draw")
    tab.do("give_up")
assert len(tabs[1].round["recap"]["standings"]) == 2
for player in (ann, bob, friend):
    player.close()
"""


def score_after(moves: list[str]) -> str:
    game = Game("pyramid", Deal.numbered(1))
    for move in moves:
        game.play(move)
    return str(game.score)


def say(table: Page, text: str) -> None:
    table.get_by_label("Message").fill(text)
    table.get_by_label("Message").press("Enter")
    expect(table.locator("#chat-lines")).to_contain_text(text)


def main(release: Path) -> None:
    expect.set_options(timeout=30_000)
    moves = [str(move) for move in solve(Game("pyramid", Deal.numbered(1))).moves]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = chromium.launch(playwright).new_context(reduced_motion="reduce")
        with Server(Path(folder), checkout=release) as old:
            alone, table = browser.new_page(), browser.new_page()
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
            play(alone, moves[6:12])
            alone.wait_for_function("!Object.keys(localStorage).some((key) => key.includes('pending'))")
            print("Its open pages play and chat on.")
            alone.goto(new.url)
            expect(alone.locator("#score")).to_have_text(score_after(moves[:12]))
            alone.locator(".play[aria-busy]").wait_for(state="detached")
            play(alone, moves[12:])
            expect(alone.locator("#ending-title")).to_have_text("You won!")
            table.goto(f"{table.url}?lang=es")
            expect(table.locator("#chat-lines")).to_contain_text("Before")
            expect(table.locator("#chat-lines")).not_to_contain_text("sat down")
            print("Reloaded, its game is won, and its table's old lines are in Spanish.")
            client = [sys.executable, "-c", _OLD_CLIENT, new.url]
            subprocess.run(client, cwd=release, env={"PYTHONPATH": str(release / "src")}, check=True)
            print("Its client plays alone, signs in, chats and races.")
            browser.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
