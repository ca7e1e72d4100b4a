"""Whole rounds among friends, as they play them."""

import itertools
import json
import re

import pytest
from playwright.sync_api import expect

from khufu import Deal, Game
from tests.browser.friends import BY_SOCKET, WAYS, visit_fixture  # noqa: F401
from tests.browser.painted import assert_painted
from tests.browser.playing import (
    PHONE,
    SIZES,
    button,
    card,
    cards_in_play,
    press,
    resize,
    stock,
    tap,
)
from tests.support.accessibility import violations
from tests.support.events import score as take_one
from tests.support.games import playout
from tests.support.racing import await_end

# The table's panels may scroll between rounds. In play nothing may, and no control may lie off the screen.
MISFITS = """() => {
    const parts = document.querySelectorAll("[data-card], [data-pile], .rival, .room-tools button, #clock");
    const shown = [...parts].filter((part) => part.offsetParent);
    const boxes = shown.map((part) => [part, part.getBoundingClientRect()]);
    const outside = boxes.filter(([, box]) =>
        box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1);
    const { scrollWidth, scrollHeight } = document.documentElement;
    const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
    return [...outside.map(([part]) => part.outerHTML), ...(scrolls ? ["the page scrolls"] : [])];
}"""
LONGEST_NOTICE = """() => document.querySelector("#toasts").insertAdjacentHTML(
    "beforeend", '<div class="toast"><span>The server is busy. Your moves are kept.</span></div>')"""
UNDER_A_NOTICE = """() => {
    const notice = document.querySelector(".toast").getBoundingClientRect();
    return [...document.querySelectorAll(".site-header, [data-card], [data-pile]")].filter((part) => {
        const box = part.getBoundingClientRect();
        const across = Math.min(box.right, notice.right) - Math.max(box.left, notice.left);
        return across > 1 && Math.min(box.bottom, notice.bottom) - Math.max(box.top, notice.top) > 1;
    }).map((part) => part.dataset.card ?? part.className);
}"""
NOTE_CHANGES = """() => {
    window.changed = new Set();
    const note = ({ target }) => {
        const part = target.closest ? target : target.parentElement;
        if (!part.closest("#voice")) changed.add(part.closest(".rival")?.dataset.member ?? part.outerHTML);
    };
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    const parts = document.querySelectorAll("#room > :not(.round-board)");
    for (const part of parts) new MutationObserver((all) => all.forEach(note)).observe(part, everything);
}"""
NOTE_CELEBRATIONS = """() => {
    window.celebrations = new Set();
    new MutationObserver(() => {
        for (const bit of document.querySelectorAll(".confetti")) celebrations.add(bit.parentElement.id);
    }).observe(document.body, { subtree: true, childList: true });
}"""


