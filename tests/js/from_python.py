"""Prints, as JSON, the games that the tests of this folder play and what Python's engine says of them."""

import csv
import json
import random
import sys
from pathlib import Path

from khufu import Deal, Game, Rules
from khufu.engine import DRAW, GAMES, View, places_in
from khufu.tables.views import rules_view
from tests.support.games import playouts


def setup(rules, number):
    return {**rules_view(rules), "cards": Deal.numbered(number).codes}


def random_games():
    """Under every mix of house rules, with a leaning to pairs so that games go deep."""
    chance = random.Random(13)
    for number in range(1, 121):
        house = {rule: chance.random() < 0.5 for rule in ("open_stock", "covered_partner", "clear_all")}
        rules = Rules.named(
            ("pyramid", "pharaoh")[number % 2], passes=chance.choice([1, 2, 3, None]), **house
        )
        game = Game(rules, Deal.numbered(number))
        while not game.over:
            game.play(chance.choice(game.legal_moves) if chance.random() < 0.3 else game.legal_moves[0])
        yield rules, number, [str(move) for move in game.moves]


def summary(position):
    return {
        "seen": position.seen.bit_count(),
        "legal": sorted(map(str, position.legal_moves)),
        "stock": list(places_in(position.stock)),
        "waste": list(places_in(position.waste)),
        "score": position.score,
        "stuck": position.stuck,
        "over": position.over,
    }


def whole_games():
    known = [(each["rules"], each["deal"], each["moves"]) for each in playouts()[::3]]
    for rules, number, moves in [*known, *random_games()]:
        game = Game(rules, Deal.numbered(number))
        positions = [summary(game.position)]
        for move in moves:
            game.play(move)
            positions.append(summary(game.position))
        yield {**setup(rules, number), "moves": moves, "positions": positions}


def known_playouts():
    for each in playouts():
        answers = {name: each[name] for name in ("moves", "legal", "score", "won")}
        yield {**setup(each["rules"], each["deal"]), **answers}


def known_counts():
    with (Path(__file__).parents[1] / "answers" / "perft.tsv").open() as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            rules = Rules.named(
                row["game"], **({} if row["house_rule"] == "-" else {row["house_rule"]: True})
            )
            answers = {name: int(row[name]) for name in ("depth", "sequences")}
            yield {**setup(rules, int(row["deal"])), **answers}


def next_draws():
    """The odds of a pair, found by trying every unseen card."""
    for rules, number, moves in list(random_games())[:30]:
        game = Game(Rules.named(rules.game, open_stock=rules.open_stock), Deal.numbered(number))
        for move in moves[:8]:
            if move in map(str, game.legal_moves):
                game.play(move)
        view = View.of(game.position)
        pairs = 0
        for turned in view.unseen:
            drawn = view.imagine([turned, *(card for card in view.unseen if card != turned)]).play(DRAW)
            pairs += any(len(move.cards) == 2 and turned in move.cards for move in drawn.legal_moves)
        yield {
            **rules_view(game.rules),
            "cards": game.deal.codes[: view.seen.bit_count()],
            "moves": list(map(str, game.moves)),
            "odds": {"pairs": pairs, "of": len(view.unseen)},
        }


def first_deals():
    for rules in [*GAMES.values(), Rules.named("pharaoh", open_stock=True)]:
        yield setup(rules, 1)


if __name__ == "__main__":
    cases = {
        each.__name__: each for each in (whole_games, known_playouts, known_counts, next_draws, first_deals)
    }
    json.dump(list(cases[sys.argv[1]]()), sys.stdout, default=str)
