"""Plays on the page as a person would. These work on any page with the player's own board."""

import json
import re
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from playwright.sync_api import expect

from khufu import Deal, Game
from tests.support.chromium import PLAIN_HTTP_HOST

PHONE = (390, 844)
DESKTOP = (1440, 900)
LAPTOP = (1024, 640)
"""The desktop's layout with half the pixels, which a browser without a GPU draws much more quickly."""
SIZES = [(320, 568), PHONE, (844, 390), (820, 1180), DESKTOP]
PATIENCE = 30
"""In seconds, for anything that a test waits for. It ends a hang, and says nothing of speed."""

_ROOT = Path(__file__).parents[2]
_ESBUILD = [
    _ROOT / "node_modules/.bin/esbuild",
    *("--bundle", "--global-name=script", "--alias:ui=./ui", "--log-level=error"),
    *("--jsx=automatic", "--jsx-import-source=preact", "--loader:.css=empty"),
    # Art is named by its content, so it gets the address at which the server has it.
    *("--loader:.svg=file", "--asset-names=[name]-[hash]", "--public-path=/static"),
]
_devtools = WeakKeyDictionary()
_touch = WeakKeyDictionary()
_tapped_at = WeakKeyDictionary()
_BETWEEN_TAPS = 0.5
"""In seconds. The page takes a quicker tap on the spot of a control for half of a double tap."""

# It needs no timer, so it also works where `page.clock` is paused.
_CATCH_UP = """async () => {
    // The page draws a tap's move a frame after it, or at the next key.
    await dispatchEvent(new Event("keydown"));
    const board = document.querySelector("[data-pile]")?.parentNode;
    if (!board) return;
    // The cards follow the board's size a frame late, as when it makes room for the coach or an ending.
    const size = () => `${board.clientWidth} ${board.clientHeight}`;
    if (!board.watcher) (board.watcher = new ResizeObserver(() => (board.followed = size()))).observe(board);
    while (board.clientWidth && board.followed !== size())
        await new Promise((done) =>
            new ResizeObserver((_, once) => done(once.disconnect())).observe(document.documentElement));
}"""
# `spot_on` in one round trip, for a card that is already there.
_SPOT = f"""async (selector) => {{
    await ({_CATCH_UP})();
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 5];
}}"""
_LAID_SPOTS = """() => Object.fromEntries([...document.querySelectorAll('[data-spot="laid"][data-card]')]
    .map((card) => [card.dataset.card, card.getBoundingClientRect()])
    .map(([code, box]) => [`[data-card="${code}"]`, [box.x + box.width / 2, box.y + box.height / 5]]))"""
_CUTTABLE_FETCH = """void (window.realFetch ??= fetch, window.fetch = (url, how) => {
    const cut = document.cookie.match(/cut-off=([^;]*)/)?.[1];
    const fails = cut === url || cut === `${how?.method}${url}`;
    return fails ? Promise.reject(new TypeError("Failed to fetch")) : realFetch(url, how);
})"""
# A toast is gone within seconds, which a busy machine could miss.
KEEP_TOASTS = """
    window.toastsSeen = [];
    new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        for (const node of added) if (node.matches?.(".toast")) toastsSeen.push(node.firstChild.textContent);
    }).observe(document, { childList: true, subtree: true });
"""
_UNSENT = """async () => {
    // The page makes a tap's move a frame after it.
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const pending = Object.keys(localStorage).filter((key) => /^khufu.(pending|unsaved)/.test(key));
    if (pending.length) return pending;
    const opening = indexedDB.open("khufu");
    // Looking must not create the database.
    opening.onupgradeneeded = () => opening.transaction.abort();
    await new Promise((done) => (opening.onsuccess = opening.onerror = done));
    if (opening.error) return [];
    const reading = opening.result.transaction("games").objectStore("games").getAll();
    opening.result.close();
    await new Promise((done) => (reading.onsuccess = reading.onerror = done));
    return reading.result.filter((game) => game.sending === "waiting").map((game) => game.key);
}"""


def devtools(page):
    if page not in _devtools:
        _devtools[page] = page.context.new_cdp_session(page)
    return _devtools[page]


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


def game_of(moves="", game="pyramid", deal=1):
    played = Game(game, Deal.numbered(deal))
    for move in moves.split():
        played.play(move)
    return played


def card(page, code):
    return page.locator(f'[data-card="{code}"]')


