"""Boards whose piles, shape or counting are not those of Pyramid."""

import json

from playwright.sync_api import expect

from khufu import Deal, Game, solve
from khufu.tables.views import rules_view
from tests.browser.playing import PHONE, SMALL_DESKTOP, cards_in_play, in_modules, play
from tests.support.positions import MADE_UP

_BOARD_OF_ITS_OWN = """({ GameBoard, isLegal, isWon, startPosition, step }, setup) => {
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
    const board = new GameBoard(host, { onMove });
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
    in_modules(page, ["ui/game/game-board", "engine/position"], _BOARD_OF_ITS_OWN, setup)
    fanned = set()

    for move in solve(game).moves:
        game.play(move)
        play(page, [move])
        assert cards_in_play(page) == shown_cards(game)
        fanned.add(page.locator('[data-spot="fanned"]').count())

    assert max(fanned) == 2
    expect(page).to_have_title("won")


def test_open_stock_counts_in_points_until_the_player_prefers_cards(open_page):
    page = open_page("/play/open-stock?deal=227", size=SMALL_DESKTOP)
    game = Game("open-stock", Deal.numbered(227))
    page.evaluate("""() => new MutationObserver((changes) => changes.forEach(({ addedNodes: [node] }) => {
        if (node?.matches?.(".board-award")) (window.awards ??= []).push(node.textContent);
    })).observe(document.querySelector(".board"), { childList: true })""")
    moves = solve(game).moves

    play(page, moves)
    for move in moves:
        game.play(move)

    expect(page.locator("#points")).to_have_text(f"{game.points:,} points")
    expect(page.locator("#ending-summary")).to_contain_text(f"You earned {game.points:,} points.")
    assert sum(map(int, page.evaluate("awards"))) == game.points
    in_modules(page, ["preferences"], "({ setPreference }) => setPreference('counting', 'score')")
    expect(page.locator("#points")).to_be_hidden()
    expect(page.locator("#score")).to_be_visible()
