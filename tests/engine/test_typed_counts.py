"""A pile may be given by its size, or as any number of unknown cards."""

import random

import pytest

from khufu import Deal, DealError, Game, View
from khufu.engine import GAMES

ROWS = "J\n2 9\nJ 5 7\n7 5 K K\n9 5 A Q K\n3 2 K 9 Q J\nA -- -- 4 5 -- --\n"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Stock: 22", "Stock: ?*22"),
        ("Stock 22", "Stock: ?*22"),
        ("Stock:\n22", "Stock: ?*22"),
        ("Stock,22", "Stock: ?*22"),
        ("Stock (10)", "Stock: ?*10"),
        ("Stock (10 cards):", "Stock: ?*10"),
        ("Stock: 10 cards", "Stock: ?*10"),
        ("Stock 10 cards", "Stock: ?*10"),
        ("Stock:\n10 cards", "Stock: ?*10"),
        ("Stock: 4 9 cards", "Stock: 4 ?*9"),
        ("Stock: 2 cards\n4 8\nWaste: ?*8", "Stock: 4 8\nWaste: ?*8"),
        ("Waste: 15\nStock: 1 card", "Waste: ?*15\nStock: ?"),
        ("Waste: ?*21\nStock: 9", "Waste: ?*21\nStock: 9 --"),
        ("Waste: ?*20\nStock: ?*0", "Waste: ?*20"),
    ],
)
def test_a_count_is_so_many_unknown_cards(typed, meant):
    assert View.parse(ROWS + typed) == View.parse(ROWS + meant)


def test_a_count_may_come_before_the_pyramid():
    assert View.parse(f"Stock: 22\n{ROWS}") == View.parse(f"{ROWS}Stock: ?*22")


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        (ROWS + "Stock: 9", r"line 8: .* \?\*9 for that many unknown cards, or 9 -- if"),
        (ROWS + "Waste: 12\nStock: ?*3", r"\?\*12 .* or Q -- if"),
        (ROWS + "Stock: ?*12\nGone 12", r"\?\*12 .* or Q -- if"),
        (ROWS + "Stock: 0", r"\?\*0 .* or 10 -- if"),
        (ROWS.replace(" ", "").replace("--", "-") + "Stock: 23", r"\?\*23 .* or 2 3 if"),
    ],
)
def test_a_number_that_could_be_a_card_is_refused_with_both_readings(text, readings):
    with pytest.raises(DealError, match=readings):
        View.parse(text)


def test_any_number_is_every_number_that_can_be_typed():
    view = View.parse(ROWS + "Waste: 8 ?* 4\nStock: ?* 6")
    typed = {}
    for waste in range(25):
        for stock in range(25 - waste):
            try:
                typed[waste, stock] = View.parse(f"{ROWS}Waste: 8 ?*{waste} 4\nStock: ?*{stock} 6")
            except DealError:
                continue
    assert set(view.uncounted.counts) == set(typed)
    for counts, alone in typed.items():
        case = view.counted(counts)
        assert (case.left, case.piles, case.unknown) == (alone.left, alone.piles, alone.unknown)
    gone = [each.gone_range[0] for each in typed.values()]
    assert view.gone_range == (min(gone), max(gone))
    assert View.parse(str(view)) == view


@pytest.mark.parametrize("game", ["pyramid", "open-stock", "apophis", "king-tut", "pharaoh"])
def test_the_true_numbers_are_among_those_of_a_game_that_was_played(game):
    played, pick = Game(game, Deal.numbered(3)), random.Random(3)
    for _ in range(6):
        for _ in range(5):
            if not played.over:
                played.play(pick.choice(played.legal_moves))
        stock, wastes = played.position.piles
        board = str(played.view).split("\nWaste:")[0].split("\nStock:")[0]
        piles = "Waste: ?*\n" * GAMES[game].layout.wastes + "Stock: ?*\n"
        view = View.parse(f"{board}{piles}Pass: {played.position.pass_number}", game)
        assert (*map(len, wastes), len(stock)) in view.uncounted.counts


@pytest.mark.parametrize("text", [ROWS.replace("2 9", "2 ?*") + "Stock: ?*9", ROWS + "Waste: ?* 4 ?*"])
def test_any_number_stands_once_and_in_a_pile(text):
    with pytest.raises(DealError, match="may stand once in a waste or the stock"):
        View.parse(text)
