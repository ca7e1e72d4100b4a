"""Rules and positions for the coach's tests."""

from itertools import product
from random import Random

from khufu import Deal, Game, Rules
from khufu.coach import choose_move
from khufu.engine import DECK, Card, View

BOTH = (False, True)
EVERY_RULE_SET = [
    Rules.named(game, passes=passes, open_stock=open_stock, covered_partner=covered, clear_all=clear_all)
    for game, passes, open_stock, covered, clear_all in product(
        ("pyramid", "pharaoh"), (1, 2, 3, None), BOTH, BOTH, BOTH
    )
] + [Rules.named("giza", covered_partner=covered, clear_all=clear) for covered, clear in product(BOTH, BOTH)]
NEWER_RULE_SETS = [
    Rules.named(game, **house)
    for game, house in [
        ("apophis", {}),
        ("apophis", {"passes": None, "clear_all": True}),
        ("apophis", {"passes": 1, "open_stock": True, "face_down": True}),
        ("king-tut", {}),
        ("king-tut", {"face_down": True}),
        ("king-tut", {"open_stock": True, "covered_partner": True}),
        ("triangle", {}),
        ("triangle", {"face_down": True}),
        ("triangle", {"covered_partner": True, "passes": 1}),
        ("pharaoh", {"draw": 3}),
        ("pharaoh", {"face_down": True}),
        ("pyramid", {"face_down": True}),
        ("tuts-tomb", {"face_down": True}),
        ("giza", {"face_down": True}),
    ]
]


def played(rules, number, moves, level="steady", slips=0.0):
    """A game after this many of a bot's moves, of which a share are slips: any legal move at all."""
    game, dice = Game(rules, Deal.numbered(number)), Random(number)
    while len(game.moves) < moves and (move := choose_move(View.of(game.position), level)):
        game.play(dice.choice(game.legal_moves) if dice.random() < slips else move)
    return game


def replayed(game, moves):
    """A new game of the same deal."""
    again = Game(game.rules, game.deal)
    for move in moves:
        again.play(move)
    return again


def deal_with(cards):
    """A deal with these cards, by slot, and the others in the order of a new deck."""
    chosen = {slot: Card.parse(code) for slot, code in cards.items()}
    others = (card for card in DECK if card not in chosen.values())
    return Deal(tuple(chosen.get(slot) or next(others) for slot in range(len(DECK))))
