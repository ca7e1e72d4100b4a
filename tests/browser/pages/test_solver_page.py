import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from khufu import Deal, Game, Move, Rules, View, solve
from khufu.engine import slots_in
from tests.browser import playing
from tests.browser.loading import wait_for_worker
from tests.browser.painted import assert_painted
from tests.browser.playing import button, play, tap
from tests.support.accessibility import violations

PHONE = {"size": (390, 664)}
DEAL = Deal.numbered(1)
RANKS = [card.label[:-1] for card in DEAL.cards]


def box(page):
    return page.get_by_label("Deal number or cards")


def expect_verdict(page, verdict):
    expect(page.locator("#answer h2")).to_have_text(verdict)


def expect_tiles(page, ranks):
    expect(page.locator(":not([data-area=waste]) > * > * > .tile")).to_have_text(
        [*ranks, *[""] * (52 - len(ranks))]
    )


class HeldAnswers:
    """Requests to an address wait until the test lets them go. The page must be on plain HTTP."""

    def __init__(self, page, path):
        self._page, self._held, self._is_holding = page, [], True
        page.route(
            f"**{path}", lambda route: self._held.append(route) if self._is_holding else route.continue_()
        )

    def wait_for(self, count):
        playing.wait_until(self._page, lambda: len(self._held) >= count, "The page has not asked.")

    def let_go(self, *, for_good=False):
        """The latest first, each once the one before has arrived."""
        self._is_holding = not for_good
        while self._held:
            route = self._held.pop()
            route.continue_()
            route.request.response().finished()


def tap_in(page, ranks):
    """By position, which also shows that the keypad stays put under the thumb."""
    playing.let_tap_end(page)
    keys = {rank: button(page, rank).bounding_box() for rank in set(ranks)}
    for rank in ranks:
        page.touchscreen.tap(keys[rank]["x"] + 20, keys[rank]["y"] + 20)


def test_a_link_solves_at_once_steps_to_the_win_and_leads_to_the_game(open_page):
    page = open_page("/solver?game=pharaoh&deal=2&covered_partner=1")
    expect_verdict(page, "Can be won")
    button(page, "Next move").click()
    expect(page.locator(".guide-note")).to_contain_text("Move 2 of")
    page.locator("#steps button").last.click()
    button(page, "Next move").click()
    expect(page.locator(".guide-step")).to_have_text("Won.")
    assert not violations(page)

    page.get_by_role("link", name="Play this deal").click()
    page.wait_for_url("/play/pharaoh?deal=2&covered_partner=1")
    assert_painted(page, Game(Rules.named("pharaoh", covered_partner=True), Deal.numbered(2)))


def after(moves):
    game = Game("pyramid", DEAL)
    for move in moves:
        game.play(move)
    return game


def test_the_board_shows_the_position_however_it_is_reached(open_page):
    page = open_page("/solver?deal=1&question=shortest", size=playing.PHONE)
    expect_verdict(page, "Can be won")
    assert_painted(page, after([]))
    moves, done = solve(after([]), shortest=True).moves, 0
    for way in ("tap", "drag", "key", "fast"):
        play(page, moves[done : done + 4], by=way)
        done += 4
        assert_painted(page, after(moves[:done]))
    tap(button(page, "Previous move"))
    assert_painted(page, after(moves[: done - 1]))

    for _ in range(5):
        playing.press(button(page, "Next move"))
    # Draws in a row are one step.
    starts = [at for at in range(done, len(moves)) if not str(moves[at - 1]) == str(moves[at]) == "draw"]
    done = starts[4]
    expect(page.locator(".guide-note")).to_contain_text(f"Move {done + 1} of")
    assert_painted(page, after(moves[:done]))
    page.reload()
    expect_verdict(page, "Can be won")
    assert_painted(page, after(moves[:done]))


def test_only_the_latest_question_is_answered(open_page):
    page = open_page("/solver", plain_http=True, size=playing.PHONE)
    answers = HeldAnswers(page, "/api/solver/solve")
    for count, deal in enumerate(("22", "1"), 1):
        box(page).fill(deal)
        tap(button(page, "Solve"))
        answers.wait_for(count)
        expect_verdict(page, "Solving…")
    answers.let_go()
    assert_painted(page, after([]))
    expect_verdict(page, "Can be won")

    # The cards do not wait for the solver, and its answer is for the last of them.
    play(page, "draw draw")
    answers.wait_for(2)
    expect(page.locator(".guide-step")).to_have_text("Thinking…")
    assert_painted(page, after(["draw", "draw"]))
    answers.let_go(for_good=True)
    expect(page.locator(".guide-note")).to_contain_text("Move 1 of")
    game = after(["draw", "draw"])
    follow_one_step(page, game)
    assert_painted(page, game)


