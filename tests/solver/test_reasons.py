"""The reasons for a loss. `test_exhaustive.py` checks that no winnable position is given one."""

import pytest

from khufu import Card, Deal, Rules, solve
from khufu.engine import DECK, Piles, Position, set_of
from tests.support.positions import piles_at

ALL = range(len(DECK))


def position(cards, *, left=None, cursor=28, game="standard", **house_rules):
    """The named cards at their slots, and the others in the gaps, highest first."""
    placed = {slot: Card.parse(code) for slot, code in cards.items()}
    rest = [card for card in DECK if card not in placed.values()]
    deal = Deal(tuple(placed.get(slot) or rest.pop() for slot in ALL))
    rules, left = Rules.named(game, **house_rules), set_of(left or cards)
    return Position(rules, deal, left, piles_at(rules.layout, left, cursor), 1)


@pytest.mark.parametrize(
    ("lost", "reason"),
    [
        (
            position({0: "4c", 1: "9d", 2: "Kc", 3: "4d", 4: "4h", 7: "4s", 30: "9c", 31: "9h", 32: "9s"}),
            "the 9♦ lies under three 4s and over the fourth",
        ),
        (
            position({0: "Ad", 3: "Qc", 4: "Qd", 5: "Qh", 6: "Qs"}, left=ALL),
            "the A♦ lies under all four queens",
        ),
        (position({0: "3c", 1: "Td"}), "the 3♣ lies under the last 10"),
        (
            position({0: "4c", 1: "4d", 2: "9c", 4: "9d", 5: "Kc"}),
            "the 4♣ lies under both remaining 9s",
        ),
        (
            position({0: "9h", 1: "4c", 2: "4d", 4: "9c", 30: "9d", 31: "4h"}),
            "the 4♣ and the 4♦ can pair only with the 9♦: the 9♥ and the 9♣ lie over or under them",
        ),
        (
            position({0: "5c", 28: "8c", 29: "2c", 30: "Jc"}, cursor=30),
            "the 5♣ has no 8 to pair with: the 8♣ is stuck in the waste with no pass left",
        ),
        (
            position({29: "5c", 30: "8c"}, clear_all=True),
            "the 5♣ has no 8 to pair with: a card from the stock cannot pair with an 8 from the stock",
        ),
        (
            position({29: "5c", 30: "8c"}, cursor=30, clear_all=True),
            "the 5♣ is stuck in the waste: no pass is left, and nothing on the table pairs with it",
        ),
        (position({0: "5c", 1: "2c", 28: "Jc", 29: "8c"}, cursor=52), "no move is left"),
    ],
)
def test_a_simple_loss_is_explained(lost, reason):
    solution = solve(lost)
    assert (solution.verdict, solution.reason) == ("unwinnable", reason)


def test_a_loss_with_no_simple_cause_has_no_reason():
    solution = solve(Position.start(Rules.named("pharaoh"), Deal.numbered(1)))
    assert (solution.verdict, solution.reason) == ("unwinnable", None)


def test_a_covered_partner_is_no_obstacle_under_that_house_rule():
    assert solve(position({0: "3c", 1: "Td"}, covered_partner=True)).verdict == "winnable"


def test_cards_from_the_stock_can_meet_on_several_wastes():
    start = Position.start(Rules.named("apophis", clear_all=True), position({29: "5c", 30: "8c"}).deal)
    assert solve(start._replace(left=set_of([29, 30]), piles=Piles((29, 30), ((), (), ())))).moves


def test_a_reason_follows_the_shape_of_the_layout():
    lost = position({0: "3c", 1: "Kc", 7: "Td"}, game="triangle")
    assert solve(lost).reason == "the 3♣ lies under the last 10"
