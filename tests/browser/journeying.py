"""Plays levels and runs on the page, and signs in and out around them."""

from playwright.sync_api import expect

from khufu import Deal, Game, Rules
from khufu.coach.dealing.journey import shipped_levels
from tests.browser.playing import button, play, tap
from tests.support.accounts import PASSWORD

LEVELS = shipped_levels()


def begin(page):
    tap(button(page.locator("#about"), "Play"))


def in_ending(page, name):
    return button(page.locator("#ending"), name)


def board_of(level, moves=(), number=0):
    game = Game(Rules.named(level["game"], **level["house"]), Deal.numbered(level["deals"][number]))
    for move in moves:
        game.play(move)
    return game


def fix_deals(page):
    """Each deal is the first on its list. If the list is late it is deal 1, which can be won in Giza too."""
    page.context.add_init_script("Math.random = () => 0")


def board_in_hand(page, game):
    """The device chooses a run's deals, and notes each, so as not to deal it again."""
    expect(page.locator("[data-card]").first).to_be_visible()
    played = page.evaluate("""() => JSON.parse(Object.entries(localStorage)
        .find(([key]) => key.startsWith("khufu.played:"))[1])""")
    return Game(game, Deal.numbered(played[game][-1]))


def leave_board(page):
    """Without spare deals the tools have no such button, and only a cleared board's ending offers one."""
    tap(button(page.locator("#tools, #ending"), "Next board").last)
    question = page.locator("#confirm[open]")
    expect(question.or_(button(page, "Undo").and_(page.locator(":disabled"))).first).to_be_visible()
    if question.count():
        tap(page.locator("#confirm-yes"))


def end_run(page):
    """Leaves a board that has moves left, and both spare deals after it."""
    for spare in ("2 spare deals", "1 spare deal", "0 spare deals"):
        expect(page.locator("#spare-deals")).to_have_text(spare)
        tap(button(page.locator("#tools"), "Next board"))
        tap(page.locator("#confirm-yes"))


def play_proof(page, level, by="tap"):
    for number, moves in enumerate(level["proof"]):
        if number:
            leave_board(page)
            expect(page.locator("#ending")).to_be_hidden()
            expect(button(page, "Undo")).to_be_disabled()
        play(page, moves, by=by)
    expect(page.locator("#ending-title")).to_have_text("Goal met!")


def stars_shown(page):
    return page.locator("#ending .stars .is-earned")


def submit_sign_in(page, account, password=PASSWORD, how="Sign in"):
    page.goto("/account")
    page.get_by_label("Username").fill(account["username"])
    page.get_by_label("Password", exact=True).fill(password)
    tap(button(page, how))


def sign_in(page, account, answer=None):
    """`answer` is to the question that comes where the guest has played."""
    submit_sign_in(page, account)
    if answer:
        tap(button(page, answer))
    expect(page.get_by_text("Signed in as")).to_be_visible()
    # It is the new page's script that tells the device who is here.
    page.wait_for_load_state()


def sign_out(page):
    page.goto("/account")
    tap(button(page, "Sign out"))
    expect(page.get_by_label("Username")).to_be_visible()
    page.wait_for_load_state()