def stock(page):
    return page.locator('[data-pile="stock"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def has_touch(page):
    """Asked once, since a page that is being left cannot answer."""
    if page.context not in _touch:
        _touch[page.context] = page.evaluate("navigator.maxTouchPoints > 0")
    return _touch[page.context]


def tap(target):
    """Taps a control on a touch screen, and clicks it on a desktop, once it stands still and is enabled."""
    # A page shows its controls a moment before its script has run, and no player is that quick.
    target.wait_for()
    target.page.wait_for_load_state("domcontentloaded")
    if has_touch(target.page):
        let_tap_end(target.page)
        target.tap()
    else:
        target.click()
    _tapped_at[target.page] = time.monotonic()


def let_tap_end(page):
    """Waits as long as a player's finger takes to go from a control to the next thing."""
    time.sleep(max(0, _tapped_at.get(page, 0) + _BETWEEN_TAPS - time.monotonic()))


def double_tap(target, wait):
    """The second lands once `wait` has seen the first rearrange the page, and has a time of its own."""
    let_tap_end(target.page)
    target.scroll_into_view_if_needed()
    box, session, touch = target.bounding_box(), devtools(target.page), has_touch(target.page)
    spot, now = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}, time.time()
    for count in (1, 2):
        at = {"timestamp": now + count / 10}
        if touch:
            for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **at})
        else:
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "button": "left", "clickCount": count, **spot, **at}
                session.send("Input.dispatchMouseEvent", click)
        wait()
    # The second tap's own time may still lie ahead.
    _tapped_at[target.page] = time.monotonic() + 0.2


def from_more(page, name, dialog="#more"):
    tap(button(page, "More"))
    tap(page.locator(dialog).get_by_role("button", name=name))


def open_house_rules(page):
    from_more(page, "What to deal")
    tap(page.locator("#house summary"))


def open_preferences(page):
    if not page.locator("[data-preferences]:visible").count():
        tap(button(page, "Menu"))
    tap(page.locator("[data-preferences]:visible").last)
    return page.get_by_role("dialog", name="Preferences")


def prefer(page, choices):
    """Sets switches and radio buttons, by their labels, in the dialog of preferences."""
    dialog = open_preferences(page)
    for label, chosen in choices.items():
        dialog.get_by_label(re.compile(f"^{label}")).set_checked(chosen)
    tap(button(dialog, "Close"))
    expect(dialog).to_be_hidden()


def catch_up(page):
    """Returns once the page shows the last tap's move, and the cards have their places in the board."""
    page.evaluate(_CATCH_UP)


def resize(page, size):
    width, height = size
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function("([width, height]) => innerWidth === width && innerHeight === height", arg=size)
    catch_up(page)


def cards_in_play(page):
    catch_up(page)
    return set(page.locator("[data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)"))


def spot_on(target):
    """A point of a card that shows even when it is covered."""
    target.evaluate(_CATCH_UP)
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 5


def press(target):
    """Taps or clicks without waiting for the target to stand still, since the board never needs that."""
    _pointer(target.page)(*spot_on(target))


def _pointer(page):
    let_tap_end(page)
    return page.touchscreen.tap if has_touch(page) else page.mouse.click


def drag(page, start, end):
    """From one point to another, with a finger or the mouse."""
    let_tap_end(page)
    if not has_touch(page):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=3)
        page.mouse.up()
        return
    halfway = [(one + other) / 2 for one, other in zip(start, end, strict=True)]
    path = [("touchStart", start), ("touchMove", halfway), ("touchMove", end)]
    for kind, (x, y) in path:
        devtools(page).send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    devtools(page).send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def let_burst_end(page):
    """The board takes quick taps on the stock as one burst, which stops at the last card."""
    expect(page.locator('[data-spot="top"][data-card]').last).to_be_visible()
    expect(page.locator('[data-pile="stock"][data-burst]')).to_have_count(0)


def selectors_of(move):
    """What to tap for a move, in order."""
    if move in ("draw", "redeal"):
        return ["[data-pile]"]
    return [f'[data-card="{card}"]' for card in move.split("+")]


