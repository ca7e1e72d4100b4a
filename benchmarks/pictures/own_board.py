"""Takes screenshots of Khufu's own board, for `--screens`.

python -m benchmarks.pictures.own_board FOLDER
"""

import sys
from itertools import cycle, product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from khufu.engine import View
from tests.browser.loading import waiting_for_cards
from tests.browser.playing import play
from tests.support import chromium
from tests.support.screenshots import moves_into, played
from tests.support.servers.server import Server

SCREENS = ((390, 844, 2), (844, 390, 2), (1440, 900, 1))
THEMES = ("night", "day", "oasis", "contrast")


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    cases = product(("pyramid", "open-stock", "pharaoh", "triangle"), (0, 24), SCREENS)
    with TemporaryDirectory() as home, Server(Path(home)) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright, arguments=chromium.THRIFTY)
        for deal, ((game, count, (width, height, scale)), theme) in enumerate(zip(cases, cycle(THEMES)), 1):
            size = {"width": width, "height": height}
            with browser.new_context(
                viewport=size, device_scale_factor=scale, reduced_motion="reduce"
            ) as context:
                page = waiting_for_cards(context.new_page())
                page.goto(f"{server.url}/play/{game}?deal={deal}")
                moves = moves_into(deal, game, count)
                play(page, moves)
                page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
                page.wait_for_timeout(900)
                name = f"{game}-{len(moves)}-{width}-{theme}"
                page.screenshot(path=folder / f"{name}.png")
                (folder / f"{name}.txt").write_text(str(View.of(played(deal, game, count))))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
