"""What is read from screenshots of games."""

from itertools import product

import pytest
from PIL import Image, ImageDraw

from khufu import View
from khufu.pictures import DoubtfulCardsWarning, PictureError, read_picture
from tests.support.screenshots import (
    Look,
    drawn_deck,
    laid_out,
    other_game,
    played,
    saved,
    screenshot,
    shown_by,
)

LOOKS = {
    "ranks ten pixels high": Look((420, 420), 44),
    "large": Look((1300, 1400), 160, shadows=True),
    "far apart": Look((1000, 800), across=1.6, down=0.6),
    "tight and shaded": Look(across=1, down=0.3, shade=0.55),
    "on a pale table": Look(table=(235, 230, 220), texture="gradient", piles_above=True),
    "on wood": Look(table=(130, 90, 40), texture="wood"),
}


def read(picture, game=None):
    return read_picture(saved(picture), game)


def seen_in(reading):
    return reading.pyramid, reading.waste, reading.stock, reading.reserve


def with_card(code, image):
    return drawn_deck() | {code: image}


@pytest.mark.parametrize("look", LOOKS)
def test_a_game_under_way_is_read_whatever_its_look(look):
    position = played(5, moves=14)
    reading = read(screenshot(position, LOOKS[look]))
    assert "-" in reading.pyramid
    assert seen_in(reading) == shown_by(position)
    assert reading.doubtful == ()


@pytest.mark.parametrize(
    "deck",
    [
        {"paper": "#202028", "inks": ("white", "#ff9090")},
        {"signs": "123456789TVDR"},
        {"signs": "A23456789TBDK"},
    ],
    ids=["light on dark", "French", "German"],
)
def test_other_decks(deck):
    assert seen_in(read(screenshot(played(1), deck=drawn_deck(**deck)))) == shown_by(played(1))


@pytest.mark.parametrize("deck", [{"outline": "white"}, {"rank_size": 130}], ids=["no outline", "huge ranks"])
def test_no_card_is_lost_where_edges_are_hard_to_see(deck):
    position = played(5, moves=14)
    assert read(screenshot(position, deck=drawn_deck(**deck))).pyramid == shown_by(position)[0]


def test_a_rank_in_both_top_corners_is_one_card():
    deck = {code: card.copy() for code, card in drawn_deck(rank_size=48).items()}
    for card in deck.values():
        card.paste(card.crop((8, 8, 72, 70)), (128, 8))
    position = played(5, moves=14)
    assert seen_in(read(screenshot(position, deck=deck))) == shown_by(position)


@pytest.mark.parametrize(
    ("game", "moves"),
    [*product(["pyramid", "open-stock", "triangle"], [0, 9]), ("pharaoh", 0), ("pharaoh", 4)],
)
def test_the_game_that_fits_is_offered(game, moves):
    position = played(2, game, moves)
    reading = read(screenshot(position))
    assert (reading.game, seen_in(reading)) == (game, shown_by(position))
    assert View.parse(reading.position, game).score == position.score


@pytest.mark.parametrize("left", [0b111, 0b1011, 0b11_1111, 0b1000_100_10_1])
def test_the_last_cards_are_found_with_whole_rows_gone(left):
    start = played(1)
    position = start._replace(left=left | start.stock)
    assert seen_in(read(screenshot(position))) == shown_by(position)


def test_three_cards_in_a_row_are_doubtful_until_the_game_is_given():
    position = played(2, "pharaoh", 9)
    assert read(screenshot(position)).doubtful_beside
    assert seen_in(read(screenshot(position), "pharaoh")) == shown_by(position)


def test_the_position_leaves_open_what_a_picture_cannot_show():
    reading = read(screenshot(played(2, "open-stock", 9)))
    assert reading.position.splitlines()[7:] == [f"Waste: ?* {reading.waste}", f"Stock: {reading.stock} ?*"]
    assert reading.doubtful_beside == ("waste", "stock")


@pytest.mark.parametrize("game", ["giza", "apophis", "king-tut", "pharaoh"])
def test_the_position_can_be_typed_in_the_game_that_was_given(game):
    view = View.parse(read(screenshot(played(1)), game).position, game)
    assert [card.rank for card in view.cards[:28]] == list(played(1).deal.ranks[:28])


