"""Whole games on the page, and how they end."""

import pytest
from playwright.sync_api import expect

from khufu import Deal, Game, View
from khufu.engine.dead_ends import is_dead_end
from tests.browser.painted import assert_painted
from tests.browser.playing import (
    PHONE,
    button,
    card,
    catch_up,
    from_more,
    game_after,
    game_of,
    let_burst_end,
    page_of,
    path_of,
    play,
    stock,
    tap,
    wait_until_stored,
)
from tests.support.accessibility import violations
from tests.support.games import playouts, shortest_playout
from tests.support.solving import win_of


def heading(page, name):
    return page.get_by_role("heading", name=name)


@pytest.mark.parametrize(
    ("game", "house_rule"),
    [
        ("pharaoh", "open_stock"),
        ("standard", "covered_partner"),
    ],
)
def test_winning_by_touch(open_page, game, house_rule):
    playout = shortest_playout(game, won=True, house_rule=house_rule)
    page = open_page(path_of(playout), size=PHONE)
    play(page, playout["moves"], by="fast")
    expect(heading(page, "You won!")).to_be_visible()
    assert_painted(page, game_after(playout, None))
    wait_until_stored(page)
    page.reload()
    expect(heading(page, "You won!")).to_be_visible()
    assert_painted(page, game_after(playout, None))
    expect(page.locator("#score")).to_have_text(str(playout["score"]))
    expect(button(page, "Undo")).to_be_disabled()
    house = f"&{house_rule}=1" if house_rule else ""
    solver = f"/solver?game={game}&deal={playout['deal']}{house}"
    from_more(page, "Share")
    expect(page.locator("#to-solver")).to_have_attribute("href", solver)


def tab_to(page, code):
    """A card that is still face down is a stop too."""
    steps = card(page, code).evaluate(
        """(card) => {
            const stops = [...document.querySelectorAll('.board-card[tabindex="0"], [data-pile]')];
            return stops.indexOf(card) - stops.indexOf(document.activeElement);
        }"""
    )
    for _ in range(abs(steps)):
        page.keyboard.press("Tab" if steps > 0 else "Shift+Tab")
    expect(card(page, code)).to_be_focused()


