"""A dialog exists only while it shows. These are a player's ways to each on a phone, in any language."""

from playwright.sync_api import expect

from tests.browser.playing import tap


def _with_icon(name, within=""):
    return f'{within} button:has([href$="#{name}"])'


_MENU, _MORE = "header [data-opens=menu]", _with_icon("more", "#tools")

# By a dialog's id, what to tap in turn.
EVERYWHERE = {"menu": [_MENU], "preferences": [_MENU, "#menu [data-preferences]"]}
IN_A_GAME = {
    "more": [_MORE],
    "games": [".game-button"],
    "deals": [".play-deal", "#house summary"],
    "share": [_MORE, _with_icon("share", "#more")],
    "help": [_MENU, _with_icon("question", "#menu")],
}
IN_A_RUN = {"about": [_MORE]}
IN_A_LEVEL = IN_A_RUN | {"proof": [_MORE, _with_icon("eye", "#about")]}
IN_AN_ACCOUNT = {
    "preferences": ["main [data-preferences]"],
    **{f"{name}-dialog": [f"[data-opens={name}-dialog]"] for name in ("password", "recovery-code", "delete")},
}
AT_A_TABLE = {
    "menu": [_MENU],
    "rename": [_MENU, _with_icon("edit", "#menu")],
    "help": [_MENU, _with_icon("question", "#menu")],
}
AFTER_A_ROUND = AT_A_TABLE | {
    "confirm": [_MENU, _with_icon("leave", "#menu")],
    "report": [_MENU, "#menu [data-report]"],
    "challenge": ["#to-challenge"],
    "invite": ["#invite-button"],
    "replay": [_with_icon("play", "#results")],
    "review": [_with_icon("search", "#results")],
}
HOSTING_AN_EVENT = {"host-link": [_with_icon("key", "main")]}


def each_dialog(page, ways):
    """Opens each in turn and gives its id, and closes it before the next."""
    for name, selectors in ways.items():
        for selector in selectors:
            tap(page.locator(selector).filter(visible=True).first)
        expect(page.locator(f"dialog#{name}")).to_be_visible()
        expect(page.locator(".review-status")).to_have_count(0)
        page.wait_for_function("() => !document.querySelector('dialog[open]').getAnimations().length")
        yield name
        page.keyboard.press("Escape")
        expect(page.locator("dialog[open]")).to_have_count(0)