def play(page, moves, *, by="tap"):
    """Makes moves, given as a list or as one string. No way waits for the cards to come to rest.

    `by` is "tap" (a click on a desktop), "drag", "key" or "fast". Fast taps go where the layout's cards lay
    at the start, with no look at the page between them, so they can arrive before it has drawn the last.
    `page` may be a frame that lies in the top left corner of its page.
    """
    point = _pointer(getattr(page, "page", page))
    catch_up(page)
    known = page.evaluate(_LAID_SPOTS) if by == "fast" else {}

    def spot(selector):
        found = known.get(selector) or page.evaluate(_SPOT, selector) or spot_on(page.locator(selector))
        if by == "fast" and selector == "[data-pile]":
            known[selector] = found
        return found

    for move in moves.split() if isinstance(moves, str) else map(str, moves):
        if move == "redeal":
            let_burst_end(page)
        selectors = selectors_of(move)
        if by == "key":
            _type(page, move)
        elif by == "drag" and move not in ("draw", "redeal"):
            start, *partner = map(spot, selectors)
            drag(page, start, partner[0] if partner else (start[0], start[1] + 70))
        else:
            assert by in ("tap", "drag", "fast"), by
            for selector in selectors:
                point(*spot(selector))


def _type(page, move):
    """A rank's key where it can mean only one card, and otherwise Enter on the card."""
    if move in ("draw", "redeal"):
        page.keyboard.press("d")
        return
    for code in move.split("+"):
        card(page, code).wait_for()
        meant = page.locator(f'[data-card^="{code[0]}"]:is(:not(.is-covered), .is-partner)')
        if meant.evaluate_all("cards => cards.map(card => card.dataset.card)") == [code]:
            page.keyboard.press(code[0].lower())
        else:
            card(page, code).press("Enter")


def wait_until(page, question, complaint):
    """Asks until the answer is true. Playwright's own `wait_for_function` cannot await one."""
    deadline = time.monotonic() + PATIENCE
    while not question():
        assert time.monotonic() < deadline, complaint
        page.wait_for_timeout(50)


def wait_until_stored(page):
    """Returns once the server has every move and every preference."""
    wait_until(page, lambda: not page.evaluate(_UNSENT), "Some moves have not reached the server.")


def run_script(page, script, argument=None):
    """Bundles a module, and gives what its default export makes of `argument` in the page.

    `script` is a Path or the source itself, and may import from "ui/...". It gets its own copy of each
    module, so it shares only the browser's storage and the document with the page's scripts.
    """
    source = f"export {{ default }} from {json.dumps(str(script))}" if isinstance(script, Path) else script
    with tempfile.TemporaryDirectory() as folder:
        bundle = Path(folder, "script.js")
        subprocess.run([*_ESBUILD, f"--outfile={bundle}"], input=source.encode(), cwd=_ROOT, check=True)
        call = f"(text) => {{ {bundle.read_text()}; return script.default(JSON.parse(text)); }}"
    return page.evaluate(call, json.dumps(argument))


def expect_toast(page, text):
    """One that has shown since the page loaded, and since the last that was expected. It may have gone."""
    page.wait_for_function("(text) => toastsSeen.includes(text)", arg=text)
    page.evaluate("(text) => toastsSeen.splice(0, toastsSeen.lastIndexOf(text) + 1)", text)


def show_toasts(page, texts):
    """They stay. The script's copy of Preact needs a shelf that the page's copy has not drawn in."""
    page.locator("#toasts").evaluate("shelf => shelf.replaceWith(shelf.cloneNode())")
    script = """import { toast } from "ui/components/toast";
        export default (texts) => texts.forEach((text) => toast(text, { sticky: true }));"""
    run_script(page, script, texts)
    expect(page.locator(".toast")).to_have_count(len(texts))


def share_session(page, player, *, plain_http=False):
    token = player.http.cookies["khufu_session"]
    url = f"http://{PLAIN_HTTP_HOST}" if plain_http else player.url
    page.context.add_cookies([{"name": "khufu_session", "value": token, "url": url}])


def page_of(open_page, player, path, **options):
    """The player's own browser, after they have played over the protocol."""
    page = open_page(None, **options)
    share_session(page, player, plain_http=options.get("plain_http", False))
    page.goto(path)
    return page


def cut_off(page, path, *, method=None):
    """From now on, and in every tab, the page's requests to `path` fail as they do with no network.

    Playwright's own `route` lets a request through now and then while a service worker takes the page over.
    """
    for tab in page.context.pages:
        tab.evaluate(_CUTTABLE_FETCH)
    page.context.add_init_script(_CUTTABLE_FETCH)
    page.context.add_cookies(
        [{"name": "cut-off", "value": f"{method or ''}{path}", "url": "http://127.0.0.1"}]
    )


def reconnect(page):
    page.context.clear_cookies(name="cut-off")
