"""What is painted is the engine's position, however it was played, and the check notices if it is not."""

from itertools import cycle

import pytest

from khufu import Card, Deal, Game, Rules
from khufu.engine import GAMES
from tests.browser.loading import wait_for_worker
from tests.browser.painted import assert_painted
from tests.browser.playing import (
    PHONE,
    SIZES,
    button,
    from_more,
    game_of,
    play,
    query_for,
    tap,
    wait_until_stored,
)

# Deal 1 after 3c+Ts and two draws.
PLANTED = {
    "a taken card is drawn again": ("taken.hidden = false", "should show nothing, and draws Qh"),
    "a copy of a taken card lies over the page": ("copy(taken)", "nothing, and its pixels read Qh"),
    "a card is missing": ("free.hidden = true", "should show Qh, and draws nothing"),
    "a card is transparent": ("free.firstChild.style.opacity = 0", "should show Qh, and draws nothing"),
    "a card is clipped away": ("free.style.clipPath = 'inset(50%)'", "should show Qh, and its pixels read"),
    "a card has another's face": ("free.firstChild.replaceWith(body('Ah'))", "should show Qh, and draws Ah"),
    "a rank is not painted": ("free.querySelector('.card-rank').style.stroke = 'none'", r"pixels read \?h"),
    "a suit is not painted": ("free.querySelector('.card-suit').style.fill = 'none'", r"pixels read Q\?"),
    "a dragged card stays there": (
        "free.firstChild.style.translate = '20px 30px'",
        "Qh is drawn where",
    ),
    "two cards have changed places": (
        "[free.style.left, card('Ah').style.left] = [card('Ah').style.left, free.style.left]",
        "out of line",
    ),
    "a covered card lies on top": ("find('[data-place=\"15\"]').style.zIndex = 9", "its pixels read"),
    "the waste's top lies underneath": ("find('[data-spot=top]').style.zIndex = -5", "waste 0 should show"),
    "the stock is not painted": ("find('.board-stock').style.clipPath = 'inset(50%)'", "should show a back"),
    "the stock's count is stale": ("find('.board-badge').textContent = 24", "should count 22"),
    "a card never comes to rest": ("free.animate({ rotate: ['0deg', '1deg'] }, 1e6)", "still moving"),
}
_PLANT = """(place) => {
    const find = (selector) => document.querySelector(selector);
    const card = (code) => find(`[data-card="${code}"]`);
    const body = (code) => card(code).firstChild.cloneNode(true);
    const [free, taken] = [card("Qh"), find(`[data-place="${place}"]`)];
    taken.firstChild.replaceWith(body("Qh"));
    const copy = (node) => {
        const twin = node.cloneNode(true);
        const { x, y } = node.parentNode.getBoundingClientRect();
        twin.hidden = false;
        Object.assign(twin.style, { position: "fixed", translate: `${x}px ${y}px` });
        document.body.append(twin);
    };
    FAULT;
}"""
_MEND = """(sound) => {
    document.querySelector("body > .board-card")?.remove();
    document.querySelector(".board").replaceChildren(...sound.cloneNode(true).children);
}"""


WAYS = ("tap", "drag", "key", "fast")
# One game of each look: the others differ only in their passes and their scores.
LAYOUTS = [
    *{(rules.layout, rules.draw, rules.open_stock): rules for rules in reversed(GAMES.values())}.values(),
    Rules.named("pharaoh", draw=3, face_down=True),
]


def advance(page, game, count, by="tap"):
    """Makes the next few moves, taking cards where it can, and checks what is painted."""
    moves = []
    while len(moves) < count and game.legal_moves:
        moves.append(game.legal_moves[0])
        game.play(moves[-1])
    play(page, moves, by=by)
    assert_painted(page, game)


def take_back_and_reload(page, game):
    for _ in range(3):
        tap(button(page, "Undo"))
        game.undo()
    assert_painted(page, game)
    from_more(page, "Redo")
    game.redo()
    assert_painted(page, game)
    page.reload()
    assert_painted(page, game)
    page.keyboard.type("rru")
    game.redo()
    assert_painted(page, game)


@pytest.mark.parametrize(
    ("rules", "size"),
    list(zip(LAYOUTS, cycle(SIZES))),
    ids=lambda each: "-".join((each.game, *each.house_rules)) if isinstance(each, Rules) else str(each[0]),
)
def test_every_layout_after_moves_made_every_way_undo_redo_and_reload(open_page, rules, size):
    game = Game(rules, Deal.numbered(227))
    page = open_page(f"/play/{rules.game}?{query_for(rules, game.deal)}", size=size)
    assert_painted(page, game)
    for way in WAYS:
        before = len(game.moves)
        # A pair at the least, since a draw is the same by tap and by drag.
        while not any(move.cards for move in game.moves[before:]) and game.legal_moves:
            advance(page, game, 3, way)
    take_back_and_reload(page, game)


def test_a_game_behind_a_slow_link(open_page, slow_link):
    game = game_of()
    link = slow_link()
    page = open_page("/play/pyramid?deal=1", size=PHONE, on=link)
    advance(page, game, 6, "fast")
    # The worker fetches the whole site, which would take most of a test's patience.
    delay, link.delay = link.delay, 0
    wait_for_worker(page)
    link.delay = delay
    take_back_and_reload(page, game)
    wait_until_stored(page)
    elsewhere = open_page(None, size=PHONE)
    elsewhere.context.add_cookies(page.context.cookies())
    elsewhere.goto("/play/pyramid")
    assert_painted(elsewhere, game)


def test_with_reduced_motion_nothing_moves_and_the_board_is_the_same(open_page):
    game = game_of()
    page = open_page("/play/pyramid?deal=1", size=PHONE, reduced_motion="reduce")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    # Time stands still, so an animation that had begun would never end, and the check would fail.
    for way in WAYS:
        advance(page, game, 2, way)
    take_back_and_reload(page, game)


def test_the_check_notices_each_planted_fault(open_page, subtests):
    moves = "3c+Ts draw draw"
    page = open_page("/play/pyramid?deal=1", size=PHONE)
    play(page, moves)
    assert_painted(page, game_of(moves))
    sound = page.locator(".board").evaluate_handle("board => board.cloneNode(true)")
    for name, (fault, complaint) in PLANTED.items():
        sound.evaluate(_MEND)
        assert_painted(page, game_of(moves))
        with subtests.test(name):
            page.evaluate(_PLANT.replace("FAULT", fault), Deal.numbered(1).slots[Card.parse("3c")])
            with pytest.raises(AssertionError, match=complaint):
                assert_painted(page, game_of(moves), patience=0)