def test_three_friends_and_a_bot_chat_race_and_play_again(visit, server):
    ana = visit(None).join("Ana")
    ana.page.get_by_label("Game", exact=True).select_option("standard")
    ana.page.get_by_label("Time limit").select_option(label="30 minutes")
    ana.page.get_by_label("Bot level").select_option("casual")
    tap(button(ana.page, "Add bot"))
    ana.say("Welcome!")
    expect(ana.messages).to_have_text(["Welcome!"])
    code = ana.page.get_by_label("Invitation link").input_value().rsplit("/", 1)[1]
    bo = visit(code, plain_http=True).join("Bo")
    cy = visit(code, size=PHONE).join("Cy")
    friends = [ana, bo, cy]
    assert not bo.page.evaluate("isSecureContext")
    bo.say("Hello 👋")
    for friend in friends:
        expect(friend.messages).to_have_text(["Welcome!", "Hello 👋"])
    expect(bo.page.locator(".seat")).to_contain_text(["Host", "Casual bot", "You", "Cy"])
    expect(button(bo.page, "Start")).to_be_hidden()

    tap(button(ana.page, "Start"))
    for friend in friends:
        friend.await_play()
    assert cards_in_play(ana.page) == cards_in_play(bo.page) == cards_in_play(cy.page)
    expect(ana.page.get_by_role("timer", name="Time left", exact=True)).to_have_text(
        re.compile(r"^(30|2\d):\d\d$")
    )
    expect(button(ana.page, "Undo")).to_have_count(0)

    server.advance(5)
    bo.hurry(most_takes=2)
    ways = itertools.chain(WAYS, itertools.repeat(BY_SOCKET))
    while bo.tab.board["state"] == "playing":
        bo.move(next(ways))
    bo.expect_board()
    score, bo_id = bo.tab.board["score"], bo.tab.view["you"]
    expect(cy.chip(bo_id).locator("b")).to_have_text(str(score))
    expect(cy.chip(bo_id).locator("rect:not(.is-gone)")).to_have_count(28 - score)
    expect(cy.chip(bo_id)).to_be_disabled()

    # Bo has finished, and follows Cy without seeing a card of her stock.
    tap(bo.chip(cy.tab.view["you"]))
    expect(bo.status).to_have_text("Watching Cy")
    server.advance(5)
    cy.hurry(most_takes=2)
    for way in WAYS:
        cy.move(way)
        cy.expect_board()
        assert_painted(bo.page, cy.tab.seen, "#followed-board", piles=False)
    bo.page.reload()
    bo.expect_board()
    tap(bo.chip(cy.tab.view["you"]))
    assert_painted(bo.page, cy.tab.seen, "#followed-board", piles=False)
    followed = bo.page.get_by_role("group", name="Cy’s pyramid")
    expect(followed.get_by_role("img")).to_have_count(28 - cy.tab.board["score"])

    tap(button(ana.page, "Give up"))
    ana.confirm("Cancel")
    ana.move()
    ana.give_up()
    cy.give_up()
    await_end(server, ana.tab)
    recap = ana.tab.round["recap"]
    for friend in friends:
        standings = friend.page.get_by_role("table", name="Standings")
        expect(standings.locator(".name")).to_have_text([row["name"] for row in recap["standings"]])
        expect(standings.locator("td b")).to_have_text([str(row["score"]) for row in recap["standings"]])
    expect(ana.page.get_by_role("img", name="Scores over")).to_have_accessible_name(
        re.compile(rf"Bo {score}\b")
    )
    expect(ana.page.locator(".chart-line")).to_have_count(4)
    expect(ana.seat("Bo")).to_contain_text(f"{score} point")
    expect(ana.page.locator('#chat [data-kind="result"]').first).to_contain_text(re.compile("[Rr]ound 1"))
    assert violations(ana.page) == []

    tap(button(ana.page, "Replay Bo’s board"))
    replayed = Game("standard", Deal.parse(ana.tab.round["deal"], "standard"))
    moves = next(board["moves"] for board in recap["boards"] if board["member"] == bo_id)
    assert_painted(ana.page, replayed, "#replay")
    for move in moves[:3]:
        tap(button(ana.page, "Next move"))
        replayed.play(move)
    assert_painted(ana.page, replayed, "#replay")
    tap(button(ana.page, "Last move"))
    for move in moves[3:]:
        replayed.play(move)
    assert_painted(ana.page, replayed, "#replay")
    expect(ana.page.locator(".replay-words")).to_have_text(f"The end: {score} of 28.")
    ana.page.keyboard.press("Escape")
    server.wait_for_solver()
    tap(button(bo.page, "Review"))
    expect(bo.page.get_by_role("dialog", name="Review")).to_contain_text(f"{score} of 28 cards cleared")
    bot = next(row for row in recap["standings"] if row["name"] not in ("Ana", "Bo", "Cy"))
    with bo.page.expect_request(lambda request: request.post_data_json == {"member": bot["member"]}):
        bo.page.get_by_role("dialog", name="Review").get_by_label("Whose board").select_option(bot["member"])
    expect(bo.page.get_by_role("dialog", name="Review")).to_contain_text(
        f"{bot['score']} of 28 cards cleared"
    )
    bo.page.keyboard.press("Escape")
    tap(bo.page.get_by_role("button", name="Replay").first)
    solver = bo.page.get_by_role("link", name="Solve it").get_attribute("href")
    assert solver == f"/solver?game=standard&deal={ana.tab.round['deal'].replace(' ', '+')}"

    # The next round clears the way to the board, whatever was open.
    tap(cy.page.get_by_role("button", name="Chat"))
    server.fix_deal(2)
    tap(button(ana.page, "Play Again"))
    for friend in friends:
        friend.await_play(2)
        expect(friend.page.locator(".rival b").first).to_have_text("0")
    expect(cy.page.get_by_label("Message")).to_be_hidden()
    bo.move()


def test_a_rivals_move_changes_only_their_own_chip(visit, new_player):
    code = new_player().new_table()
    ana = visit(code, size=PHONE).join("Ana")
    bo = new_player().sit(code, "Bo")
    tap(button(ana.page, "Start"))
    ana.await_play()
    expect(ana.page.locator("#voice")).to_contain_text("Go!")

    ana.page.evaluate(NOTE_CHANGES)
    bo.await_play()
    take_one(bo)
    expect(ana.chip(bo.view["you"]).locator("b")).to_have_text(str(bo.board["score"]))
    assert ana.page.evaluate("[...changed]") == [bo.view["you"]]


