"""Boards whose piles, shape or counting are not those of Pyramid."""

import json

import pytest
from playwright.sync_api import expect

from khufu import Deal, Game, Rules, solve
from khufu.tables.views import rules_view
from tests.browser.painted import assert_painted
from tests.browser.playing import (
    PHONE,
    button,
    card,
    cards_in_play,
    play,
    prefer,
    press,
    query_for,
    run_script,
    wait_until,
)
from tests.support.accessibility import violations
from tests.support.positions import MADE_UP

_BOARD_OF_ITS_OWN = """
import { GameBoard } from "ui/components/game/game-board";
import { isLegal, isWon, startPosition, step } from "ui/engine/position";

export default (setup) => {
    const host = Object.assign(document.createElement("div"), { style: "height: 100vh" });
    document.body.replaceChildren(host);
    let position = startPosition(setup);
    const onMove = (move) => {
        if (!isLegal(position, move)) return false;
        position = step(position, move);
        board.show(position);
        document.title = isWon(position) ? "won" : "playing";
        return true;
    };
    const board = new GameBoard({ onMove });
    host.append(board.element);
    board.show(position);
}"""


def shown_cards(game):
    """The cards that are buttons on a player's board: what is laid out face up, and the piles' tops."""
    view = game.view
    laid = view.cards[: len(game.rules.layout.slots)]
    left = (card for place, card in enumerate(laid) if card and view.left >> place & 1)
    return set(map(str, (*left, *view.free_cards)))


def test_a_game_that_is_only_a_value_is_solved_drawn_and_played_to_a_win(open_page):
    game = Game(MADE_UP, Deal.numbered(227))
    setup = json.loads(json.dumps(rules_view(MADE_UP), default=str)) | {"cards": game.deal.codes}
    page = open_page("/solver", size=PHONE)
    run_script(page, _BOARD_OF_ITS_OWN, setup)
    fanned = set()

    for move in solve(game).moves:
        game.play(move)
        play(page, [move])
        wait_until(page, lambda: cards_in_play(page) == shown_cards(game), move)
        count = page.locator('[data-spot="fanned"]').count()
        if count not in fanned:
            assert_painted(page, game)
        fanned.add(count)

    assert max(fanned) == 2
    expect(page).to_have_title("won")


@pytest.mark.parametrize(("name", "house"), [("apophis", {}), ("pharaoh", {"draw": 3, "face_down": True})])
def test_a_link_opens_the_game_and_it_is_won_on_the_smallest_phone(open_page, name, house):
    game = Game(Rules.named(name, **house), Deal.numbered(227))
    page = open_page(f"/play/{name}?{query_for(game.rules, game.deal)}", size=(320, 568))
    expect(page.locator("[data-card]")).to_have_count(len(shown_cards(game)))
    assert cards_in_play(page) == shown_cards(game)

    moves = solve(game).moves
    for half, way in ((moves[: len(moves) // 2], "tap"), (moves[len(moves) // 2 :], "fast")):
        play(page, half, by=way)
        for move in half:
            game.play(move)
        assert_painted(page, game)

    expect(page.locator("#ending-title")).to_have_text("You won!")


def test_house_rules_fan_a_draw_and_hide_the_pyramid_from_eye_and_ear(open_page):
    page = open_page("/play/pyramid?deal=227&covered_partner=1", size=(320, 568))
    voice = page.locator(".board [role=log]")
    expect(page.locator("#house-badge")).to_have_text("House rules Covered partner")
    page.locator("#house-badge").click()
    page.get_by_role("group", name="Cards in a draw").get_by_label("3").check()
    page.get_by_label("Face down").check()
    expect(page.get_by_label("Covered partner")).not_to_be_checked()
    button(page, "Use these rules").click()
    expect(page.locator("[data-card]")).to_have_count(7)
    expect(page.get_by_role("dialog")).to_be_hidden()

    page.keyboard.press("d")
    expect(voice).to_contain_text("It lies on the eight of spades and the nine of clubs.")
    fanned = page.locator('[data-spot="fanned"]').first
    fanned.click(position={"x": 10, "y": 10})
    expect(voice).to_contain_text("Only the top card of the waste is free.")
    press(button(page, "face-down card, row 1"))
    expect(voice).to_contain_text("This card turns over when nothing covers it.")
    page.keyboard.type("aq")
    expect(card(page, "9s")).to_have_accessible_name("nine of spades, row 6")
    assert violations(page) == []
    page.keyboard.press("u")
    expect(page.locator('.board [aria-label*="nine of spades"]')).to_have_count(0)


def test_open_stock_counts_in_points_until_the_player_prefers_cards(open_page):
    page = open_page("/play/open-stock?deal=227")
    game = Game("open-stock", Deal.numbered(227))
    page.evaluate("""() => new MutationObserver((changes) => changes.forEach(({ addedNodes: [node] }) => {
        if (node?.matches?.(".board-award:not(.is-row)")) (window.awards ??= []).push(node.textContent);
    })).observe(document.querySelector(".board"), { childList: true })""")
    moves = solve(game).moves

    play(page, moves, by="fast")
    for move in moves:
        game.play(move)

    expect(page.locator("#points")).to_have_text(f"{game.points:,} points")
    expect(page.locator("#ending-summary")).to_contain_text(f"You earned {game.points:,} points.")
    assert sum(map(int, page.evaluate("awards"))) == game.points
    prefer(page, {"Cards": True})
    expect(page.locator("#points")).to_be_hidden()
    expect(page.locator("#score")).to_be_visible()
