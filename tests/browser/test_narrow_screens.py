"""The smallest phone, in the languages with the longest words and in one that is mirrored."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.playing import in_modules, page_of
from tests.support import accounts
from tests.support.accessibility import add_axe

# Each page, with what shows once it is ready. Its dialogs are checked with it.
PAGES = {
    "/play/pharaoh?deal=1": "[data-card]",
    "/daily": "h1",
    "/run/pyramid": "#about",
    "/journey": "#continue",
    "/race": "h1",
    "/solver": "h1",
    "/rules/pharaoh": "h1",
    "/privacy": "h1",
    "/stats": "h1",
    "/account": "h1",
    "/t/{table}": "#results",
}

_FAULTS = Path(__file__).with_name("narrow_screen.js").read_text(encoding="utf-8")


@pytest.mark.parametrize("language", ["de", "ru", "ar"])
def test_nothing_scrolls_sideways_or_is_cut(open_page, new_player, language):
    player = new_player()
    table = player.new_table()
    tab = player.sit(table, "Ann")
    accounts.start_round(tab)
    tab.do("give_up")
    page = page_of(open_page, player, "/healthz", size=(320, 568), locale=language)
    faults, seen = [], []
    for path, ready in PAGES.items():
        page.goto(path.format(table=table))
        expect(page.locator(ready).first).to_be_visible()
        add_axe(page)
        found = in_modules(page, ["ui/dialog"], _FAULTS, seen)
        faults += [f"{path}: {fault}" for fault in found["faults"]]
        seen += found["dialogs"]

    assert "preferences" in seen
    assert not faults, "\n".join(faults)