def test_winning_by_keyboard(open_page):
    playout = shortest_playout("pharaoh", won=True)
    page = open_page(path_of(playout), size=PHONE, touch=False)
    page.keyboard.press("ArrowDown")
    for move in playout["moves"]:
        if move == "draw":
            page.keyboard.press("d")
            continue
        for code in move.split("+"):
            tab_to(page, code)
            page.keyboard.press("Enter")
    expect(heading(page, "You won!")).to_be_visible()
    expect(page.locator(".board [role=log]")).to_contain_text("You won! All 28 cards")
    assert violations(page) == []
    page.keyboard.press("Tab")
    expect(button(page, "Play Again")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#score")).to_have_text("0")
    expect(page.locator("[data-card]:focus")).to_have_count(1)


def test_losing_narrowly_undoing_and_playing_again(open_page, new_player):
    player = new_player()
    playout = next(each for each in playouts() if (each["game"], each["score"]) == ("pharaoh", 27))
    player.new_game("pharaoh", playout["deal"]).play(*playout["moves"][:-2])
    page = page_of(open_page, player, "/play/pharaoh", size=PHONE)
    play(page, playout["moves"][-2:])
    expect(heading(page, "Just 1 card short")).to_be_visible()
    expect(page.locator("#ending")).to_contain_text(f"You cleared {playout['score']} of 28")
    expect(button(page, "End game")).to_be_hidden()
    card(page, Deal.numbered(playout["deal"]).codes[0]).tap(position={"x": 9, "y": 9}, trial=True)
    assert violations(page) == []

    tap(button(page, "Undo"))
    expect(page.locator("#ending")).to_be_hidden()
    assert_painted(page, game_after(playout, -1))
    from_more(page, "Redo")
    assert_painted(page, game_after(playout, None))
    tap(button(page, "Play Again"))
    expect(page.locator("[data-card]")).to_have_count(35)
    expect(page.locator("#deal-name")).not_to_have_text(f"#{playout['deal']}")
    dealt = game_of("", "pharaoh", int(page.locator("#deal-name").inner_text()[1:]))
    assert_painted(page, dealt)
    page.reload()
    assert_painted(page, dealt)


def test_a_game_that_can_go_nowhere_offers_to_end(open_page):
    def stuck_at(playout):
        game = game_after(playout, 0)
        for count, move in enumerate(playout["moves"]):
            if is_dead_end(game.position):
                return count
            game.play(move)
        return 999

    playout = min((each for each in playouts() if each["game"] == "relaxed"), key=stuck_at)
    page = open_page(path_of(playout), size=PHONE)
    *before, last = playout["moves"][: stuck_at(playout)]
    play(page, before, by="fast")
    catch_up(page)
    expect(page.locator("#ending")).to_be_hidden()
    play(page, [last])
    expect(heading(page, "Nothing more can score")).to_be_visible()
    button(page, "End game").click()
    expect(heading(page, "Out of moves")).to_be_visible()
    expect(button(page, "Play Again")).to_be_visible()
    button(page, "Undo").click()
    expect(heading(page, "Nothing more can score")).to_be_visible()


def last_cards_pair(number):
    """The pairs that take the stock's last card in each of three passes, if the deal has them."""
    game, pairs = Game("pyramid", Deal.numbered(number)), []
    for last in game.deal.codes[:-4:-1]:
        while game.position.stock:
            game.play("draw")
        pairs += [move for move in map(str, game.legal_moves) if move.endswith(f"+{last}")][:1]
        if not pairs or last not in pairs[-1]:
            return None
        game.play(pairs[-1])
        if len(pairs) < 3:
            game.play("redeal")
    return pairs if not game.over else None


def test_the_last_card_of_every_pass_is_drawn_paired_and_undone(open_page):
    number = next(number for number in range(1, 500) if last_cards_pair(number))
    page = open_page(f"/play/pyramid?deal={number}", size=PHONE)
    game = game_of(deal=number)
    for index, pair in enumerate(last_cards_pair(number)):
        last = pair[-2:]
        play(page, ["draw"] * (24 - index), by="fast")
        expect(card(page, last)).to_be_visible()
        expect(page.locator(".board-pass")).to_have_text(f"Pass {index + 1} of 3")
        while game.position.stock:
            game.play("draw")
        play(page, [pair])
        expect(card(page, last)).to_have_count(0)

        tap(button(page, "Undo"))
        assert_painted(page, game)
        tap(button(page, "Undo"))
        expect(stock(page)).to_have_accessible_name(f"Stock, 1 card. Draw. Pass {index + 1} of 3")
        expect(card(page, last)).to_have_count(0)
        play(page, ["draw", pair])
        let_burst_end(page)
        tap(stock(page))
        for move in (pair, "redeal") if index < 2 else (pair,):
            game.play(move)
        assert_painted(page, game)
    expect(page.locator(".board-note")).to_have_text("That was the last pass.")
    wait_until_stored(page)
    page.reload()
    expect(stock(page)).to_have_accessible_name("Stock, empty. Pass 3 of 3")
    expect(page.locator("#score")).to_have_text("3")


def test_a_win_is_compared_with_the_best_and_a_position_is_copied_for_the_solver(open_page, new_player):
    player, playout = new_player(), shortest_playout("pharaoh", won=True)
    earlier = player.new_game("pharaoh", 3)
    for move in win_of("pharaoh", Deal.numbered(3)):
        earlier.do("move", move=move, ms=3_600_000)
    page = page_of(
        open_page, player, path_of(playout), unhurried=True, permissions=["clipboard-read", "clipboard-write"]
    )
    play(page, playout["moves"][:9])
    from_more(page, "Share")
    button(page, "Copy position").click()
    expect(page.locator(".toast")).to_contain_text("Position copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert str(View.parse(copied, "pharaoh")) == str(View.parse(str(game_after(playout, 9).view), "pharaoh"))
    play(page, playout["moves"][9:], by="fast")
    expect(page.locator("#ending-record")).to_have_text("Your best time", use_inner_text=True)
    expect(page.locator("#ending-record")).to_be_visible()
    expect(page.locator("#ending-accuracy")).to_contain_text("%")
    page.goto("/stats")
    expect(page.locator(".stats-accuracy .bars > *")).to_have_count(2)
