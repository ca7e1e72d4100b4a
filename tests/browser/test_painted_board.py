"""The check of what is painted notices each kind of fault."""

import pytest

from khufu import Card, Deal, Game
from tests.browser.painted import assert_painted
from tests.browser.playing import PHONE, play, wait_until_stored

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


def game_of(moves):
    game = Game("pyramid", Deal.numbered(1))
    for move in moves.split():
        game.play(move)
    return game


def test_the_check_notices_each_planted_fault(open_page, subtests):
    moves = "3c+Ts draw draw"
    page = open_page("/play/pyramid?deal=1", size=PHONE)
    play(page, moves)
    wait_until_stored(page)
    for name, (fault, complaint) in PLANTED.items():
        page.reload()
        assert_painted(page, game_of(moves))
        with subtests.test(name):
            page.evaluate(_PLANT.replace("FAULT", fault), Deal.numbered(1).places[Card.parse("3c")])
            with pytest.raises(AssertionError, match=complaint):
                assert_painted(page, game_of(moves), patience=0)
