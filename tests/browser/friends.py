"""People at a table's page. They play whatever they are dealt, from what the server has shown them."""

from functools import cached_property

import pytest
from playwright.sync_api import expect

from tests.browser.painted import assert_painted
from tests.browser.playing import button, expect_toast, play, tap, wait_until_stored
from tests.support.players import Tab

DEAL = 1139
"""It opens with a run of pairs and kings, can be won in Pyramid and Pharaoh, and has kings in its stock."""
WAYS = ("tap", "drag", "key")
BY_SOCKET = "socket"
"""For the middle of a long game: the page only follows a move that was made in another tab."""


class Friend:
    """Someone who has opened the link."""

    def __init__(self, page, server):
        self.page, self.server = page, server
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
        tap(button(self.page, how))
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
        expect_toast(self.page, text)

    def seat(self, name):
        return self.page.locator(".seat").filter(has=self.page.get_by_text(name, exact=True))

    def chip(self, member):
        return self.page.locator(f'.rival[data-member="{member}"]')

    def choose(self, item):
        tap(self.page.get_by_role("button", name="Menu"))
        tap(button(self.page.locator("#menu"), item))

    def confirm(self, label):
        tap(button(self.page.get_by_role("alertdialog"), label))

    def await_play(self, number=1):
        """Skips the countdown, once the page has shown it."""
        tab, unlocked = self.tab, "#board .board:not(.is-locked)"
        expect(self.page.locator(f"#countdown, {unlocked}").first).to_be_attached()
        tab.await_play(number)
        expect(self.page.locator(unlocked)).to_be_visible()
        expect(self.page.locator("#countdown")).to_have_count(0)
        self.expect_board()

    def expect_board(self, page=None):
        """The page paints what the server holds."""
        self.tab.sync()
        assert_painted(page or self.page, self.tab.seen, "#board")

    def next_move(self):
        self.tab.sync()
        return min(self.tab.seen.imagine().legal_moves, key=lambda move: not move.cards)

    def move(self, by="tap"):
        """Takes a pair or a king if there is one, or else draws, and waits until that is stored."""
        move = self.next_move()
        self.make([move], by)
        return move

    def make(self, moves, by):
        made = self.tab.board["moves"] + len(moves)
        if by == BY_SOCKET:
            self.tab.play(*moves)
            return
        play(self.page, moves, by=by)
        self.tab.until(lambda: self.tab.board["moves"] >= made)
        wait_until_stored(self.page)

    def hurry(self, most_takes=4):
        """Draws, and takes what the layout offers, with no pause between taps. Counts the takes."""
        self.tab.sync()
        position, moves = self.tab.seen.imagine(), []
        laid = set(position.deal.cards[: len(position.rules.layout.slots)])
        for wanted in [lambda cards: not cards] + [lambda cards: cards and laid >= set(cards)] * most_takes:
            for move in [each for each in position.legal_moves if wanted(each.cards)][:1]:
                position = position.play(move)
                moves.append(move)
        self.make(moves, "fast")
        return sum(bool(move.cards) for move in moves)

    def play_every_way(self):
        """Checks the board after fast taps, taps, drags, keys and a reload: too few moves to end Pyramid."""
        self.hurry(most_takes=2)
        self.expect_board()
        for way in WAYS:
            for _ in range(6):
                if self.move(way).cards:
                    break
            self.expect_board()
        self.page.reload()
        self.expect_board()

    def give_up(self):
        tap(button(self.page, "Give up"))
        self.confirm("Give up")
        self.tab.until(lambda: self.tab.board["state"] != "playing")


@pytest.fixture(name="visit")
def visit_fixture(open_page, request):
    """Opens a table's link as a new visitor, with the options of `open_page`. No code starts a table.

    `link` is a slow link for the page. The test itself still hears from the server at once.
    """
    friends = []

    def visit(code, *, on=None, link=None, **options):
        server = on or request.getfixturevalue("server")
        page = open_page(None, on=link or server, **options)
        page.goto(f"/t/{code}" if code else "/race")
        if not code:
            tap(button(page, "Play with friends"))
            page.wait_for_url("**/t/*")
        friends.append(Friend(page, server))
        return friends[-1]

    yield visit
    for friend in friends:
        friend.close()
