"""How the game feels on a slow phone and a slow link. Needs Chromium on PATH.

From the project's root: python -m benchmarks.page [visits] [taps] [uploads] [coach] [--beside CHECKOUT]
"""

import tempfile
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.page.coach import print_coach_times
from benchmarks.page.taps import print_tap_times
from benchmarks.page.uploads import print_upload_costs
from benchmarks.page.visits import print_visits
from tests.support import chromium
from tests.support.servers.server import Server


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["visits", "taps", "uploads", "coach"])
    parser.add_argument(
        "--beside", type=Path, help="another checkout, whose visits and taps take turns with ours"
    )
    asked = parser.parse_args()
    with ExitStack() as stack:

        def started(checkout: Path | None) -> Server:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            return stack.enter_context(Server(folder, checkout=checkout)).wait_for_solver()

        servers = {"Khufu": started(None)} | ({"Beside": started(asked.beside)} if asked.beside else {})
        browser = chromium.launch(stack.enter_context(sync_playwright()), whole=True)
        stack.callback(browser.close)
        if "visits" in asked.parts:
            print_visits(browser, servers)
        if "taps" in asked.parts:
            print_tap_times(browser, servers)
        if "uploads" in asked.parts:
            print_upload_costs(browser, servers["Khufu"].url)
        if "coach" in asked.parts:
            print_coach_times(browser, servers["Khufu"].url)


if __name__ == "__main__":
    main()