def test_the_steps_are_walked_by_keys_and_the_focus_is_never_lost(open_page):
    page = open_page("/solver?game=pharaoh&deal=2&covered_partner=1")
    expect_verdict(page, "Can be won")
    expect(page.locator("#answer")).to_be_focused()
    steps = page.locator("#steps button")
    steps.first.press("ArrowDown")
    expect(steps.nth(1)).to_be_focused()
    expect(steps.nth(1)).to_have_attribute("aria-current", "step")
    expect(page.locator('#steps [tabindex="0"]')).to_have_count(1)
    steps.last.click()
    button(page, "Next move").press("ArrowRight")
    expect(page.locator(".guide-step")).to_have_text("Won.")
    page.keyboard.press("ArrowLeft")
    expect(steps.last).to_have_attribute("aria-current", "step")

    button(page, "Edit cards").click()
    expect(page.locator('.tile[aria-current="true"]')).to_be_focused()
    button(page, "Clear").click()
    button(page, "Rest unknown").press("Enter")
    expect(page.get_by_label("How many are in the stock?")).to_be_focused()


BEGUN = "\n".join(["J", "_ 9", *(" ".join("_" * row) for row in range(3, 8)), "Stock:"])
TAPPED = {"cards": ["J", None, "9", *[None] * 25], "wastes": [[]], "pass": 1, "gone": []}


@pytest.mark.parametrize(
    ("cards", "text", "tiles"),
    [
        ({"text": BEGUN, "tapped": TAPPED}, BEGUN, ["J", "", "9"]),
        ({"text": "J\n2 9", "tapped": None}, "J\n2 9", ["J", "2", "9"]),
        ({"text": "J\n2 9\n? ? ?"}, "J\n2 9\n_ _ _", ["J", "2", "9"]),
    ],
    ids=["tapped", "typed", "from before positions"],
)
def test_a_draft_that_a_release_stored_opens(open_page, cards, text, tiles):
    draft = {"game": "relaxed", "house": {"passes": 2}, "question": "rank", "rank": "10", "need": 3, **cards}
    page = open_page("/healthz")
    page.evaluate("draft => localStorage.setItem('khufu-solver-draft', draft)", json.dumps(draft))
    page.goto("/solver")
    expect(box(page)).to_have_value(text)
    expect_tiles(page, tiles)
    expect(page.locator("#house summary")).to_have_text("House rules 1 changed")
    for label, value in (("Game", "relaxed"), ("Rank", "10"), ("How many you need", "3")):
        expect(page.get_by_label(label, exact=True)).to_have_value(value)


def test_the_page_says_what_it_is_for_without_scripts(open_page):
    page = open_page("/solver", java_script_enabled=False)
    expect(page.get_by_role("heading", level=1)).to_have_text("Solver")
    expect(page.get_by_text("Copy its board as it is now")).to_be_visible()


def test_the_questions_and_a_change_of_rules(open_page):
    page = open_page("/solver")
    box(page).fill("1")
    box(page).press("Enter")
    expect_verdict(page, "Can be won")
    page.get_by_label("Shortest win").check()
    shortest = len(solve(Game("pyramid", DEAL), shortest=True).moves)
    expect(page.locator("#answer")).to_contain_text(f"The shortest win takes {shortest} moves.")

    page.get_by_text("House rules").click()
    page.get_by_role("group", name="Passes").get_by_label("1").check()
    expect_verdict(page, "Cannot be won")
    button(page, "Show the best score").click()
    expect(page.locator("#answer")).to_contain_text("The best score is 25 of 28.")
    expect(page).to_have_url(re.compile(r"\?game=pyramid&deal=1&passes=1&question=best$"))
    page.reload()
    expect(page.locator("#answer")).to_contain_text("The best score is 25 of 28.")

    page.goto("/solver?game=open-stock&deal=1&question=points")
    expect_verdict(page, f"{solve(Game('open-stock', DEAL), points=True).points:,} points")
    page.get_by_label("Cards of a rank").check()
    page.get_by_label("Rank", exact=True).select_option("K")
    page.get_by_label("How many you need").fill("2")
    page.get_by_label("How many you need").press("Enter")
    expect_verdict(page, "2 cards of rank K")
    page.reload()
    length = len(solve(Game("open-stock", DEAL), rank="K", need=2).moves)
    expect(page.locator("#answer")).to_contain_text(f"The shortest way takes {length} moves.")


def test_a_lost_deal_gives_its_reason_and_marks_the_card(open_page):
    page = open_page("/solver?deal=22")
    expect_verdict(page, "Cannot be won")
    expect(page.locator("#answer")).to_contain_text("lies under all four 4s")
    expect(page.locator(".is-marked")).to_have_accessible_name(re.compile("^nine of hearts"))