def test_a_cleared_board_is_celebrated_before_the_results(visit, server, new_player):
    deal, (*moves, last) = playout("giza", won=True)
    server.fix_deal(deal)
    ana = visit(new_player().new_table("giza"), size=PHONE).join("Ana")
    tap(button(ana.page, "Start"))
    ana.await_play()
    ana.make(moves, "fast")
    ana.expect_board()
    ana.page.evaluate(NOTE_CELEBRATIONS)
    ana.make([last], "tap")
    expect(ana.page.get_by_role("heading", name="You win!")).to_be_focused()
    assert ana.page.evaluate("[...celebrations]") == ["celebration", "results-celebration"]
    expect(ana.page.locator("#voice")).to_contain_text("You cleared it!")
    ana.page.reload()
    expect(ana.page.locator("#results .winged-sun")).to_be_attached()
    expect(ana.page.locator(".confetti")).to_have_count(0)


def test_two_friends_play_together_to_the_end(visit, new_player):
    code = new_player().new_table("standard")
    ana = visit(code).join("Ana")
    bo = visit(code, size=PHONE, plain_http=True).join("Bo")
    ana.page.get_by_label("Together").check()
    tap(button(ana.page, "Start"))
    ana.await_play()
    bo.await_play()
    expect(ana.status).to_have_text("Your turn")
    expect(bo.status).to_have_text("Ana’s turn")
    expect(bo.page.locator("#turn-clock")).to_have_text(re.compile(r"^0:\d\d$"))
    expect(button(bo.page, "Give up")).to_be_hidden()

    # Out of turn, Bo can point at a card and do no more.
    press(stock(bo.page))
    bo.expect_toast("It is Ana’s turn.")
    pointed = max(ana.tab.round["cards"][21:], key=lambda code: code[0] != "K")
    press(card(bo.page, pointed))
    expect(card(ana.page, pointed)).to_have_attribute("style", re.compile(r"--mark: var\(--seat-1\)"))
    expect(card(ana.page, pointed)).to_have_attribute("data-pointer", "Bo")
    bo.page.keyboard.press("Escape")
    expect(ana.page.locator(".is-marked")).to_have_count(0)

    friends = {friend.tab.view["you"]: friend for friend in (ana, bo)}
    takes = dict.fromkeys(friends, 0)
    takes[ana.tab.view["you"]] += ana.hurry(most_takes=1)
    bo.page.reload()
    ways, last = itertools.chain(WAYS * 2, itertools.repeat(BY_SOCKET)), None
    while ana.tab.sync() or ana.tab.board["state"] == "playing":
        member, way = ana.tab.board["turn"]["member"], next(ways)
        mover = friends[member]
        if member != last:
            expect(mover.page.locator(".rival b")).to_have_text([str(count) for count in takes.values()])
            expect(mover.status).to_have_text("Your turn")
        if way != BY_SOCKET:
            mover.expect_board()
        takes[member] += bool(mover.move(way).cards)
        last = member

    for friend in friends.values():
        expect(friend.page.get_by_role("heading", name="Out of moves")).to_be_visible()
        counts = friend.page.get_by_role("table", name="Standings").get_by_role("cell")
        expect(counts).to_have_text([str(count) for count in sorted(takes.values(), reverse=True)])
    assert violations(bo.page) == []


def test_a_rivals_score_counts_a_king_from_the_waste_when_all_cards_must_go(visit, new_player):
    code = new_player().new_table()
    bo = new_player().sit(code, "Bo")
    bo.do("set_up", game="pyramid", house={"clear_all": True}, mode="race", time_limit=300)
    ana = visit(code).join("Ana")
    bo.do("start", round=1)
    bo.await_play()
    expect(ana.chip(bo.view["you"]).locator("b")).to_have_text("0")
    bo.play("draw")
    while bo.board["cards"][-1][0] != "K":
        bo.play("draw")
    bo.play(bo.board["cards"][-1])
    expect(ana.chip(bo.view["you"]).locator("b")).to_have_text("1")


def test_a_card_names_everyone_who_points_at_it(visit, new_player):
    code = new_player().new_table()
    ana = visit(code).join("Ana")
    others = [new_player().sit(code, name) for name in ("Bo", "Cy")]
    ana.page.get_by_label("Together").check()
    tap(button(ana.page, "Start"))
    ana.await_play()
    pointed = card(ana.page, ana.tab.round["cards"][27])
    for tab, names in zip(others, ("Bo", "Bo\nCy"), strict=True):
        tab.socket.send('{"type": "select", "place": 27}')
        expect(pointed).to_have_attribute("data-pointer", names)


