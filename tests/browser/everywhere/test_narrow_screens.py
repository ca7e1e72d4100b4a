"""The smallest phone, in the languages with the longest words and in one that is mirrored."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import dialogs
from tests.browser.friends import DEAL
from tests.browser.playing import page_of, play
from tests.support import accounts
from tests.support.accessibility import add_axe
from tests.support.events import host_event
from tests.support.racing import link_to

NARROWEST = (320, 568)
# Each page, with what shows once it is ready.
PAGES = {
    "/play/pharaoh?deal=1": "[data-card]",
    "/today": "h1",
    "/today/deals": "h1",
    "/run/pyramid": "#about",
    "/journey": "#continue",
    "/journey?level=2": "[data-card]",
    "/puzzles?id=1": "[data-card]",
    "/race": "h1",
    "/solver": "h1",
    "/rules/pharaoh": "h1",
    "/privacy": "h1",
    "/stats": "h1",
    "/account": "h1",
    "/t/{table}": "#results",
    "/c/{link}": "#accept",
    "/e/{hosted}": ".event-code",
    "/e/{other}": "#door",
}
# German has the longest words, and two others take turns. The rest go where their words are the widest.
VISITS = {
    "de": list(PAGES),
    "ru": list(PAGES)[1::2],
    "ar": list(PAGES)[::2],
    "es": ["/solver"],
    "fr": ["/run/pyramid"],
    "pt-BR": ["/today/deals"],
}
DIALOGS = {
    "/solver": {"menu": dialogs.EVERYWHERE["menu"]},
    "/play/pharaoh?deal=1": dialogs.EVERYWHERE | dialogs.IN_A_GAME,
    "/journey?level=2": dialogs.IN_A_LEVEL,
    "/account": dialogs.IN_AN_ACCOUNT,
    "/t/{table}": dialogs.AFTER_A_ROUND,
    "/e/{hosted}": dialogs.HOSTING_AN_EVENT,
}

_SCRIPT = Path(__file__).with_name("narrow_screen.js").read_text(encoding="utf-8")
_FAULTS = f"(root) => ({_SCRIPT})(root)"


def faults_of(page, path, language, ready, ways):
    page.goto(f"{path}{'&' if '?' in path else '?'}lang={language}")
    expect(page.locator(f"[lang={language}] {ready}").first).to_be_visible()
    add_axe(page)
    found = page.locator("html").evaluate(_FAULTS)
    for name in dialogs.each_dialog(page, ways):
        found += page.locator(f"dialog#{name}").evaluate(_FAULTS)
    return found


def test_nothing_scrolls_sideways_or_is_cut(open_page, new_player, own_server):
    # The words on these pages depend on the cards, and on who else has played.
    own_server.fix_deal(DEAL)
    player = new_player(own_server)
    table = player.new_table()
    tab = player.sit(table, "Ann")
    friend = new_player(own_server)
    tabs = tab, friend.sit(table, "Bo")
    accounts.start_round(*tabs)
    for each in tabs:
        each.play("draw")
        each.do("give_up")
    accounts.give_up(player, 2)
    codes = {
        "table": table,
        "link": link_to(friend, accounts.give_up(friend, 1)),
        "hosted": host_event(player).view["code"],
        "other": host_event(friend).view["code"],
    }
    accounts.sign_up(player)
    faults = []
    # A browser for each language, since a change of language would replace its service worker in mid-test.
    for language, paths in VISITS.items():
        page = page_of(open_page, player, "/healthz", on=own_server, size=NARROWEST)
        for path in paths:
            found = faults_of(page, path.format(**codes), language, PAGES[path], DIALOGS.get(path, {}))
            faults += [f"{language} {path}: {fault}" for fault in found]

    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", ["de", "ru"])
def test_the_way_to_sign_in_fits(open_page, language):
    assert not faults_of(open_page(None, size=NARROWEST), "/account", language, "#enter", {})


def test_the_lessons_longest_words_fit_its_box(open_page):
    page = open_page("/play/pyramid?deal=1&lang=de", size=NARROWEST)
    play(page, "3c+Ts")
    expect(page.locator("#lesson")).to_contain_text("Es hakt?")
    add_axe(page)
    assert not page.locator(".play").evaluate(_FAULTS)


def test_a_toasts_long_button_leaves_room_for_its_sentence(open_page, new_player):
    player = new_player()
    table = player.new_table()
    player.sit(table, "Ann")
    page = page_of(open_page, player, f"/t/{table}", size=NARROWEST, locale="de")
    expect(page.locator(".seat")).to_have_count(1)
    page.goto("/play/pyramid?deal=3")
    toast = page.locator(".toast:has(.button)").bounding_box()
    assert toast["y"] + toast["height"] <= page.locator("#lesson").bounding_box()["y"] + 1
