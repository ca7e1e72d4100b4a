"""Whole games to play through."""

import json
from pathlib import Path

_PLAYOUTS = Path(__file__).parents[1] / "answers" / "playouts.jsonl"


def playout(game, *, won):
    """The deal number and the moves of the shortest known plain game with that ending."""
    known = map(json.loads, _PLAYOUTS.read_text().splitlines())
    fitting = [row for row in known if (row["game"], row["house_rule"], row["won"]) == (game, None, won)]
    shortest = min(fitting, key=lambda row: len(row["legal"]))
    return shortest["deal"], shortest["moves"].split()