def test_the_table_is_told_when_a_bot_covers_a_turn(visit, new_player):
    """A real turn clock runs for half a minute, so the page is handed what the server sends after it."""
    code = new_player().new_table()
    ana = new_player().sit(code, "Ana")
    bo = visit(code).join("Bo")

    def covering_for_ana(part):
        return part | {"covered": True} if "covered" in part and part["member"] == ana.view["you"] else part

    def relay(socket):
        socket.connect_to_server().on_message(
            lambda text: socket.send(json.dumps(json.loads(text, object_hook=covering_for_ana)))
        )

    # His second connection keeps Bo at the table while the page reloads.
    bo.tab.sync()
    bo.page.route_web_socket("**/ws/*", relay)
    bo.page.reload()
    ana.do("set_up", game="pharaoh", house={}, mode="together", time_limit=None)
    ana.do("start", round=1)
    ana.await_play()
    expect(bo.status).to_have_text("A bot is moving for Ana")
    expect(bo.page.locator("#turn-clock")).to_be_empty()

    while not ana.board["takes"]:
        ana.play(min(ana.seen.imagine().legal_moves, key=lambda move: not move.cards))
    expect(bo.page.locator("#status-detail")).to_contain_text("For Ana, a bot took the ")


def test_a_full_race_fits_every_screen_and_a_latecomer_watches(visit, new_player):
    code = new_player().new_table("pharaoh")
    host = new_player().sit(code, "W" * 24)
    bo = visit(code, size=PHONE).join("Bo")
    for _ in range(6):
        host.do("add_bot")
    host.do("set_up", game="pharaoh", house={}, mode="race", time_limit=3600)
    host.do("start", round=1)
    bo.await_play()
    expect(bo.page.locator(".rival")).to_have_count(8)
    bo.page.evaluate(LONGEST_NOTICE)
    for size in SIZES:
        resize(bo.page, size)
        assert bo.page.evaluate(MISFITS) == [], size
        assert bo.page.locator(".room-tools button:visible").count() <= 5, size
        assert bo.page.evaluate(UNDER_A_NOTICE) == [], size
        assert bo.page.locator("[data-card]").first.bounding_box()["width"] >= 40, size

    # Chat waits to be asked for, counts what was missed, and leaves the board in sight.
    resize(bo.page, PHONE)
    host.do("say", text="One")
    host.do("say", text="Two")
    expect(button(bo.page, "Chat 2 unread")).to_be_visible()
    expect(bo.page.get_by_label("Message")).to_be_hidden()
    assert violations(bo.page) == []
    bo.page.reload()
    tap(button(bo.page, "Chat 2 unread"))
    expect(bo.messages.last).to_be_in_viewport()
    expect(bo.page.locator("#unread")).to_be_hidden()
    resize(bo.page, PHONE)
    assert bo.page.evaluate(MISFITS) == []
    bo.move()
    tap(button(bo.page, "Count"))
    expect(bo.page.get_by_role("table", name="Cards by rank")).to_be_visible()
    expect(bo.page.get_by_label("Message")).to_be_hidden()
    bo.page.keyboard.press("m")
    expect(bo.page.get_by_label("Message")).to_be_focused()

    # An on-screen keyboard shrinks the visual viewport alone, and no test can raise a real one.
    bo.page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", { value: 400 });
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    field = bo.page.get_by_label("Message").bounding_box()
    assert 300 < field["y"] + field["height"] <= 400

    late = visit(code)
    expect(late.page.locator("#door")).to_contain_text("You watch this one, and play the next.")
    late.join("Cy")
    expect(late.status).to_have_text("Watching WWWWWWWWW…")
    expect(late.page.locator("#status")).to_contain_text("You play the next round")
    late.chip(bo.tab.view["you"]).press("Enter")
    expect(late.status).to_have_text("Watching Bo")
    expect(late.page.locator("[data-card], [data-pile]").filter(visible=True)).to_have_count(0)
    assert violations(late.page) == []


@pytest.mark.parametrize("mode", ["Race", "Together"])
def test_friends_play_three_wastes_face_down(visit, mode):
    ana = visit(None).join("Ana")
    ana.page.get_by_label("Game", exact=True).select_option("apophis")
    ana.page.get_by_role("radio", name=mode).check()
    ana.page.locator("#setup summary").click()
    ana.page.get_by_label("Face down").check()
    bo = visit(ana.code).join("Bo", "Watch instead")
    expect(bo.page.locator("#setup-words")).to_contain_text("Face down")
    tap(button(ana.page, "Start"))
    ana.await_play()
    expect(ana.page.locator("[data-card]")).to_have_count(7)

    while not ana.tab.board["score"] and ana.tab.board["state"] == "playing":
        ana.move()

    score = ana.tab.board["score"]
    expect(bo.page.locator('.board:visible [data-spot="laid"]')).to_have_count(28 - score)
    ana.expect_board()