def solve_faulty(page, text):
    """The fault is named after a pause in typing, and its line moves the button."""
    box(page).fill(text)
    expect(page.locator("#problem")).not_to_be_empty()
    button(page, "Solve").click()


def test_a_doubled_card_is_named_and_mended_with_two_taps(open_page):
    page = open_page("/solver")
    text = "My deal\n" + str(DEAL).replace("7d", "7h")
    solve_faulty(page, text)
    expect(page.locator("#problem.field-error")).to_contain_text(
        "Line 2: 7h appears twice, and 7d is missing"
    )
    expect(box(page)).to_have_value(text)
    expect(page.locator(".tile.is-wrong")).to_have_count(2)
    assert not violations(page)

    button(page, "stock card 12: 7 of hearts, too many").click()
    button(page, "7").click()
    assert Deal.parse(box(page).input_value()) == DEAL
    button(page, "Done").click()
    expect_verdict(page, "Can be won")


def test_copying_a_deal_on_a_phone_with_slips_and_a_reload(open_page):
    page = open_page("/solver", **PHONE)
    tap(button(page, "top card: empty"))
    expect(page.locator(".tile").first).to_be_in_viewport(ratio=1)
    expect(page.locator(".tile").last).to_be_in_viewport(ratio=1)
    tap_in(page, [*RANKS[:3], *RANKS[4:30], "K"])
    tap(button(page, "Backspace"))
    tap(page.locator(".tile").nth(3))
    tap(button(page, "Insert"))
    tap_in(page, [RANKS[3], RANKS[30]])
    expect_tiles(page, RANKS[:31])
    tap(button(page, "Done"))
    expect(page.locator(".editor-status")).to_have_text(
        "Tap in the rest of the stock, or choose Rest unknown."
    )

    tap(button(page, "Clear"))
    expect_tiles(page, [])
    tap(button(page, "Undo"))
    expect_tiles(page, RANKS[:31])
    page.reload()
    expect_tiles(page, RANKS[:31])
    tap(button(page, "Done"))
    expect(page.locator(".editor-status")).to_have_text(
        "Tap in the rest of the stock, or choose Rest unknown."
    )
    tap(button(page, "Solve"))
    expect(button(page, "stock card 4: empty")).to_be_focused()
    tap_in(page, [*RANKS[31:51], "K"])
    expect(page.locator(".editor-status")).to_have_text("K is in 5 times. Missing: 6.")
    assert not violations(page)
    tap_in(page, ["6"])

    tap(button(page, "Done"))
    expect_verdict(page, "Can be won")
    expect(button(page, "Next move")).to_be_in_viewport()
    link = page.get_by_role("link", name="Play this deal").get_attribute("href")
    assert Deal.parse(link.removeprefix("/play/pyramid?deal=")).ranks == DEAL.ranks
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def half_played():
    """Half of the pyramid has gone, 13 cards are unseen, and nearly any play wins."""
    game = Game("pyramid", Deal.numbered(21))
    for move in solve(game, shortest=True).moves:
        if game.score < 14:
            game.play(move)
    return game


def enter_position(page, game):
    """As a player would, who sees ranks alone. Gives the number of taps."""
    ranks = [card.label[:-1] for card in game.deal.cards]
    gone = [not game.position.left >> place & 1 for place in range(28)]
    laid = [
        "Gone" if gone[place] else ranks[place]
        for place in range(28)
        if not any(gone[under] for under in slots_in(game.rules.layout.buries[place]))
    ]
    (stock, (waste,)) = game.position.piles
    for first, keys in (("top card: empty", laid), ("waste card 1: empty", [ranks[at] for at in waste])):
        tap(button(page, first))
        expect(button(page, first)).to_be_focused()
        tap_in(page, keys)
    for question, count in (("How many are in the stock?", len(stock)), ("How many lie under it", 0)):
        page.get_by_label(question).select_option(str(count))
    tap(button(page, "Done"))
    return len(laid) + len(waste) + 7


