"""Plays on the page as a person would. These work on any page with the player's own board."""

import json
from urllib.parse import urlencode

from playwright.sync_api import expect

from khufu import Deal, Game

PHONE = (390, 844)
DESKTOP = (1440, 900)
SMALL_DESKTOP = (960, 560)
"""The desktop's layout, and quicker to draw."""
SIZES = [(320, 568), PHONE, (844, 390), (820, 1180), DESKTOP]

# `spot_on` in one round trip, for a card that is already there.
_SPOT = """async (selector) => {
    // The board makes room for the offer to end a game, one frame later.
    if (document.querySelector("#ending:not([hidden])"))
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 5];
}"""


def path_of(playout):
    house = f"&{playout['house_rule']}=1" if playout["house_rule"] else ""
    return f"/play/{playout['game']}?deal={playout['deal']}{house}"


def query_for(rules, deal):
    house = {rule: str(value).lower() for rule, value in rules.house_rules.items()}
    return urlencode({"deal": deal.number, **house})


def game_after(playout, count):
    game = Game(playout["rules"], Deal.numbered(playout["deal"]))
    for move in playout["moves"][:count]:
        game.play(move)
    return game


def card(page, code):
    return page.locator(f'[data-card="{code}"]')


def stock(page):
    return page.locator('[data-pile="stock"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_more(page, name, dialog="#more"):
    button(page, "More").click()
    page.locator(dialog).get_by_role("button", name=name).click()


def cards_in_play(page):
    return set(page.locator("[data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)"))


def spot_on(target):
    """A point of a card that shows even when it is covered."""
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 5


def press(target, *, touch=False):
    """Taps or clicks without waiting for the target to stand still, since the board never needs that."""
    page = target.page
    (page.touchscreen.tap if touch else page.mouse.click)(*spot_on(target))


def let_burst_end(page):
    """The board takes quick taps on the stock as one burst, which stops at the last card."""
    expect(page.locator('[data-spot="top"][data-card]').last).to_be_visible()
    expect(page.locator('[data-pile="stock"][data-burst]')).to_have_count(0)


def selectors_of(move):
    """What to tap for a move, in order."""
    if move in ("draw", "redeal"):
        return ["[data-pile]"]
    return [f'[data-card="{card}"]' for card in move.split("+")]


def play(page, moves, *, touch=False):
    """Makes moves, given as a list or as one string, with the mouse or by touch."""
    tap = page.touchscreen.tap if touch else page.mouse.click
    for move in moves.split() if isinstance(moves, str) else map(str, moves):
        if move == "redeal":
            let_burst_end(page)
        for selector in selectors_of(move):
            tap(*(page.evaluate(_SPOT, selector) or spot_on(page.locator(selector))))


def waiting_for_cards(page):
    """The play page opens its game just after it has loaded. This makes `goto` and `reload` wait for that."""

    def patient(navigate):
        def go(*arguments, **options):
            answer = navigate(*arguments, **options)
            if "wait_until" not in options:
                page.locator(".play[aria-busy]").wait_for(state="detached")
            return answer

        return go

    page.goto, page.reload = patient(page.goto), patient(page.reload)
    return page


def wait_until_stored(page):
    """Returns once the server has every move."""
    if page.locator(".play").count():
        send = "({ game, exchange }) => (game.client.written ?? game.stored()).then(() => exchange())"
        in_modules(page, ["pages/play/main", "device"], send)
        return
    code = in_modules(page, ["boot"], "({ boot }) => boot.view.code")
    page.wait_for_function("code => !localStorage.getItem(`khufu.pending:/ws/${code}`)", arg=code)


def in_modules(page, names, function, argument=None):
    """Calls `function(exports, argument)` in the page, with the exports of modules like "engine/position"."""
    return page.evaluate(
        f"""async (text) => {{
            const [names, argument] = JSON.parse(text);
            const root = document.querySelector("script[src$='/shell.js']").src;
            const modules = await Promise.all(names.map((name) => import(new URL(`${{name}}.js`, root))));
            return ({function})(Object.assign({{}}, ...modules), argument);
        }}""",
        json.dumps([names, argument]),
    )


def share_session(page, player):
    token = player.http.cookies["khufu_session"]
    page.context.add_cookies([{"name": "khufu_session", "value": token, "url": player.url}])


def page_of(open_page, player, path, **options):
    """The player's own browser, after they have played over the protocol."""
    page = open_page(None, **options)
    share_session(page, player)
    page.goto(path)
    return page
