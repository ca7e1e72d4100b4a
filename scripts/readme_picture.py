"""Plays a game alone on a desktop and a race on a phone, and saves both as the README's picture.

python -m scripts.readme_picture
"""

import io
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from khufu import Deal, Game, hint
from tests.browser.friends import Friend
from tests.browser.loading import waiting_for_cards
from tests.browser.playing import button, play, share_session, tap
from tests.support import chromium
from tests.support.players import Player
from tests.support.servers.server import Server, SteeredServer

PICTURE = Path(__file__).parents[1] / "docs/screenshot.webp"
HEIGHT, GAP = 800, 16
SETTLING_MS = 2000


def opened(browser: Browser, server: Server, width: int, **options: object) -> Page:
    context = browser.new_context(base_url=server.url, viewport={"width": width, "height": HEIGHT}, **options)
    context.add_init_script("localStorage.setItem('khufu.lesson:device', true)")
    context.set_default_timeout(60_000)
    return waiting_for_cards(context.new_page())


def alone_with_a_hint(browser: Browser, server: Server) -> Page:
    page, game = opened(browser, server, 1280), Game("pharaoh", Deal.numbered(137))
    page.goto("/play/pharaoh?deal=137")
    while game.score < 6 or not hint(game.view).move.cards:
        game.play(hint(game.view).move)
    play(page, game.moves)
    tap(button(page, "Hint"))
    expect(page.locator(".is-marked").first).to_be_visible(timeout=60_000)
    return page


def racing_bots(browser: Browser, server: SteeredServer, player: Player) -> Page:
    page, code = opened(browser, server, 370, locale="es", has_touch=True, is_mobile=True), player.new_table()
    tab = player.sit(code, "Yo")
    for level in ("casual", "expert"):
        tab.do("add_bot", level=level)
    share_session(page, player)
    page.goto(f"/t/{code}")
    tab.do("start", round=1)
    with closing(Friend(page, server)) as racer:
        racer.await_play()
        for _ in range(12):
            racer.move()
            server.advance(2)
    return page


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        SteeredServer(Path(folder), seed=1) as server,
        closing(Player(server.wait_for_solver().url)) as player,
        sync_playwright() as playwright,
    ):
        browser, shots = chromium.launch(playwright), []
        for page in (alone_with_a_hint(browser, server), racing_bots(browser, server, player)):
            page.wait_for_timeout(SETTLING_MS)
            shots.append(Image.open(io.BytesIO(page.screenshot())))
    both = Image.new("RGB", (shots[0].width + GAP + shots[1].width, HEIGHT))
    both.paste(shots[0])
    both.paste(shots[1], (shots[0].width + GAP, 0))
    both.save(PICTURE, quality=85)


if __name__ == "__main__":
    main()
