"""Whole games to play through."""

import json
from functools import cache
from pathlib import Path

from khufu import Rules


@cache
def playouts():
    """Each with its `rules`, and its `moves` as a list."""
    lines = (Path(__file__).parents[1] / "answers" / "playouts.jsonl").read_text().splitlines()
    games = [json.loads(line) for line in lines]
    for game in games:
        game["moves"] = game["moves"].split()
        game["rules"] = Rules.named(
            game["game"], **({game["house_rule"]: True} if game["house_rule"] else {})
        )
    return games


def shortest_playout(game, *, won, house_rule=None):
    wanted = (game, won, house_rule)
    fitting = [each for each in playouts() if (each["game"], each["won"], each["house_rule"]) == wanted]
    return min(fitting, key=lambda each: len(each["moves"]))


def playout(game, *, won):
    """The deal number and the moves of the shortest known plain game with that ending."""
    shortest = shortest_playout(game, won=won)
    return shortest["deal"], list(shortest["moves"])


def lessons():
    """Each game's first deal, as the page has them."""
    return json.loads((Path(__file__).parents[2] / "ui/play/lessons.json").read_bytes())