def test_many_cards_beside_the_pyramid_are_gizas_columns():
    position = played(1, "giza")
    cards = [
        (code, 20 + slot.x * 86, 50 + slot.row * 45 + 420 * (slot.area == "column"), 1)
        for code, slot in zip(position.deal.codes, position.rules.layout.slots, strict=True)
    ]
    reading = read(laid_out(cards, Look((740, 720)), drawn_deck()))
    assert (reading.game, reading.pyramid, reading.reserve) == ("giza", shown_by(played(1))[0], ())


@pytest.mark.parametrize(("slot", "taken_as"), [(0, "?"), (12, "?"), (24, "-")])
def test_a_card_whose_rank_is_hidden_is_doubtful(slot, taken_as):
    code = played(1).deal.codes[slot]
    smudged = drawn_deck()[code].copy()
    ImageDraw.Draw(smudged).rectangle((8, 8, 100, 80), "white")
    reading = read(screenshot(played(1), deck=with_card(code, smudged)))
    assert reading.pyramid[slot] == taken_as
    assert reading.doubtful == (slot,)


def test_a_gap_under_a_card_is_doubtful():
    start = played(1)
    reading = read(screenshot(start._replace(left=start.left & ~(1 << 7))))
    assert (reading.pyramid[7], reading.doubtful) == ("?", (7,))


def test_five_of_a_rank_are_all_doubtful():
    codes = played(1).deal.codes[:28]
    fives = [slot for slot, code in enumerate(codes) if code[0] == "5"]
    assert len(fives) == 4
    picture = saved(screenshot(played(1), deck=with_card(codes[0], drawn_deck()["5s"])))
    reading = read_picture(picture)
    assert reading.doubtful == (0, *fives)
    assert (reading.pyramid.count("5"), reading.pyramid.count("?")) == (4, 1)
    with pytest.warns(DoubtfulCardsWarning, match="row 1 card 1, row 3 card 2"):
        View.from_picture(picture)


@pytest.mark.filterwarnings("error")
def test_a_view_comes_from_a_path_or_from_bytes(tmp_path):
    position = played(5, moves=14)
    (file := tmp_path / "game.png").write_bytes(saved(screenshot(position)))
    view = View.from_picture(file)
    assert (
        view
        == View.from_picture(str(file), "pyramid")
        == View.from_picture(file.read_bytes(), position.rules)
    )
    assert (view.score, len(view.legal_moves)) == (position.score, len(position.legal_moves))


@pytest.mark.parametrize("name", ["klondike", "freecell", "golf", "tripeaks", "open-tripeaks"])
def test_another_game_is_refused(name):
    with pytest.raises(PictureError) as refusal:
        read(other_game(name))
    assert refusal.value.code == "no_pyramid"


def test_the_slope_of_a_new_klondike_game_is_no_side_of_a_pyramid():
    with pytest.raises(PictureError, match="No pyramid"):
        read(other_game("klondike", Look((800, 700), down=0.55), seed=2))


@pytest.mark.parametrize(
    "picture",
    [
        lambda: Image.new("RGB", (500, 500), "green"),
        lambda: Image.effect_mandelbrot((500, 500), (-0.8, 0.05, -0.7, 0.15), 200),
        lambda: laid_out([], Look(texture="scenery"), drawn_deck()),
        lambda: Image.new("L", (100_000, 1)),
    ],
    ids=["blank", "intricate", "only words", "a thread"],
)
def test_a_picture_without_cards_is_refused(picture):
    with pytest.raises(PictureError, match="No pyramid"):
        read(picture())


def test_a_pyramid_is_not_read_as_one_on_its_tip():
    with pytest.raises(PictureError, match="No pyramid"):
        read(screenshot(played(1)), "triangle")


def test_the_reserves_cards_keep_their_slots():
    position = played(5, "pharaoh", moves=8)
    reserve = read(screenshot(position), "pharaoh").reserve
    assert "-" in "".join(reserve).rstrip("-")
    assert reserve == shown_by(position)[3]
