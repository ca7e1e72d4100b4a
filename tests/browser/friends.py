"""People at a table's page. Deals there are secret, so they play whatever they are dealt."""

from functools import cached_property

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, play, wait_until_stored
from tests.support.players import Tab

SMALL_LAPTOP = (1024, 640)

# A toast is gone within seconds, which a busy machine could miss.
_KEEP_TOASTS = """
    window.toastsSeen = [];
    new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        toastsSeen.push(...added.filter((node) => node.matches?.(".toast")).map((node) => node.textContent));
    }).observe(document, { childList: true, subtree: true });
"""


class Friend:
    """Someone who has opened the link."""

    def __init__(self, page, server, *, touch=False):
        self.page, self.server, self.touch = page, server, touch
        self.code = page.url.rsplit("/", 1)[1]

    @cached_property
    def tab(self):
        """A second connection of theirs, which tells the test what the server holds."""
        token = next(each["value"] for each in self.page.context.cookies() if each["name"] == "khufu_session")
        return Tab(f"{self.server.url}/ws/{self.code}", token)

    def close(self):
        if "tab" in vars(self):
            self.tab.socket.close()

    def join(self, name, how="Sit down"):
        self.page.get_by_label("Your name").fill(name)
        button(self.page, how).click()
        expect(self.page.get_by_label("Your name")).to_be_hidden()
        return self

    def say(self, text):
        self.page.get_by_label("Message").fill(text)
        self.page.get_by_label("Message").press("Enter")

    @property
    def messages(self):
        return self.page.locator("#chat-lines .chat-said p")

    @property
    def status(self):
        return self.page.locator("#status-headline")

    def expect_toast(self, text):
        """One that has shown since the last that was expected."""
        self.page.wait_for_function("(text) => toastsSeen.includes(text)", arg=text)
        self.page.evaluate("(text) => toastsSeen.splice(0, toastsSeen.lastIndexOf(text) + 1)", text)

    def seat(self, name):
        return self.page.locator(".seat").filter(has=self.page.get_by_text(name, exact=True))

    def chip(self, member):
        return self.page.locator(f'.rival[data-member="{member}"]')

    def choose(self, item):
        self.page.get_by_role("button", name="Menu").click()
        button(self.page.locator("#menu"), item).click()

    def confirm(self, label):
        button(self.page.get_by_role("alertdialog"), label).click()

    def await_play(self, number=1):
        tab = self.tab
        tab.await_play(number)
        expect(self.page.locator(f'[data-card="{tab.round["cards"][0]}"]')).to_be_visible()

    def next_move(self):
        self.tab.sync()
        return min(self.tab.seen.imagine().legal_moves, key=lambda move: not move.cards)

    def move(self):
        """Takes a pair or a king if there is one, or else draws, and waits until that is stored."""
        move, made = self.next_move(), self.tab.board["moves"]
        play(self.page, [move], touch=self.touch)
        self.tab.until(lambda: self.tab.board["moves"] > made)
        wait_until_stored(self.page)
        return move

    def give_up(self):
        button(self.page, "Give up").click()
        self.confirm("Give up")


@pytest.fixture(name="visit")
def visit_fixture(open_page, request):
    """Opens a table's link as a new visitor, with the options of `open_page`. No code starts a table."""
    friends = []

    def visit(code, *, on=None, size=SMALL_LAPTOP, **options):
        server = on or request.getfixturevalue("server")
        page = open_page(None, on=server, size=size, **options)
        page.add_init_script(_KEEP_TOASTS)
        page.goto(f"/t/{code}" if code else "/")
        if not code:
            button(page, "Play with friends").click()
            page.wait_for_url("**/t/*")
        friends.append(Friend(page, server, touch=options.get("touch", False)))
        return friends[-1]

    yield visit
    for friend in friends:
        friend.close()
