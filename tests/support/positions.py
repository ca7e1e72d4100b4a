"""Rules and positions that no numbered deal and no plain game would give."""

from contextlib import suppress
from itertools import product

from khufu import Rules, RulesError
from khufu.engine import GAMES, Layout, Piles, slots_in

MADE_UP = Rules(
    "made-up", "Made Up", Layout.of_rows(range(1, 8)).with_reserve(3).with_wastes(2), passes=2, draw=2
)
_CHOICES = {
    "passes": (1, 2, 3, "unlimited"),
    "draw": (1, 3),
    **dict.fromkeys(("open_stock", "covered_partner", "clear_all", "face_down"), (False, True)),
}


def every_rule_set():
    """Each layout of the catalogue under every mix of house rules that it takes."""
    found = {}
    for (game, plain), values in product(GAMES.items(), product(*_CHOICES.values())):
        house = {
            rule: value for rule, value in zip(_CHOICES, values, strict=True) if value != getattr(plain, rule)
        }
        with suppress(RulesError):
            found.setdefault((plain.layout, values), Rules.named(game, **house))
    return list(found.values())


def piles_at(layout, left, cursor):
    """One waste, which holds the cards that are left before the place `cursor`."""
    cards = slots_in(left & layout.stock)
    waste = tuple(place for place in cards if place < cursor)
    return Piles(tuple(cards[len(waste) :]), (waste,) * layout.wastes)