def card_at(game, where):
    if where == "waste":
        return game.deal.cards[game.position.piles.wastes[0][-1]]
    row, card = map(int, re.findall(r"\d", where) or "11")
    return game.deal.cards[row * (row - 1) // 2 + card - 1]


def follow_one_step(page, game):
    expect(page.locator(".guide-step")).not_to_have_text("Thinking…")
    step, note = page.locator(".guide-step").inner_text(), page.locator(".guide-note").inner_text()
    if step.startswith("Draw"):
        for _ in range(int((re.findall(r"(\d+) times", step) or "1")[0])):
            game.play("draw")
    elif step.startswith("Turn"):
        game.play("redeal")
    else:
        game.play(Move.take(*(card_at(game, where) for where in note.split(" · ")[-1].split(" + "))))
    name = card_at(game, "waste").label[:-1] if note.startswith("Which card came up?") else "Next move"
    before = page.url
    # By its key, since two taps in one place at a test's speed are a double tap.
    button(page, name).press("Enter")
    expect(page).not_to_have_url(before)


def position_in_address(page):
    return View.parse(parse_qs(urlsplit(page.url).query)["deal"][0])


def test_a_half_played_game_with_an_unknown_stock_is_followed_to_a_win(open_page):
    page, game = open_page("/solver", **PHONE), half_played()
    assert enter_position(page, game) < 45
    expect_verdict(page, re.compile(r"\d+% .*to win"))
    assert not violations(page)
    address, start = page.url, position_in_address(page)
    assert (start.score, start.unknown.bit_count()) == (game.score, len(game.position.piles.stock))

    # Another move than the advised, and the wrong card for it, are both taken back.
    tap(page.locator('[data-pile="stock"]'))
    expect(page.locator(".guide-step")).to_have_text("Which card came up?")
    expect(button(page, "K")).to_be_in_viewport(ratio=1)
    tap(page.locator('.guide [data-left]:not([data-left="0"])').first)
    expect(page).to_have_url(re.compile(rf"%3F\*{start.unknown.bit_count() - 1}\b"))
    tap(button(page, "Previous move"))
    tap(button(page, "Previous move"))
    expect(page).to_have_url(address)

    for _ in range(3):
        follow_one_step(page, game)
    page.reload()
    expect_verdict(page, re.compile("to win|Winnable"))
    while not game.over:
        follow_one_step(page, game)
    assert game.won
    expect(page.locator(".guide-step")).to_have_text("Won.")


def test_a_text_in_another_order_shows_what_was_understood(open_page):
    page = open_page("/solver")
    expect(box(page)).to_have_attribute("autocorrect", "off")
    box(page).fill(f"{' '.join(DEAL.codes[28:])}\n{' '.join(DEAL.codes[:28])}")
    expect_tiles(page, RANKS)
    button(page, "Solve").click()
    expect(page.locator(".answer-words")).to_contain_text("The first card to be drawn is 4")

    solve_faulty(page, "Kd\n6h --\nWaste: 5c\nStock: 8c")
    expect(page.locator("#problem.field-error")).to_contain_text("no partner for it has gone")
    button(page, "row 2, card 2: gone").click()
    button(page, "7").click()
    button(page, "Done").click()
    expect(page.locator("#answer")).to_contain_text("This win takes 2 moves.")


def test_the_tiles_take_a_real_keyboard(open_page):
    page = open_page("/solver?game=giza")
    button(page, "top card: empty").focus()
    page.keyboard.type("j10a0qq9")
    expect_tiles(page, ["J", "10", "A", "10", "Q", "Q", "9"])
    for key in ("ArrowUp", "ArrowRight", "Delete"):
        page.keyboard.press(key)
    expect_tiles(page, ["J", "10", "A", "10", "Q", "9"])
    expect(button(page, "row 4, card 1: empty")).to_be_focused()


def test_the_page_says_that_the_solver_is_warming_up_and_then_answers(open_page):
    page = open_page(None, plain_http=True)
    # How long a real server says this depends on its cache. test_solver_routes.py shows that it does.
    not_ready = {"json": {"ready": False}, "headers": {"khufu-release": "any"}}
    page.route(
        "**/api/solver/solve", lambda route: route.fulfill(**not_ready) if not_ready else route.continue_()
    )
    page.goto("/solver?deal=1")
    expect_verdict(page, "Warming up…")
    not_ready.clear()
    expect_verdict(page, "Can be won")


def test_a_lost_connection_is_named_and_loses_nothing(open_page):
    page = open_page("/solver", expected_errors="ERR_INTERNET_DISCONNECTED")
    wait_for_worker(page)
    page.context.set_offline(True)
    box(page).fill(str(DEAL))
    expect(page.locator("#problem")).to_contain_text("can’t be reached")
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/api/solver/read")):
        button(page, "Solve").click()
    expect(page.locator("#problem")).to_contain_text("can’t be reached")
    page.context.set_offline(False)
    button(page, "Solve").click()
    expect_verdict(page, "Can be won")

    page.context.set_offline(True)
    # By key, since the board moves when the first of them gets no answer.
    play(page, "draw draw", by="key")
    expect_verdict(page, "No answer")
    page.context.set_offline(False)
    button(page, "Try again").click()
    expect(page.locator(".guide-note")).to_contain_text("Move 1 of")
    assert_painted(page, after(["draw", "draw"]))
